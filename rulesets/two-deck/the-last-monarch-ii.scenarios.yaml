format: 1
ruleset: the-last-monarch-ii
scenarios:
  - name: the game is won when one king is left
    given: {f1: AC..KC, f2: AS..KS, f3: AH..KH, f4: AD..KD,
            f5: AC..KC, f6: AS..KS, f7: AH..QH, f8: AD..QD, t1: KH, t2: KD}
    won: false
    then: [{play: t1-t2, won: true}]
