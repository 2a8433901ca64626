format: 1
ruleset: aces-up
scenarios:
  - name: a card goes when a higher one of its suit shows, and aces are high
    given: {t1: KH, t2: AH, t3: 2S, t4: 9D}
    moves: [t1-f1]

  - name: a buried card outranks nothing
    given: {t1: KH 3C, t2: 5H, t3: 2S, t4: 9D}
    stuck: true

  - name: a space takes one card
    given: {t1: 4C 7S 9D, t3: 2H, t4: 8C}
    legal: [t1-t2]
    illegal: [t1-t2x2, t3-t4]

  - name: a deal covers all four piles, once through the stock
    given: {t1: 4C, stock: <2C> <3D> <4H> <5S>}
    play: [deal]
    expect: {t1: 4C 5S, t2: 4H, t3: 3D, t4: 2C}
    then:
      - illegal: [deal]

  - name: the aces win once they lie alone, one in each pile
    given: {t1: AC AD, t2: KH, t3: AH, t4: AS}
    rest: f1
    play: [t2-f1]
    won: false
    then:
      - {play: [t1-t2], won: true}

  - name: the deal is one card to each pile
    deal: 1
    shape: {tableau: 1 up, f1: 0, stock: 48 down}

  - name: any higher rank will do, but not one that is already discarded
    given: {t1: 3H, t2: JH, t3: 5S, f1: KS}
    legal: [t1-f1]
    illegal: [t2-f1, t3-f1, f1-t4]
