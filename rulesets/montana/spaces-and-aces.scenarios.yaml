format: 1
ruleset: spaces-and-aces
scenarios:
  - name: four rows, each a suit in order, win
    given: {
      t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5C, t6: 6C, t7: 7C, t8: 8C, t9: 9C, t10: TC, t11: JC, t12: QC,
      t13: KC,
      t15: AD, t16: 2D, t17: 3D, t18: 4D, t19: 5D, t20: 6D, t21: 7D, t22: 8D, t23: 9D, t24: TD, t25: JD,
      t26: QD, t27: KD,
      t29: AH, t30: 2H, t31: 3H, t32: 4H, t33: 5H, t34: 6H, t35: 7H, t36: 8H, t37: 9H, t38: TH, t39: JH,
      t40: QH, t41: KH,
      t43: AS, t44: 2S, t45: 3S, t46: 4S, t47: 5S, t48: 6S, t49: 7S, t50: 8S, t51: 9S, t52: TS, t53: JS,
      t54: QS, t56: KS}
    won: false
    then:
      - {play: [t56-t55], won: true}

  - name: rows that rise but leave a card out do not win
    given: {
      t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5C, t6: 6C, t7: 7C, t8: 8C, t9: 9C, t10: TC, t11: JC, t12: QC,
      t13: KC,
      t15: AD, t16: 2D, t17: 3D, t18: 4D, t19: 5D, t20: 6D, t21: 7D, t22: 8D, t23: 9D, t24: TD, t25: JD,
      t26: QD, t27: KD,
      t29: AH, t30: 2H, t31: 3H, t32: 4H, t33: 5H, t34: 6H, t35: 7H, t36: 8H, t37: 9H, t38: TH, t39: JH,
      t40: QH, t41: KH,
      t43: AS, t44: 2S, t45: 3S, t46: 4S, t47: 5S, t48: 6S, t49: 7S, t50: 8S, t51: 9S, t52: TS, t53: JS,
      t54: KS, t55: QS}
    won: false
