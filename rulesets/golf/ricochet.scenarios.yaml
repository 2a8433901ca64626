format: 1
ruleset: ricochet
scenarios:
  - name: the last card wins, but not straight after one from its own wall
    given: {t21: 5H, t22: 6C, waste: 4S, stock: <7D>}
    play: t21-waste
    illegal: [t22-waste]
    won: false
    then: [{play: deal t22-waste, won: true}]
