format: 1
scenarios:
  - name: 16 cards are to be placed, and the 17th is the starter
    deal: 1
    shape: {stock: 16 down 1 up, x1: 35 down, t1..t16: 0}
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
    given: {t1: 5C, t2: 5D, t3: 5H, t4: 5S,
            t5: 4C, t6: 4D, t7: 4H, t8: 4S,
            t9: 6C, t10: 6D, t11: 6H, t12: 6S,
            t13: 7C, t14: 7D, t15: 8H}
    score: 84
    won: false
