format: 1
scenarios:
  - name: 25 cards are to be placed, and the next one shows
    deal: 1
    shape: {stock: 25, x1: 27, t1: 0, t25: 0}
    illegal: deal
    score: 0

  - name: a card goes to any empty place, and stays there
    given: {stock: <2C> 7D, t1: 8S}
    illegal: stock-t1 t1-t2
    play: stock-t25
    expect: {stock: 2C, t25: 7D}

  - name: a hand scores before it is complete
    given: {t1: 8S, t3: 8D, t6: 8C, t16: 8H}
    score: 12

  - name: points alone do not win
    given: {t2: 3S, t3: 5D, t4: 4S, t5: 6D,
            t6: 2D, t7: JS, t8: 5H, t9: JH, t10: 6C,
            t11: 2H, t12: 3H, t13: 5C, t14: 7H, t15: 7D,
            t16: 2S, t17: JD, t18: 5S, t19: JC, t20: 6S,
            t21: QS, t22: 3C, t23: QH, t24: 8C, t25: 6H}
    score: 145
    won: false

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
