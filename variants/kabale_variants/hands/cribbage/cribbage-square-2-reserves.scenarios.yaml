format: 1
scenarios:
  - name: the pile takes five cards
    given: {stock: <2C> 7D, r1: AS 5H 9C KD}
    play: stock-r1
    then: {illegal: stock-r1, legal: r1-t1}

  - name: the last card makes 61, which wins
    given: {t1: 3S, t2: JS, t3: QH, t4: KC,
            t5: 2H, t6: TD, t7: 3C, t8: 2D,
            t9: 3D, t10: 2C, t11: 3H, t12: QS,
            t13: 4S, t14: 9D, t15: 4C,
            stock: <JH> <5S> AH}
    won: false
    then: {play: stock-t16, score: 61, won: true}

  - name: the last card makes 60, which is too few
    given: {t1: AD, t2: 4H, t3: 8S, t4: 3D,
            t5: 6H, t6: JS, t7: 5D, t8: 9S,
            t9: 2H, t10: 4S, t11: TH, t12: 3C,
            t13: AH, t14: 7D, t15: 8H,
            stock: <8C> <7S> 7C}
    won: false
    then: {play: stock-t16, score: 60, won: false}
