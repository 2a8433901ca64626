format: 1
ruleset: agnes-sorel
scenarios:
  - name: the columns are dealt face up
    deal: 1
    shape: {tableau: [1 up, 2 up, 3 up, 4 up, 5 up, 6 up, 7 up], f1: 1, f2..f4: 0, stock: 23 down}

  - name: columns are built down by colour, and nothing moves to a space
    given: {base: "5", t1: 9H, t2: 8D 7H, t3: 9S, t4: AC, t5: KS}
    moves: [t2-t1x2, t5-t4]

  - name: foundations start from the base rank, turn the corner and keep their cards
    given: {base: Q, f1: QH KH, t1: AH, t2: QS, t3: AC, t4: AD}
    legal: [t1-f1, t2-f2]
    illegal: [t3-f2, t4-f1, f1-t4]

  - name: the stock fills spaces, and its last two cards go to the first two columns
    given: {base: "5", t2: KS, t3: 3D, stock: <9D> <2C>}
    play: [deal]
    expect: {t1: 2C, t2: KS 9D, t3: 3D}
    then:
      - illegal: [deal]

  - name: the rank below the base finishes each foundation
    given: {base: "2", f1: 2C..KC AC, f2: 2D..KD AD, f3: 2H..KH AH, f4: 2S..KS, t1: AS}
    won: false
    then:
      - {play: [t1-f], won: true}
