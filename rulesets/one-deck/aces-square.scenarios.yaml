format: 1
ruleset: aces-square
scenarios:
  - name: the last pair wins, and the aces stay
    given: {t1: AC, t2: AD, t3: AH, t4: AS, t5: 5C, t8: 9C}
    rest: f1
    won: false
    then:
      - {play: [t5-t8], won: true}
