format: 1
ruleset: house-of-commons
scenarios:
  - name: four rows, each a suit in order, win
    given: {
      t1: 2C, t2: 3C, t3: 4C, t4: 5C, t5: 6C, t6: 7C, t7: 8C, t8: 9C, t9: TC,
      t11: 2D, t12: 3D, t13: 4D, t14: 5D, t15: 6D, t16: 7D, t17: 8D, t18: 9D, t19: TD,
      t21: 2H, t22: 3H, t23: 4H, t24: 5H, t25: 6H, t26: 7H, t27: 8H, t28: 9H, t29: TH,
      t31: 2S, t32: 3S, t33: 4S, t34: 5S, t35: 6S, t36: 7S, t37: 8S, t38: 9S, t40: TS}
    rest: x1
    won: false
    then:
      - {play: [t40-t39], won: true}
