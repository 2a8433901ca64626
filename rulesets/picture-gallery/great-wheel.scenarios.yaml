format: 1
ruleset: great-wheel
scenarios:
  - name: the last card on the wheel wins
    given: {
      x1: 3C 5C 7C 9C JC, x2: 3D 5D 7D 9D JD, x3: 3H 5H 7H 9H JH, x4: 3S 5S 7S 9S JS, x5: 3C 5C 7C 9C JC,
      x6: 3D 5D 7D 9D JD, x7: 3H 5H 7H 9H JH, x8: 3S 5S 7S 9S JS,
      x9: 2C 4C 6C 8C TC QC, x10: 2D 4D 6D 8D TD QD, x11: 2H 4H 6H 8H TH QH, x12: 2S 4S 6S 8S TS QS,
      x13: 2C 4C 6C 8C TC QC, x14: 2D 4D 6D 8D TD QD, x15: 2H 4H 6H 8H TH QH, x16: 2S 4S 6S 8S TS,
      waste: QS}
    rest: f1
    won: false
    then:
      - {play: [waste-x16], won: true}
