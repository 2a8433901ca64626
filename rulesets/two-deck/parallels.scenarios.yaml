format: 1
ruleset: parallels
scenarios:
  - name: a deal evens out the columns, upward first, and only then adds a row
    given: {t1: 2C, t11: 3C, t12: 4C, t3: 5C, t13: 5D, t4: 6C, t14: 6D, t5: 7C, t15: 7D, t6: 8C, t16: 8D,
            t7: 9C, t17: 9D, t8: TC, t18: TD, t9: JC, t19: JD, t10: QC, stock: <4H> <3H> <2H>}
    play: [deal]
    expect: {t2: 2H, t20: 3H, t21: ""}
    then:
      - {play: [deal], expect: {t21: 4H}}
