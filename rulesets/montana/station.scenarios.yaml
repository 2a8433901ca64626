format: 1
ruleset: station
scenarios:
  - name: four rows, each a suit in order, win
    given: {
      t1: 2C, t2: 3C, t3: 4C, t4: 5C, t5: 6C, t6: 7C, t7: 8C, t8: 9C, t9: TC, t10: JC, t11: QC, t12: KC,
      t14: 2D, t15: 3D, t16: 4D, t17: 5D, t18: 6D, t19: 7D, t20: 8D, t21: 9D, t22: TD, t23: JD, t24: QD,
      t25: KD,
      t27: 2H, t28: 3H, t29: 4H, t30: 5H, t31: 6H, t32: 7H, t33: 8H, t34: 9H, t35: TH, t36: JH, t37: QH,
      t38: KH,
      t40: 2S, t41: 3S, t42: 4S, t43: 5S, t44: 6S, t45: 7S, t46: 8S, t47: 9S, t48: TS, t49: JS, t50: QS,
      t52: KS}
    rest: x1
    won: false
    then:
      - {play: [t52-t51], won: true}
