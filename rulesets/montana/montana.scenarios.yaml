format: 1
ruleset: montana
scenarios:
  - name: the aces are set aside to leave four gaps
    deal: 1
    shape: {x1: 4, stock: 0}

  - name: a gap takes the next card of the suit to its left
    given: {t1: 5H, t20: 6H, t30: 6D, t40: 7H}
    legal: [t20-t2]
    illegal: [t30-t2, t40-t2, t20-t3]

  - name: only a two starts a row
    given: {t5: 2S, t20: 3S}
    legal: [t5-t1, t5-t14, t5-t27, t5-t40]
    illegal: [t20-t1, t5-t2]

  - name: a gap after a king is dead, and rows do not join
    given: {t1: KH, t13: 5D, t20: 6D, pass: 3}
    stuck: true

  - name: a redeal keeps each run from a two, and leaves a gap after it
    given: {t1: 2H, t2: 3H, t3: 9S, t4: TS}
    play: [deal]
    expect: {t1: 2H, t2: 3H, t3: "", pass: 2}
    shape: {t4: 0, t51: 1 up, t52: 1 up}

  - name: four rows from two to king win
    given: {
      t1: 2C, t2: 3C, t3: 4C, t4: 5C, t5: 6C, t6: 7C, t7: 8C, t8: 9C, t9: TC, t10: JC, t11: QC, t12: KC,
      t14: 2H, t15: 3H, t16: 4H, t17: 5H, t18: 6H, t19: 7H, t20: 8H, t21: 9H, t22: TH, t23: JH, t24: QH, t25: KH,
      t27: 2S, t28: 3S, t29: 4S, t30: 5S, t31: 6S, t32: 7S, t33: 8S, t34: 9S, t35: TS, t36: JS, t37: QS, t38: KS,
      t40: 2D, t41: 3D, t42: 4D, t43: 5D, t44: 6D, t45: 7D, t46: 8D, t47: 9D, t48: TD, t49: JD, t50: QD, t52: KD}
    rest: x1
    won: false
    then:
      - {play: [t52-t51], won: true}
