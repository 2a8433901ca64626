format: 1
ruleset: rectangular-rovers
scenarios:
  - name: four rows, each a suit in order, win
    given: {
      t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5C,
      t7: AD, t8: 2D, t9: 3D, t10: 4D, t11: 5D,
      t13: AH, t14: 2H, t15: 3H, t16: 4H, t17: 5H,
      t19: AS, t20: 2S, t21: 3S, t22: 4S, t24: 5S}
    rest: x1
    won: false
    then:
      - {play: [t24-t23], won: true}

  - name: rows in order that mix suits do not win
    given: {
      t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5D,
      t7: AD, t8: 2D, t9: 3D, t10: 4D, t11: 5C,
      t13: AH, t14: 2H, t15: 3H, t16: 4H, t17: 5H,
      t19: AS, t20: 2S, t21: 3S, t22: 4S, t23: 5S}
    rest: x1
    won: false
