format: 1
ruleset: golf
scenarios:
  - name: seven open columns of five, and one card to start the waste
    deal: 1
    shape: {tableau: 5 up, waste: 1 up, stock: 16 down}

  - name: a card one rank up or down plays, whatever its suit
    given: {t1: 9C 8H, t2: 6S, t3: 7D, t4: 9S, waste: 7C}
    moves: [t1-waste, t2-waste]
    play: [t1-waste, t1-waste]
    expect: {t1: "", waste: 7C 8H 9C}

  - name: a queen plays on a king, but a run does not turn the corner
    given: {t1: AH, t2: QD, waste: KS}
    moves: [t2-waste]

  - name: there is no building, and a space stays empty
    given: {t1: 5H, t2: 6S, waste: 4C}
    illegal: [t1-t2, t1-t3, waste-t1, waste-t3]

  - name: the stock is dealt once
    given: {t1: 2H, stock: <9D>, waste: 7C}
    play: [deal]
    expect: {waste: 7C 9D}
    stuck: true

  - name: clearing the columns wins, with cards still in the stock
    given: {t1: 8H, waste: 7C}
    rest: stock
    won: false
    then:
      - {play: [t1-waste], won: true}

  - name: a draw is one card, and only top cards play
    given: {t2: 8C 9D, t3: 8S, stock: <2H> <7S>}
    play: [deal]
    won: false
    then:
      - moves: [t3-waste, deal]
