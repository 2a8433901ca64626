format: 1
ruleset: eight-packs
scenarios:
  - name: eight whole suits win
    given: {t1: AC..KC, t2: AD..KD, t3: AH..KH, t4: AS..KS, t5: AC..KC, t6: AD..KD, t7: AH..KH,
            t8: AS..9S, t9: TS..KS}
    won: false
    then:
      - {play: [t9-t8x4], won: true}
