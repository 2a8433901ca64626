format: 1
ruleset: cover
scenarios:
  - name: one card of each suit wins once the stock is gone
    given: {t1: 2C, t2: 3C, t3: 4H, t4: 5S, stock: <6D> <7C>}
    rest: f1
    won: false
    then:
      - {play: [t1-t2], won: true}
