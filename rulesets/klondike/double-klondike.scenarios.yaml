format: 1
ruleset: double-klondike
scenarios:
  - name: two packs are dealt to nine columns
    deal: 1
    shape: {tableau: [1, 2, 3, 4, 5, 6, 7, 8, 9], t9: 8 down 1 up, f1..f8: 0, stock: 59 down}

  - name: each suit has two foundations
    given: {f1: AH 2H, t1: 2H AH}
    illegal: [t1-f1]
    play: t1-f t1-f
    expect: {f1: AH 2H, f2: AH 2H}

  - name: runs alternate in colour, and only a king fills a space
    given: {t1: 8S 7H, t2: 9D, t3: 9S, t4: KC}
    legal: [t1-t2x2, t4-t9]
    illegal: [t1-t3x2, t2-t9]

  - name: the stock is turned one card at a time, as often as you like
    given: {stock: <9D> <5H>}
    play: deal deal deal deal deal deal deal deal deal deal
    expect: {stock: <9D>, waste: 5H}

  - name: the last of eight kings wins
    given:
      {f1: AC..KC, f2: AC..KC, f3: AD..KD, f4: AD..KD,
       f5: AH..KH, f6: AH..KH, f7: AS..KS, f8: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
