format: 1
ruleset: joker-bombs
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

  - name: a joker blows the cards under it back into the stock
    given: {t1: 5C 9H JK, t2: 4D, stock: <2S>}
    play: [t1-f1]
    expect: {t1: "", t2: 4D, f1: JK}
    shape: {stock: 3 down}
