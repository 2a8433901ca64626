format: 1
ruleset: canfield
scenarios:
  - name: one card starts a foundation, and thirteen make the reserve
    deal: 1
    shape: {t1..t4: 1 up, foundations: [1 up, 0, 0, 0], r1: 12 down 1 up, stock: 34 down}

  - name: every foundation starts from the base rank, turns the corner and keeps its cards
    given: {base: Q, f1: QC KC, t1: AC, t2: AS, t3: QD, t4: AH}
    legal: [t1-f1, t3-f2]
    illegal: [t2-f1, t2-f2, f1-t4]

  - name: columns are built down in alternating colours, round the corner
    given: {base: 5, t1: KH, t2: AS, t3: AD, t4: QS}
    legal: [t1-t2, t4-t1]
    illegal: [t1-t3, t1-t4]

  - name: a whole column moves, or its top card, but no other part
    given: {base: 2, t1: 9S 8H 7C, t2: TD, t3: 9C, t4: 8D}
    legal: [t1-t2x3, t1-t4]
    illegal: [t1-t3x2]

  - name: the reserve fills each space while it lasts, and then any card may
    given: {base: 2, t1: 7C, t2: 8H, t3: 9S, t4: KD, r1: <4H> JS, waste: 5S}
    illegal: [waste-r1]
    play: t1-t2
    expect: {t1: JS, r1: 4H}
    then:
      - play: t2-t3x2
        expect: {t2: 4H, r1: ""}

  - name: with the reserve gone, any card fills a space
    given: {base: 2, t1: 7C, t2: 8H, waste: 5S}
    play: t1-t2 waste-t1
    expect: {t1: 5S, t2: 8H 7C}

  - name: the stock is turned in threes, as often as you like
    given: {base: 2, stock: <3C> <5D> <7H> <9S>}
    play: deal
    expect: {waste: 9S 7H 5D, stock: <3C>}
    then:
      - play: deal deal deal deal deal deal deal deal
        expect: {waste: "", stock: <3C> <5D> <7H> <9S>}

  - name: the reserve and the waste give their top cards, and take none
    given: {base: 2, t1: 9S, t2: 9C, t3: 6S, t4: 3D, r1: <4H> 8H, waste: 7C 8D}
    moves: [r1-t1, r1-t2, waste-t1, waste-t2, deal]
    play: r1-t1
    expect: {r1: 4H, t1: 9S 8H}

  - name: the rank below the base wins
    given: {base: 3, f1: 3C..KC AC 2C, f2: 3D..KD AD 2D, f3: 3H..KH AH 2H, f4: 3S..KS AS, r1: 2S}
    won: false
    then: [{play: r1-f, won: true}]
