format: 1
ruleset: gypsy
scenarios:
  - name: two packs are dealt to eight columns of three
    deal: 1
    shape: {t1..t8: 2 down 1 up, f1..f8: 0, stock: 80 down}

  - name: the stock deals a card to every column, empty or not, and only once
    given: {t1: KS, stock: <9C..2C>}
    play: [deal]
    expect: {t1: KS 2C, t2: 3C, t8: 9C, stock: ""}
    then:
      - illegal: [deal]

  - name: runs alternate in colour, and anything fills a space
    given: {t1: 9S 8S 7H, t2: 9D, t3: 9C, t4: TH}
    legal: [t1-t2x2, t1-t5x2, t1-t5]
    illegal: [t1-t3x2, t1-t4x3]

  - name: foundations are built up in suit, and give cards back
    given: {f1: AH 2H, t1: 3S, t2: 3H, t3: AH}
    legal: [f1-t1, t2-f1, t3-f2]
    illegal: [t1-f1]

  - name: the last of eight kings wins
    given:
      {f1: AC..KC, f2: AC..KC, f3: AD..KD, f4: AD..KD,
       f5: AH..KH, f6: AH..KH, f7: AS..KS, f8: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
