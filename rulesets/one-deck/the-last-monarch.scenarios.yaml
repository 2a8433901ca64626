format: 1
ruleset: the-last-monarch
scenarios:
  - name: the game is won when one king is left
    given: {f1: AC..KC, f2: AS..KS, f3: AH..QH, f4: AD..QD, t1: KH, t2: KD}
    won: false
    then: [{play: t1-t2, expect: {t2: KH, f4: AD..KD}, won: true}]
