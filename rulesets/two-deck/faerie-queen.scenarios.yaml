format: 1
ruleset: faerie-queen
scenarios:
  - name: the last queen wins, and the kings stay
    given: {t1: KC, t2: KD, t3: KH, t4: KS, t5: KC, t6: KD, t7: KH, t8: KS QS, f1: AC..QC,
            f2: AD..QD, f3: AH..QH, f4: AS..QS, f5: AC..QC, f6: AD..QD, f7: AH..QH, f8: AS..JS}
    won: false
    then:
      - {play: [t8-f8], won: true}

  - name: the last king must be dealt too
    given: {t1: KC, t2: KD, t3: KH, t4: KS, t5: KC, t6: KD, t7: KH, stock: <KS>, f1: AC..QC,
            f2: AD..QD, f3: AH..QH, f4: AS..QS, f5: AC..QC, f6: AD..QD, f7: AH..QH, f8: AS..QS}
    won: false
    then:
      - {play: [deal], won: true}
