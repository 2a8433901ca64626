format: 1
ruleset: spaces
scenarios:
  - name: the last king in its place wins
    given: {t1: 2C, t2: 3C, t3: 4C, t4: 5C, t5: 6C, t6: 7C, t7: 8C, t8: 9C, t9: TC,
            t10: JC, t11: QC, t12: KC, t14: 2S, t15: 3S, t16: 4S, t17: 5S, t18: 6S, t19: 7S,
            t20: 8S, t21: 9S, t22: TS, t23: JS, t24: QS, t25: KS, t27: 2H, t28: 3H, t29: 4H,
            t30: 5H, t31: 6H, t32: 7H, t33: 8H, t34: 9H, t35: TH, t36: JH, t37: QH, t38: KH,
            t40: 2D, t41: 3D, t42: 4D, t43: 5D, t44: 6D, t45: 7D, t46: 8D, t47: 9D, t48: TD,
            t49: JD, t50: QD, t52: KD}
    won: false
    then: [{play: t52-t51, won: true}]
