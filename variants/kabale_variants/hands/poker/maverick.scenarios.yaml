format: 1
scenarios:
  - name: a straight or better in every row wins
    given: {t1: AS, t2: 2D, t3: 3C, t4: 4H, t5: 5S,
            t6: 2H, t7: 6H, t8: 8H, t9: TH, t10: QH,
            t11: 9C, t12: 9D, t13: 9S, t14: KC, t15: KD,
            t16: 7C, t17: 7D, t18: 7H, t19: 7S, t20: 4C,
            t21: TS, t22: JD, t23: QC, t24: KH, t25: AD}
    won: true
    then: {play: t1-t20, won: false}
