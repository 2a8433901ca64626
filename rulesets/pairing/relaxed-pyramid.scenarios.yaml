format: 1
ruleset: relaxed-pyramid
scenarios:
  - name: an empty pyramid wins, though the stock has cards
    given: {t1: KH}
    rest: stock
    won: false
    then:
      - {play: [t1-f], won: true}
