format: 1
scenarios:
  - name: 16 cards are to be placed, and the 17th is the starter
    deal: 1
    shape: {stock: 17, x1: 35, t1: 0, t16: 0}
    illegal: deal
    score: 0

  - name: a card goes to any empty place, and stays there
    given: {stock: <2C> 7D, t1: 8S}
    illegal: stock-t1 t1-t2
    play: stock-t16
    expect: {stock: 2C, t16: 7D}

  - name: the stock's card is no starter until the square is full
    given: {t1: 3S, t2: JS, t3: QH, t4: KC,
            t5: 2H, t6: TD, t7: 3C, t8: 2D,
            t9: 3D, t10: 2C, t11: 3H, t12: QS,
            t13: 4S, t14: 9D, t15: 4C,
            stock: JH}
    score: 30

  - name: the last card makes 61, which wins
    given: {t1: 3S, t2: JS, t3: QH, t4: KC,
            t5: 2H, t6: TD, t7: 3C, t8: 2D,
            t9: 3D, t10: 2C, t11: 3H, t12: QS,
            t13: 4S, t14: 9D, t15: 4C,
            stock: <JH> AH}
    won: false
    then: {play: stock-t16, score: 61, won: true}

  - name: the last card makes 60, which is too few
    given: {t1: AD, t2: 4H, t3: 8S, t4: 3D,
            t5: 6H, t6: JS, t7: 5D, t8: 9S,
            t9: 2H, t10: 4S, t11: TH, t12: 3C,
            t13: AH, t14: 7D, t15: 8H,
            stock: <8C> 7C}
    won: false
    then: {play: stock-t16, score: 60, won: false}
