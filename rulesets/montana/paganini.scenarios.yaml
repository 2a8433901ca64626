format: 1
ruleset: paganini
scenarios:
  - name: four rows, each a suit in order, win
    given: {
      t1: AC, t2: 6C, t3: 7C, t4: 8C, t5: 9C, t6: TC, t7: JC, t8: QC, t9: KC,
      t11: AD, t12: 6D, t13: 7D, t14: 8D, t15: 9D, t16: TD, t17: JD, t18: QD, t19: KD,
      t21: AH, t22: 6H, t23: 7H, t24: 8H, t25: 9H, t26: TH, t27: JH, t28: QH, t29: KH,
      t31: AS, t32: 6S, t33: 7S, t34: 8S, t35: 9S, t36: TS, t37: JS, t38: QS, t40: KS}
    won: false
    then:
      - {play: [t40-t39], won: true}
