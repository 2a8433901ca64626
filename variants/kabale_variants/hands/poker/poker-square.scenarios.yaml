format: 1
scenarios:
  - name: 25 cards are to be placed, and the next one shows
    deal: 1
    shape: {stock: 24 down 1 up, x1: 27 down, t1..t25: 0}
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

  - name: no card goes to the side pile when it is empty
    given: {stock: <KD> AD}
    illegal: stock-x1
    then: [{play: stock-t1}, {illegal: stock-x1}]

  - name: no card goes to the side pile when it holds cards
    given: {stock: <KD> AD, x1: <9S>}
    illegal: stock-x1
    then: [{play: stock-t1}, {illegal: stock-x1}]

  - name: a card that shows on the side pile is still out of play
    given: {stock: 7D, x1: 8S}
    illegal: stock-x1 x1-t1 x1-stock

  - name: a face-down card in the square turns up, and one on the side pile does not
    given: {stock: 7D, t1: <8S>, x1: <9S>}
    play: stock-t2
    expect: {t1: 8S, x1: <9S>}
    then: {stuck: true, won: false}

  - name: the last place must be filled too, whatever the score
    given: {t1: 9C, t2: TC, t3: JC, t4: QC, t5: KC,
            t6: 9D, t7: TD, t8: JD, t9: QD, t10: KD,
            t11: 9H, t12: TH, t13: JH, t14: QH, t15: KH,
            t16: 9S, t17: TS, t18: JS, t19: QS, t20: KS,
            t21: 2C, t22: 2D, t23: 3H, t24: 3S}
    score: 555
    won: false
