format: 1
ruleset: knotty-nines
scenarios:
  - name: the space that takes the last card of the stock wins
    given: {t1: 5C, t2: 6D, stock: <9H>}
    rest: t2
    won: false
    then:
      - {play: [t1-t2], won: true}
