format: 1
ruleset: double-golf
scenarios:
  - name: an empty tableau wins, though the stock has cards
    given: {t1: 8H, waste: 7C}
    rest: stock
    won: false
    then:
      - {play: [t1-waste], won: true}
