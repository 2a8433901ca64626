format: 1
ruleset: flourish
scenarios:
  - name: four runs from king to ace in alternating colours win
    given: {
      t1: KC QD JC TD 9C 8D 7C 6D 5C 4D 3C 2D AC, t2: KD QC JD TC 9D 8C 7D 6C 5D 4C 3D 2C AD,
      t3: KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH, t4: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H, t5: AS}
    won: false
    then:
      - {play: [t5-t4], won: true}

  - name: three runs do not win while the reserves have cards
    given: {
      t1: KC QD JC TD 9C 8D 7C 6D 5C 4D 3C 2D AC, t2: KD QC JD TC 9D 8C 7D 6C 5D 4C 3D 2C AD,
      t3: KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH, r1: KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS}
    won: false
