format: 1
ruleset: deck
scenarios:
  - name: all but four cards win, once the stock is gone
    given: {t1: 2C 5H, t2: 3D 9H, t3: 4S, t4: 6H}
    rest: f1
    won: false
    then:
      - {play: [t1-t2], won: true}

  - name: four cards left do not win while one is in the stock
    given: {t1: 2C, t2: 3D, t3: 4S, stock: <6H>}
    rest: f1
    won: false
