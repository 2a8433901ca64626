format: 1
ruleset: russian-aces
scenarios:
  - name: an ace alone in each column wins
    given: {t1: AC, t2: AD, t3: AH AS}
    rest: f1
    won: false
    then:
      - {play: [t3-t4], won: true}

  - name: four aces do not win while the stock has a card
    given: {t1: AC, t2: AD, t3: AH, t4: AS, stock: <9S>}
    rest: f1
    won: false
