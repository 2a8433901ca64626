format: 1
ruleset: picture-gallery
scenarios:
  - name: three complete rows win once the last ace is home too
    given: {
      x1: 4C 7C TC KC, x2: 4D 7D TD KD, x3: 4H 7H TH KH, x4: 4S 7S TS KS, x5: 4C 7C TC KC,
      x6: 4D 7D TD KD, x7: 4H 7H TH KH, x8: 4S 7S TS KS,
      x9: 3C 6C 9C QC, x10: 3D 6D 9D QD, x11: 3H 6H 9H QH, x12: 3S 6S 9S QS, x13: 3C 6C 9C QC,
      x14: 3D 6D 9D QD, x15: 3H 6H 9H QH, x16: 3S 6S 9S QS,
      x17: 2C 5C 8C JC, x18: 2D 5D 8D JD, x19: 2H 5H 8H JH, x20: 2S 5S 8S JS, x21: 2C 5C 8C JC,
      x22: 2D 5D 8D JD, x23: 2H 5H 8H JH, x24: 2S 5S 8S,
      t1: AS JS}
    rest: f1
    won: false
    then:
      - {play: [t1-x24], won: false}
      - {play: [t1-f1], won: true}
