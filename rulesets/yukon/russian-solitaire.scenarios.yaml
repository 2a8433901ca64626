format: 1
ruleset: russian-solitaire
scenarios:
  - name: the deal is Yukon's
    deal: 1
    shape: {tableau: [1, 6, 7, 8, 9, 10, 11], t7: 6 down 5 up}

  - name: a card moves with everything on it, onto the next of its own suit
    given: {t1: <4C> 7H KS 2D, t2: 8H, t3: 8D, t4: 8S}
    illegal: [t1-t3x3, t1-t4x3]
    play: [t1-t2x3]
    expect: {t1: 4C, t2: 8H 7H KS 2D}

  - name: only a king fills a space
    given: {t1: 7H KS 2D}
    legal: [t1-t2x2]
    illegal: [t1-t2, t1-t2x3]

  - name: a card goes home in suit, and stays there
    given: {f1: AH, t1: 2H}
    moves: [t1-f1]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
