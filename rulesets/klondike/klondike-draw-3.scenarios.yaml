format: 1
ruleset: klondike-draw-3
scenarios:
  - name: three cards are turned, and then what is left
    given: {stock: <AC> <9D> <7S> <5H>}
    play: [deal]
    expect: {stock: <AC>, waste: 5H 7S 9D}
    then:
      - {play: [deal], expect: {stock: "", waste: 5H 7S 9D AC}}
      - {play: [waste-f1], expect: {waste: 5H 7S 9D}}

  - name: only the top card of the waste is in play
    given: {waste: AH 7S 9D, t1: TS, t2: 8H}
    moves: [waste-t1, deal]

  - name: the waste turns over in the same order, without limit
    given: {waste: 5H 7S 9D}
    play: [deal]
    expect: {stock: <9D> <7S> <5H>}
    then:
      - {play: deal deal deal deal deal deal deal, expect: {waste: 5H 7S 9D}}

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
