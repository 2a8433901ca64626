format: 1
ruleset: easthaven
scenarios:
  - name: the deal is seven columns of three
    deal: 1
    shape: {t1..t7: 2 down 1 up, stock: 31 down}

  - name: the stock deals a card to every column, empty or not
    given: {t1: KS, stock: <9D> <8C> <7C> <6C> <5C> <4C> <3C> <2C>}
    play: [deal]
    expect: {t1: KS 2C, t2: 3C, t7: 8C, stock: <9D>}
    then:
      - {play: [deal], expect: {t1: KS 2C 9D, t2: 3C}}
      - illegal: [deal]

  - name: runs alternate in colour, and anything fills a space
    given: {t1: 9S 8S 7H, t2: 9D, t3: 9C, t4: TH}
    legal: [t1-t2x2, t1-t5x2, t1-t5]
    illegal: [t1-t3x2, t1-t4x3]

  - name: a card may come back from a foundation
    given: {f1: AH 2H, t1: 3S}
    legal: [f1-t1]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
