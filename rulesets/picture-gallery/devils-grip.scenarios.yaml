format: 1
ruleset: devils-grip
scenarios:
  - name: two piles change places whole if that brings one to its row
    given: {x1: 3H 6H, x9: 5C 8C JC, x17: 7D}
    illegal: [x9-x17, x1-x17]
    play: [x9-x1x2]
    expect: {x1: 5C 8C JC, x9: 3H 6H}

  - name: complete piles win only in their own rows
    given: {
      x1: 3C 6C 9C QC, x2: 2D 5D 8D JD, x3: 2H 5H 8H JH, x4: 2S 5S 8S JS, x5: 2C 5C 8C JC,
      x6: 2D 5D 8D JD, x7: 2H 5H 8H JH, x8: 2S 5S 8S JS,
      x9: 2C 5C 8C JC, x10: 3D 6D 9D QD, x11: 3H 6H 9H QH, x12: 3S 6S 9S QS, x13: 3C 6C 9C QC,
      x14: 3D 6D 9D QD, x15: 3H 6H 9H QH, x16: 3S 6S 9S QS,
      x17: 4C 7C TC KC, x18: 4D 7D TD KD, x19: 4H 7H TH KH, x20: 4S 7S TS KS, x21: 4C 7C TC KC,
      x22: 4D 7D TD KD, x23: 4H 7H TH KH, x24: 4S 7S TS KS}
    won: false
    then:
      - {play: [x1-x9], won: true}
