format: 1
ruleset: huge-picture-gallery
scenarios:
  - name: three complete rows win once the last ace is home too
    given: {
      x1: 4C 7C TC KC, x2: 4D 7D TD KD, x3: 4H 7H TH KH, x4: 4S 7S TS KS, x5: 4C 7C TC KC,
      x6: 4D 7D TD KD, x7: 4H 7H TH KH, x8: 4S 7S TS KS, x9: 4C 7C TC KC, x10: 4D 7D TD KD,
      x11: 4H 7H TH KH, x12: 4S 7S TS KS, x13: 4C 7C TC KC, x14: 4D 7D TD KD, x15: 4H 7H TH KH,
      x16: 4S 7S TS KS,
      x17: 3C 6C 9C QC, x18: 3D 6D 9D QD, x19: 3H 6H 9H QH, x20: 3S 6S 9S QS, x21: 3C 6C 9C QC,
      x22: 3D 6D 9D QD, x23: 3H 6H 9H QH, x24: 3S 6S 9S QS, x25: 3C 6C 9C QC, x26: 3D 6D 9D QD,
      x27: 3H 6H 9H QH, x28: 3S 6S 9S QS, x29: 3C 6C 9C QC, x30: 3D 6D 9D QD, x31: 3H 6H 9H QH,
      x32: 3S 6S 9S QS,
      x33: 2C 5C 8C JC, x34: 2D 5D 8D JD, x35: 2H 5H 8H JH, x36: 2S 5S 8S JS, x37: 2C 5C 8C JC,
      x38: 2D 5D 8D JD, x39: 2H 5H 8H JH, x40: 2S 5S 8S JS, x41: 2C 5C 8C JC, x42: 2D 5D 8D JD,
      x43: 2H 5H 8H JH, x44: 2S 5S 8S JS, x45: 2C 5C 8C JC, x46: 2D 5D 8D JD, x47: 2H 5H 8H JH,
      x48: 2S 5S 8S,
      t1: AS JS}
    rest: f1
    won: false
    then:
      - {play: [t1-x48], won: false}
      - {play: [t1-f1], won: true}
