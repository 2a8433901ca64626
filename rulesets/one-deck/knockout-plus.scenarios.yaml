format: 1
ruleset: knockout-plus
scenarios:
  - name: the thirteenth club wins
    given: {f1: AC..QC, t1: KC}
    rest: stock
    won: false
    then:
      - {play: [t1-f1], won: true}
