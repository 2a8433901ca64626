format: 1
ruleset: relaxed-accordion
scenarios:
  - name: one card left wins
    given: {t1: 5H, t2: 8H}
    rest: f1
    won: false
    then:
      - {play: [t1-t2], won: true}
