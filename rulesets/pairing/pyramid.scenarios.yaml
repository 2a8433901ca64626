format: 1
ruleset: pyramid
scenarios:
  - name: the pyramid lies open, and the stock shows its top card
    deal: 1
    shape: {tableau: 1 up, stock: 23 down 1 up}

  - name: two free cards that make thirteen leave together, and a king leaves alone
    given: {t22: 6H, t23: 7S, t24: KD, t25: 8C}
    moves: [t22-t23, t23-t22, t24-f1]
    play: [t22-t23]
    expect: {t22: "", t23: "", f1: 6H 7S}

  - name: one card below is enough to cover, even if it is the partner
    given: {t16: 6H, t23: 7S, t28: 7D}
    stuck: true

  - name: the top cards of the waste and the stock can be paired too
    given: {t22: QH, waste: AS, stock: <5C> QD}
    legal: [waste-t22, t22-waste]
    play: [waste-stock]
    expect: {stock: 5C, f1: AS QD}

  - name: there are three passes
    given: {t1: 2H, waste: 5C, pass: 2}
    play: [deal]
    expect: {stock: 5C, pass: 3}
    then:
      - {play: [deal], stuck: true}

  - name: the stock and the waste must be cleared too
    given: {t1: 9H, waste: KS 4D}
    rest: f1
    play: [waste-t1]
    won: false
    then:
      - {play: [waste-f1], won: true}

  - name: the card on the stock can be played on, but only a king can leave it alone
    given: {t22: 4H, t23: AS, stock: <2C> KD 9H}
    moves: [t22-stock, deal]
    play: [t22-stock, stock-f1]
    expect: {stock: 2C, f1: 4H 9H KD}
