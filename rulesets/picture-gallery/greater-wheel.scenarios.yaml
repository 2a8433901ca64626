format: 1
ruleset: greater-wheel
scenarios:
  - name: the last card on the wheel wins
    given: {
      x1: 3C 5C 7C 9C JC, x2: 3D 5D 7D 9D JD, x3: 3H 5H 7H 9H JH, x4: 3S 5S 7S 9S JS, x5: 3C 5C 7C 9C JC,
      x6: 3D 5D 7D 9D JD, x7: 3H 5H 7H 9H JH, x8: 3S 5S 7S 9S JS, x9: 3C 5C 7C 9C JC, x10: 3D 5D 7D 9D JD,
      x11: 3H 5H 7H 9H JH, x12: 3S 5S 7S 9S JS, x13: 3C 5C 7C 9C JC, x14: 3D 5D 7D 9D JD,
      x15: 3H 5H 7H 9H JH, x16: 3S 5S 7S 9S JS,
      x17: 2C 4C 6C 8C TC QC, x18: 2D 4D 6D 8D TD QD, x19: 2H 4H 6H 8H TH QH, x20: 2S 4S 6S 8S TS QS,
      x21: 2C 4C 6C 8C TC QC, x22: 2D 4D 6D 8D TD QD, x23: 2H 4H 6H 8H TH QH, x24: 2S 4S 6S 8S TS QS,
      x25: 2C 4C 6C 8C TC QC, x26: 2D 4D 6D 8D TD QD, x27: 2H 4H 6H 8H TH QH, x28: 2S 4S 6S 8S TS QS,
      x29: 2C 4C 6C 8C TC QC, x30: 2D 4D 6D 8D TD QD, x31: 2H 4H 6H 8H TH QH, x32: 2S 4S 6S 8S TS,
      waste: QS}
    rest: f1
    won: false
    then:
      - {play: [waste-x32], won: true}
