format: 1
ruleset: pas-de-deux
scenarios:
  - name: the rows must be clubs, spades, hearts and diamonds, each from ace to king
    given: {t1: 2C, t2: AC, t3: 3C, t4: 4C, t5: 5C, t6: 6C, t7: 7C, t8: 8C, t9: 9C,
            t10: TC, t11: JC, t12: QC, t13: KC, t14: AS, t15: 2S, t16: 3S, t17: 4S, t18: 5S,
            t19: 6S, t20: 7S, t21: 8S, t22: 9S, t23: TS, t24: JS, t25: QS, t26: KS, t27: AH,
            t28: 2H, t29: 3H, t30: 4H, t31: 5H, t32: 6H, t33: 7H, t34: 8H, t35: 9H, t36: TH,
            t37: JH, t38: QH, t39: KH, t40: AD, t41: 2D, t42: 3D, t43: 4D, t44: 5D, t45: 6D,
            t46: 7D, t47: 8D, t48: 9D, t49: TD, t50: JD, t51: QD, t52: KD, waste: AC}
    won: false
    then: [{play: t2-t1, won: true}]

  - name: whole suits in the wrong rows do not win
    given: {t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5C, t6: 6C, t7: 7C, t8: 8C, t9: 9C,
            t10: TC, t11: JC, t12: QC, t13: KC, t14: AS, t15: 2S, t16: 3S, t17: 4S, t18: 5S,
            t19: 6S, t20: 7S, t21: 8S, t22: 9S, t23: TS, t24: JS, t25: QS, t26: KS, t27: AD,
            t28: 2D, t29: 3D, t30: 4D, t31: 5D, t32: 6D, t33: 7D, t34: 8D, t35: 9D, t36: TD,
            t37: JD, t38: QD, t39: KD, t40: AH, t41: 2H, t42: 3H, t43: 4H, t44: 5H, t45: 6H,
            t46: 7H, t47: 8H, t48: 9H, t49: TH, t50: JH, t51: QH, t52: KH}
    won: false
