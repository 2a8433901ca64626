format: 1
ruleset: diamond-mine
scenarios:
  - name: the diamonds at home and three whole suits win
    given: {t1: KC..AC, t2: KH..AH, t3: KS..AS 4D, f1: 5D..KD AD..3D}
    won: false
    then:
      - {play: [t3-f1], won: true}

  - name: the diamonds at home do not win while suits are mixed
    given: {t1: KC..AC, t2: KH..2H AS, t3: KS..2S AH, f1: AD..KD}
    won: false
