format: 1
ruleset: hit-or-miss
scenarios:
  - name: a hit goes home and the next card is turned, with an ace called after a king
    given: {waste: 4C KH, stock: <9D>, call: 13, dry: 2}
    play: [waste-f1]
    expect: {waste: 4C 9D, call: 1, dry: 0}
    then:
      - {moves: [deal]}

  - name: two passes without a hit end the game
    given: {waste: 4C 9D, call: 1, dry: 2}
    stuck: true
