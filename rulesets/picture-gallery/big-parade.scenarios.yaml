format: 1
ruleset: big-parade
scenarios:
  - name: three complete rows win once the last ace is home too
    given: {
      x1: 2C 5C 8C JC, x2: 2D 5D 8D JD, x3: 2H 5H 8H JH, x4: 2S 5S 8S JS, x5: 2C 5C 8C JC,
      x6: 2D 5D 8D JD, x7: 2H 5H 8H JH, x8: 2S 5S 8S JS, x9: 2C 5C 8C JC, x10: 2D 5D 8D JD,
      x11: 2H 5H 8H JH, x12: 2S 5S 8S JS,
      x13: 3C 6C 9C QC, x14: 3D 6D 9D QD, x15: 3H 6H 9H QH, x16: 3S 6S 9S QS, x17: 3C 6C 9C QC,
      x18: 3D 6D 9D QD, x19: 3H 6H 9H QH, x20: 3S 6S 9S QS, x21: 3C 6C 9C QC, x22: 3D 6D 9D QD,
      x23: 3H 6H 9H QH, x24: 3S 6S 9S QS,
      x25: 4C 7C TC KC, x26: 4D 7D TD KD, x27: 4H 7H TH KH, x28: 4S 7S TS KS, x29: 4C 7C TC KC,
      x30: 4D 7D TD KD, x31: 4H 7H TH KH, x32: 4S 7S TS KS, x33: 4C 7C TC KC, x34: 4D 7D TD KD,
      x35: 4H 7H TH KH, x36: 4S 7S TS,
      t1: AS KS}
    rest: f1
    won: false
    then:
      - {play: [t1-x36], won: false}
      - {play: [t1-f1], won: true}
