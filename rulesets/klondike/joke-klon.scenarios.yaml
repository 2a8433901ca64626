format: 1
ruleset: joke-klon
scenarios:
  - name: a joker on a black nine is a red eight
    given: {t1: 9S, t2: JK, t3: 7C, t4: 7H, t5: 4C}
    play: [t2-t1]
    then: {legal: [t3-t1], illegal: [t4-t1, t5-t1]}

  - name: a run moves if its joker fits both neighbours
    given: {t1: 9S JK 7C, t2: TH, t3: 9C JK 4C}
    legal: [t1-t2x3]
    illegal: [t3-t2x3]

  - name: a joker in a space is a king
    given: {t2: JK, t3: QH, t4: JS}
    play: [t2-t1]
    then: {legal: [t3-t1], illegal: [t4-t1]}

  - name: a joker stands in for no card at home
    given: {t1: JK, f1: AD 2D}
    illegal: [t1-f1, t1-f2, t1-f5]

  - name: the jokers go home after all four suits
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS, t2: JK JK}
    illegal: [t2-f5]
    then:
      - {play: [t1-f4, t2-f5], won: false}
      - {play: [t2-f5], won: true}

  - name: the first deal
    deal: 1
    expect:
      t1: JK
      t2: <JD> 5H
      t3: <9S> <9D> 5S
      t4: <AC> <TS> <8C> 2H
      t5: <JS> <9C> <3C> <4S> TH
      t6: <QS> <QD> <AD> <9H> <7C> 2S
      t7: <8S> <7D> <7H> <JK> <8H> <6C> TD
      f1: ""
      f2: ""
      f3: ""
      f4: ""
      f5: ""
      stock: <2D> <5D> <4H> <8D> <3S> <QC> <6D> <KH> <4C> <3H> <QH> <6H> <KS> <2C> <5C> <KD> <3D>
        <JC> <AH> <JH> <KC> <7S> <4D> <TC> <AS> <6S>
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

  - name: foundations build up in suit from the ace, and give one card back
    given: {f1: AS 2S, t1: 3S, t2: 4S, t3: 3H, t4: AD, t5: 2H, t6: KD}
    legal: [t1-f1, t4-f2, t4-f4, f1-t3]
    illegal: [t2-f1, t3-f1, t5-f2, t6-f2, f1-t5x2]

  - name: no card is played to an empty stock or waste
    given: {t1: AS, t2: KH}
    illegal: [t1-stock, t2-stock, t1-waste, t2-waste]

  - name: the waste gives its top card alone, and neither it nor the stock takes any
    given: {t1: AS, t2: KH, t3: 9S, t4: 8D, waste: 8H 7C, stock: <5D>}
    legal: [waste-t4]
    illegal: [t1-stock, t2-stock, t1-waste, waste-t3x2]

  - name: a joker cannot stand for a card below the ace
    given: {t1: AS, t2: JK, t3: 2H, t4: AC JK}
    illegal: [t2-t1, t4-t3x2]

  - name: a face-down card turns up when it is uncovered
    given: {t1: <4C> JK}
    play: [t1-t2]
    expect: {t1: 4C}

  - name: the stock is turned singly, as often as you like
    given: {stock: <5C> <9D>}
    play: [deal, deal, deal, deal, deal, deal, deal, deal, deal, deal]
    expect: {waste: 9D, stock: <5C>}

  - name: the jokers wait for the first suit too
    given: {t1: JK, f1: AC..QC, f2: AD..KD, f3: AH..KH, f4: AS..KS}
    illegal: [t1-f5]

  - name: the jokers have one foundation, and stay on it
    given: {t1: JK, f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..KS, f5: JK}
    illegal: [f5-t2]
    play: [t1-f5]
    expect: {f5: JK JK}

  - name: there is no other place for a joker
    given: {t1: <2C> JK, t2: <2H>, t3: <3H>, t4: <4H>, t5: <5H>, t6: <6H>, t7: <7H>, f1: KC, f2: KD,
            f3: KH, f4: KS}
    moves: [t1-f5]
