format: 1
ruleset: thieves
scenarios:
  - name: a joker goes on any card and takes any card
    given: {t1: 2C JK, waste: 9H}
    play: [t1-waste, t1-waste]
    expect: {waste: 9H JK 2C}

  - name: an empty tableau wins, though the stock has cards
    given: {t1: 8H, waste: 7C}
    rest: stock
    won: false
    then:
      - {play: [t1-waste], won: true}
