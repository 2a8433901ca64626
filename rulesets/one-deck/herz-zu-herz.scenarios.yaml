format: 1
ruleset: herz-zu-herz
scenarios:
  - name: the eighth heart wins
    given: {f1: 7H..KH, t1: AH}
    rest: stock
    won: false
    then:
      - {play: [t1-f1], won: true}
