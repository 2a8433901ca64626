format: 1
ruleset: osmosis
scenarios:
  - name: one card starts the first foundation
    deal: 1
    shape: {f1: 1 up, f2..f4: 0, tableau: 3 down 1 up, stock: 35 down}

  - name: the first foundation takes its suit in any order
    given: {f1: 7H, t1: <4C> KH, t2: 2H, t3: 8S}
    moves: [t1-f1, t2-f1]
    play: [t1-f1]
    expect: {t1: 4C}

  - name: the next foundation starts with the same rank as the first
    given: {f1: 7H KH, t1: 7S, t2: KS}
    moves: [t1-f2]

  - name: a rank must already be in the foundation just before
    given: {f1: 7H KH 2H, f2: 7S KS, f3: 7D, t1: KD, t2: 2D, t3: 2S, t4: 9S}
    moves: [t1-f3, t3-f2]

  - name: the stock is turned in threes, again and again
    given: {f1: 7H, stock: <2C> <3C> <4C> <5C>}
    play: deal deal deal deal deal deal deal
    expect: {waste: 5C 4C 3C, stock: <2C>}

  - name: the last card wins
    given: {f1: AH..KH, f2: AS..KS, f3: AD..KD, f4: AC 3C..KC, t1: 2C}
    won: false
    then:
      - {play: [t1-f4], won: true}
