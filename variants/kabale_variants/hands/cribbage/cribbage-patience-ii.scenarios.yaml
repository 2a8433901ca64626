format: 1
scenarios:
  - name: the crib and both hands bring the points to 80
    given: {t1: 2C, t2: 4D, t3: KH, t5: 5C, t6: 5D, t7: 5H, t8: JS, stock: <5S>, points: 40,
            t11: 8S, t12: AC, t13: 2D, t14: 3H, t15: QS}
    illegal: t5-t4
    play: t11-t4
    score: 80
    won: true

  - name: the crib and both hands bring the points to 79
    given: {t1: 2C, t2: 4D, t3: KH, t5: 5C, t6: 5D, t7: 5H, t8: JS, stock: <5S>, points: 39,
            t11: 8S, t12: AC, t13: 2D, t14: 3H, t15: QS}
    illegal: t5-t4
    play: t11-t4
    score: 79
    won: false
