format: 1
ruleset: klondike
scenarios:
  - name: the deal is a staircase with only its top cards showing
    deal: 1
    shape:
      tableau: [1 up, 1 down 1 up, 2 down 1 up, 3 down 1 up, 4 down 1 up, 5 down 1 up, 6 down 1 up]
      f1..f4: 0
      stock: 24 down

  - name: columns are built down in alternating colours, and do not wrap
    given: {t1: 8S, t2: 7H, t3: 7C, t4: 6D, t5: 9D, t6: AS, t7: KH}
    moves: [t2-t1, t4-t3, t1-t5, t6-f]

  - name: a run moves whole or in part, and the card under it turns up
    given: {t1: <4C> 9H 8S 7D, t2: TC, t3: 9D}
    legal: [t1-t3x2]
    play: [t1-t2x3]
    expect: {t1: 4C, t2: TC 9H 8S 7D}

  - name: a face-down card is no part of a run
    given: {t1: <4C> 3D, t2: 5D}
    illegal: [t1-t2x2]

  - name: only a king fills a space
    given: {t1: <2C> KS QH, t2: QD, waste: KD}
    legal: [t1-t3x2, waste-t3]
    illegal: [t2-t3, t1-t3]

  - name: foundations are built up in suit, and give cards back
    given: {f1: AH 2H, t1: 3S, t2: 3H, t3: 4H, t4: 3D, t5: 2C}
    legal: [t2-f1, f1-t1]
    illegal: [t3-f1, t4-f1, t5-f2]

  - name: the stock is turned one card at a time, as often as you like
    given: {stock: <9D> <5H>}
    play: [deal]
    expect: {stock: <9D>, waste: 5H}
    then:
      - {play: deal deal, expect: {stock: <9D> <5H>, waste: ""}}
      - {play: deal deal deal deal deal deal deal deal deal deal, expect: {waste: 5H}}

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
