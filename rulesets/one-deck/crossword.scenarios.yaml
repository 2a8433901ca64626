format: 1
ruleset: crossword
scenarios:
  - name: a word that is finished must be even, and court cards never meet
    given: {t1: 3C, t3: <KH>, t9: 2D, stock: <QS> 4H}
    illegal: [stock-t2, stock-t49]
    play: [stock-t10]
    then:
      - {illegal: [stock-t2, stock-t4], legal: [stock-t11]}

  - name: the last four cards are laid out together
    given: {t1: 2C, stock: <3C> <4C> <5C> <6C> 8H}
    play: [stock-t2]
    expect: {stock: "", r1: 6C, r2: 5C, r3: 4C, r4: 3C}

  - name: a full grid wins
    given: {
      t1: <JC>, t2: AC, t3: AD, t4: <JD>, t5: 2C, t6: 2D, t7: 2H,
      t8: 2S, t9: AH, t10: AS, t11: 4C, t12: <JH>, t13: 4D, t14: <JS>,
      t15: <QC>, t16: 4H, t17: <QD>, t18: 4S, t19: 3C, t20: 6C, t21: 3D,
      t22: 6D, t23: 6H, t24: 6S, t25: <QH>, t26: 3H, t27: 8C, t28: 3S,
      t29: 5C, t30: 8D, t31: 5D, t32: 8H, t33: 8S, t34: <QS>, t35: TC,
      t36: 5H, t37: 5S, t38: 7C, t39: 7D, t40: 7H, t41: TD, t42: 7S,
      t43: <KC>, t44: 9C, t45: TH, t46: 9D, t47: 9H, t48: TS,
      r1: 9S, r2: KD, r3: KH, r4: KS}
    won: false
    then:
      - {play: [r1-t49], won: true}
