format: 1
ruleset: fortunes-favor
scenarios:
  - name: the aces start at home, with twelve cards in the piles and one on the waste
    deal: 1
    shape: {t1..t12: 1 up, f1..f4: 1 up, waste: 1 up, stock: 35 down}

  - name: single cards are built down by suit
    given: {t1: 8H 7H, t2: 9H, t3: 8D, t4: 6H}
    legal: [t4-t1]
    illegal: [t1-t2x2, t1-t3, t1-t4]

  - name: the waste fills a space, and the stock then fills the waste
    given: {f1: AC, t1: 2C, waste: 9D, stock: <5C> <JH>}
    play: t1-f
    expect: {t1: 9D, waste: JH, stock: <5C>}

  - name: there is one pass, and when its cards are gone any card fills a space
    given: {f1: AC 2C, t1: 9D, waste: 3C, stock: <4C>}
    play: deal
    then:
      - illegal: [deal]
        play: waste-t2 waste-f
      - legal: [t1-t3, f1-t2]

  - name: foundations are built up by suit from the ace
    given: {f1: AC..3C, t1: 4C, t2: 4S, t3: 5C, t4: AH, t5: 2H}
    legal: [t1-f1, t4-f2]
    illegal: [t2-f1, t3-f1, t5-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}]
