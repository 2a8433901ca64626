format: 1
ruleset: joke-klon-draw-3
scenarios:
  - name: the stock is turned in threes
    given: {stock: <5C> <JK> <9D> <JS>}
    play: [deal]
    expect: {waste: JS 9D JK, stock: <5C>}
