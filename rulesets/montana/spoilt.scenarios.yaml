format: 1
ruleset: spoilt
scenarios:
  - name: every card face up in its place wins
    given: {
      t1: 7C, t2: 8C, t3: 9C, t4: TC, t5: JC, t6: QC, t7: KC, t8: AC,
      t9: 7D, t10: 8D, t11: 9D, t12: TD, t13: JD, t14: QD, t15: KD, t16: AD,
      t17: 7H, t18: 8H, t19: 9H, t20: TH, t21: JH, t22: QH, t23: KH, t24: AH,
      waste: 7S, t26: 8S, t27: 9S, t28: TS, t29: JS, t30: QS, t31: KS, t32: AS}
    won: false
    then:
      - {play: [waste-t25], won: true}

  - name: a card that is still face down does not win, even in its place
    given: {
      t1: 7C, t2: 8C, t3: 9C, t4: TC, t5: JC, t6: QC, t7: KC, t8: AC,
      t9: 7D, t10: 8D, t11: 9D, t12: TD, t13: JD, t14: QD, t15: KD, t16: AD,
      t17: 7H, t18: 8H, t19: 9H, t20: TH, t21: JH, t22: QH, t23: KH, t24: AH,
      t25: 7S, t26: 8S, t27: 9S, t28: TS, t29: JS, t30: QS, t31: KS, t32: <AS>}
    won: false
