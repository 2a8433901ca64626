format: 1
scenarios:
  - name: 200 points win
    given: {t1: 2C, t2: 3S, t3: 5D, t4: 4S, t5: 6D,
            t6: 2D, t7: JS, t8: 5H, t9: JH, t10: 6C,
            t11: 2H, t12: 3H, t13: 5C, t14: 7H, t15: 7D,
            t16: 2S, t17: JD, t18: 5S, t19: JC, t20: 6S,
            t21: QS, t22: 3C, t23: QH, t24: 8C, t25: 6H}
    score: 200
    won: true

  - name: 199 points are too few
    given: {t1: 9D, t2: 9S, t3: 9C, t4: TC, t5: TH,
            t6: 8S, t7: QS, t8: 8D, t9: 8H, t10: 8C,
            t11: 5S, t12: 5D, t13: 5C, t14: TD, t15: 5H,
            t16: 6C, t17: JS, t18: 6H, t19: 6S, t20: JH,
            t21: 7C, t22: JC, t23: 7H, t24: TS, t25: JD}
    score: 199
    won: false

  - name: any two cards change places
    given: {t1: 8S, t25: 2D}
    play: t1-t25
    expect: {t1: 2D, t25: 8S}
