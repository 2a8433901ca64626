format: 1
ruleset: freecell-2-reserves
scenarios:
  - name: the deal is FreeCell's, beside two empty cells
    deal: 1
    shape: {t1..t4: 7 up, t5..t8: 6 up, cells: [0, 0], foundations: 0}

  - name: a third card finds no cell
    given: {t1: 9C 5D 7S 3H}
    play: t1-r t1-r
    expect: {t1: 9C 5D, r1: 3H, r2: 7S}
    then:
      - illegal: [t1-r1, t1-r2]
        legal: [t1-t2, r1-t2]

  - name: two free cells let three cards move, and no more
    given: {t1: 9S 8H 7C 6D, t2: TH, t3: 9C, t4: 9D, t5: KC, t6: KD, t7: KH, t8: KS}
    legal: [t1-t3x3]
    illegal: [t1-t2x4, t1-t4x3]

  - name: a card may come back from a foundation
    given: {f1: AC..3C, t1: 4H, t2: 4S, t3: 4C}
    legal: [f1-t1, f1-r1, t3-f1]
    illegal: [f1-t2, t2-f1, t1-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, r2: KS}
    won: false
    then: [{play: r2-f, won: true}]
