format: 1
scenarios:
  - name: the pile takes five cards
    given: {stock: <2C> 7D, r1: AS 5H 9C KD}
    play: stock-r1
    then: {illegal: stock-r1, legal: r1-t1}

  - name: the last card makes 100, which wins
    given: {t1: 3H, t2: 4D, t3: 7C, t4: 3S, t5: 6C,
            t6: 5H, t7: 5S, t8: 4H, t9: 5D, t10: 5C,
            t11: KH, t12: QH, t13: QC, t14: 3C, t15: 9C,
            t16: 7H, t17: 2S, t18: 7S, t19: 7D, t20: 9H,
            t21: JH, t22: 4S, t23: QD, t24: JC,
            stock: QS}
    won: false
    then: {play: stock-t25, score: 100, won: true}

  - name: the last card makes 99, which is too few
    given: {t1: 2D, t2: 2H, t3: 2C, t4: 2S, t5: QS,
            t6: 3D, t7: 4S, t8: 3H, t9: 4D, t10: 4C,
            t11: 9H, t12: 4H, t13: 3S, t14: QD, t15: QH,
            t16: 9C, t17: KD, t18: 6S, t19: TD, t20: TC,
            t21: 6D, t22: 8D, t23: 3C, t24: QC,
            stock: 8S}
    won: false
    then: {play: stock-t25, score: 99, won: false}
