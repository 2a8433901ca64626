format: 1
ruleset: knockout
scenarios:
  - name: the eighth club wins
    given: {f1: 7C..KC, t1: AC}
    rest: stock
    won: false
    then:
      - {play: [t1-f1], won: true}
