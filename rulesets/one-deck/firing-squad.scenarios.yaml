format: 1
ruleset: firing-squad
scenarios:
  - name: an ace alone in each column wins
    given: {t1: AC, t2: AD, t3: AH, r1: AS}
    rest: f1
    won: false
    then:
      - {play: [r1-t4], won: true}
