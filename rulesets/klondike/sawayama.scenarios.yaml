format: 1
ruleset: sawayama
scenarios:
  - name: the cell opens when the stock is gone, and there is no second pass
    given: {t1: 5C, stock: <2H> <9D> <JS>}
    illegal: [t1-r1]
    play: [deal]
    expect: {waste: JS 9D 2H}
    then:
      - {legal: [t1-r1, waste-r1, waste-t2], illegal: [deal]}

  - name: the first deal
    deal: 1
    expect:
      t1: 5S
      t2: 3C 5H
      t3: 5C QS 4H
      t4: 9D 3H TC AD
      t5: 6C 5D 8H 4D TH
      t6: JS 7D 9C QC 9S KD
      t7: 6S AH 8D 4C KC 6H QH
      f1: ""
      f2: ""
      f3: ""
      f4: ""
      r1: ""
      stock: <QD> <9H> <JC> <8C> <3D> <2S> <7S> <AS> <AC> <JD> <4S> <6D> <7C> <TD> <KH> <8S> <KS>
        <7H> <2C> <TS> <2H> <2D> <JH> <3S>
      waste: ""

  - name: columns build down by one in alternating colours, and do not wrap
    given: {t1: 9S, t2: 8H, t3: 8C, t4: 7H, t5: TH, t6: AS, t7: KH}
    illegal: [t3-t1, t4-t1, t5-t1, t7-t6]
    play: [t2-t1]
    expect: {t1: 9S 8H, t2: ""}

  - name: only a built run moves, whole or in part
    given: {t1: 9S, t2: 9C 8H 7S, t3: 8D 7D, t5: AS KH, t6: 2H}
    legal: [t2-t1x2]
    illegal: [t3-t1x2, t5-t6x2]

  - name: a run neither rises nor skips a rank
    given: {t1: 9S, t2: 8D 9C, t3: 8H 5C}
    illegal: [t2-t1x2, t3-t1x2]

  - name: foundations build up in suit from the ace, and give no card back
    given: {f1: AS 2S, t1: 3S, t2: 4S, t3: 3H, t4: AD, t5: 2H, t6: KD}
    legal: [t1-f1, t4-f2, t4-f4]
    illegal: [t2-f1, t3-f1, t5-f2, t6-f2, f1-t5x2, f1-t3]

  - name: no card is played to an empty stock or waste
    given: {t1: AS, t2: KH}
    illegal: [t1-stock, t2-stock, t1-waste, t2-waste]

  - name: the waste gives its top card alone, and neither it nor the stock takes any
    given: {t1: AS, t2: KH, t3: 9S, t4: 8D, waste: 8H 7C, stock: <5D>}
    legal: [waste-t4]
    illegal: [t1-stock, t2-stock, t1-waste, waste-t3x2]

  - name: the cell holds one card, and gives it back
    given: {t1: 9S 8H, t2: 7C, t3: 4D}
    illegal: [t1-r1x2]
    play: [t2-r1]
    then: {legal: [r1-t1], illegal: [t3-r1]}

  - name: there are four foundations and one cell
    given: {t1: AC, t2: 2S, t3: 3S, t4: 4S, t5: 5S, t6: 6S, t7: 7S}
    moves: [t1-f1, t1-f2, t1-f3, t1-f4, t1-r1, t2-r1, t3-r1, t4-r1, t5-r1, t6-r1, t7-r1]

  - name: the stock is turned in threes
    given: {stock: <5C> <2H> <9D> <JS>}
    play: [deal]
    expect: {stock: <5C>}
