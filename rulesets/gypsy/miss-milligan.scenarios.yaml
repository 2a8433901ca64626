format: 1
ruleset: miss-milligan
scenarios:
  - name: the deal is one row
    deal: 1
    shape: {t1..t8: 1 up, r1: 0, stock: 96 down}

  - name: the stock deals a card to every column
    given: {t1: KS, stock: <9C..2C>}
    play: [deal]
    expect: {t1: KS 2C, t8: 9C}

  - name: only a king fills a space, and nothing comes back from a foundation
    given: {t1: 4D KS QH, t2: 3S, f1: AH 2H}
    legal: [t1-t3x2]
    illegal: [t2-t3, f1-t2]

  - name: the reserve is shut while the stock has cards
    given: {t1: 8S, stock: <2C>}
    illegal: [t1-r1]
    play: [deal]
    then:
      - legal: [t1-r1]

  - name: a run waits in the reserve while the card under it is played
    given: {t1: 9D AC 8S 7H, t2: 6C}
    illegal: [t1-r1x3]
    play: [t1-r1x2]
    then:
      - illegal: [t2-r1]
        play: t1-f r1-t1x2
        expect: {t1: 9D 8S 7H, r1: ""}

  - name: the last of eight kings wins
    given:
      {f1: AC..KC, f2: AC..KC, f3: AD..KD, f4: AD..KD,
       f5: AH..KH, f6: AH..KH, f7: AS..KS, f8: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
