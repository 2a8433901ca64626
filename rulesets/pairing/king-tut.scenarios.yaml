format: 1
ruleset: king-tut
scenarios:
  - name: an empty pyramid wins, though the stock has cards
    given: {t1: KH}
    rest: stock
    won: false
    then:
      - {play: [t1-f], won: true}
