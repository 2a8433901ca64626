format: 1
ruleset: maze
scenarios:
  - name: four unbroken suits win, even where one runs from the last place on to the first
    given: {t3: AD, t4: 2D, t5: 3D, t6: 4D, t7: 5D, t8: 6D, t9: 7D, t10: 8D, t11: 9D,
            t12: TD, t13: JD, t14: QD, t15: QC, t16: AH, t17: 2H, t18: 3H, t19: 4H, t20: 5H,
            t21: 6H, t22: 7H, t23: 8H, t24: 9H, t25: TH, t26: JH, t27: QH, t29: AS, t30: 2S,
            t31: 3S, t32: 4S, t33: 5S, t34: 6S, t35: 7S, t36: 8S, t37: 9S, t38: TS, t39: JS,
            t40: QS, t44: AC, t45: 2C, t46: 3C, t47: 4C, t48: 5C, t49: 6C, t50: 7C, t51: 8C,
            t52: 9C, t53: TC, t54: JC}
    won: false
    then: [{play: t15-t1, won: true}]
