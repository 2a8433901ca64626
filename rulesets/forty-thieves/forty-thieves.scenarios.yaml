format: 1
ruleset: forty-thieves
scenarios:
  - name: forty cards are dealt face up
    deal: 1
    shape: {t1..t10: 4 up, f1..f8: 0, stock: 64 down, waste: 0}

  - name: single cards are built down by suit, and any card fills a space
    given: {t1: 8H 7H, t2: 9H, t3: 8H, t4: 8D, t5: 8S, t6: 6H}
    legal: [t1-t3, t1-t10]
    illegal: [t1-t2x2, t1-t10x2, t1-t4, t1-t5, t1-t6]

  - name: the stock is turned a card at a time, once
    given: {stock: <5C> <9D>, t1: 6C}
    play: deal deal
    expect: {waste: 9D 5C, stock: ""}
    then: [{illegal: [deal, t1-waste], legal: [waste-t1]}]

  - name: each suit has two foundations, from which cards may come back
    given: {f1: AC..3C, t1: 4C, t2: AC, t3: 4H}
    legal: [f1-t1, t1-f1, t2-f8]
    illegal: [t3-f1, t3-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AC..KC, f3: AD..KD, f4: AD..KD,
            f5: AH..KH, f6: AH..KH, f7: AS..KS, f8: AS..QS, waste: KS}
    won: false
    then: [{play: waste-f, won: true}]
