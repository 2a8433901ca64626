format: 1
ruleset: yukon
scenarios:
  - name: the whole pack is dealt
    deal: 1
    shape:
      tableau: [1 up, 1 down 5 up, 2 down 5 up, 3 down 5 up, 4 down 5 up, 5 down 5 up, 6 down 5 up]

  - name: a card moves with everything on it, onto the other colour
    given: {t1: <4C> 7H KS 2D, t2: 8S, t3: 8D, t4: 5H}
    illegal: [t1-t3x3, t1-t4x4]
    play: [t1-t2x3]
    expect: {t1: 4C, t2: 8S 7H KS 2D}

  - name: only a king fills a space
    given: {t1: 7H KS 2D}
    legal: [t1-t2x2]
    illegal: [t1-t2, t1-t2x3]

  - name: only an uncovered card goes home, and it stays there
    given: {f1: AH, t1: 2H 3H, t2: 2S}
    illegal: [t1-f1x2, f1-t2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
