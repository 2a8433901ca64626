format: 1
ruleset: block-ten
scenarios:
  - name: all but the tens win
    given: {t1: TC, t2: TD, t3: TH, t4: TS, t5: 4C, t6: 6H}
    rest: f1
    won: false
    then:
      - {play: [t5-t6], won: true}
