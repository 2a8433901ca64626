format: 1
scenarios:
  - name: the crib and the hand bring the points to 80
    given: {t1: <2C>, t2: <4D>, t3: KH, t5: 8S, t6: 5C, t7: 5D, t8: 5H, t9: JS, stock: <5S>,
            points: 47}
    play: t5-t4
    expect: {t1: 2C, t5: 5C, t9: '', r1: 5S}
    score: 80
    won: true

  - name: the crib and the hand bring the points to 79
    given: {t1: <2C>, t2: <4D>, t3: KH, t5: 8S, t6: 5C, t7: 5D, t8: 5H, t9: JS, stock: <5S>,
            points: 46}
    play: t5-t4
    expect: {t1: 2C, t5: 5C, t9: '', r1: 5S}
    score: 79
    won: false
