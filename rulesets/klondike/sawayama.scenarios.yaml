format: 1
ruleset: sawayama
scenarios:
  - name: the cell opens when the stock is gone, and there is no second pass
    given: {t1: 5C, stock: <2H> <9D> <JS>}
    illegal: [t1-r1]
    play: [deal]
    expect: {waste: JS 9D 2H}
    then:
      - {legal: [t1-r1, waste-r1, waste-t2], illegal: [deal]}
