format: 1
ruleset: aces-up-5
scenarios:
  - name: the aces alone win, wherever they lie
    given: {t1: AC AD, t2: AH, t3: AS, t5: 9S}
    rest: f1
    won: false
    then:
      - {play: [t5-f1], won: true}
