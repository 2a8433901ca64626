format: 1
scenarios:
  - name: what holds of one table
    given: {t1: 4S 5S, t2: 9H 3C, t3: 2D}
    legal: [t3-r1, t3-r2, t3-r3, t3-r4, t3-r5, t3-r6, t3-r9, t3-r10, t3-r11]
    illegal: [t3-r7, t3-r8]
  - name: fails of another
    given: {t1: 5S 4H, t2: <9H> KC 3C, t3: 8D}
    illegal: [t3-r1, t3-r2, t3-r3, t3-r4, t3-r5, {move: t3-r6, rule: cells.when}]
  - name: sums leave out hidden cards, and the top run is the longest there is
    given: {t1: 3S 4S 5S, t2: <9H> 3C, t3: 3D}
    illegal:
      - {move: t3-r9, reason: add up to 12}
      - {move: t3-r10, reason: the top cards of the columns add up to}
      - {move: t3-r11, reason: on top a run}
  - name: a face-down card matches no pattern
    given: {t1: <KS> 5S}
    legal: [t1-r1]
    illegal: [t1-r3]
  - name: counters and passes follow the draws
    given: {t1: 9S, stock: <4D> <8C>}
    play: [deal, deal]
    expect: {draws: 2}
    then:
      - {legal: [t1-r8], illegal: [t1-r7], score: 0}
      - {play: [deal], expect: {draws: 0, pass: 2}}
      - {legal: [t1-r7], illegal: [t1-r8], score: -5}
  - name: a card that can go home stops the draw
    given: {t1: AS, stock: <4D>}
    illegal: [{move: deal, rule: stock.draw_when}]
    play: [t1-f, deal]
    expect: {waste: 4D}
