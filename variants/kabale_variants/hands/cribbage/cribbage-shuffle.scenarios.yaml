format: 1
scenarios:
  - name: 61 points win
    given: {t1: 3S, t2: JS, t3: QH, t4: KC,
            t5: 2H, t6: TD, t7: 3C, t8: 2D,
            t9: 3D, t10: 2C, t11: 3H, t12: QS,
            t13: 4S, t14: 9D, t15: 4C, t16: AH,
            stock: JH}
    score: 61
    won: true

  - name: 60 points are too few
    given: {t1: AD, t2: 4H, t3: 8S, t4: 3D,
            t5: 6H, t6: JS, t7: 5D, t8: 9S,
            t9: 2H, t10: 4S, t11: TH, t12: 3C,
            t13: AH, t14: 7D, t15: 8H, t16: 7C,
            stock: 8C}
    score: 60
    won: false
