format: 1
ruleset: seahaven-towers
scenarios:
  - name: the two odd cards start in the middle cells
    deal: 1
    shape: {t1..t10: 5 up, cells: [0, 1 up, 1 up, 0], foundations: 0}

  - name: columns are built down by suit
    given: {t1: 7H, t2: 8H, t3: 8S, t4: 8D, t5: 6H}
    legal: [t1-t2]
    illegal: [t1-t3, t1-t4, t1-t5]

  - name: only a king fills a space
    given: {t1: 4C KH QH, r1: KS, r2: QS}
    legal: [t1-t10x2, r1-t10]
    illegal: [t1-t10, r2-t10]

  - name: spaces do not lengthen a run, but each free cell does
    given: {t1: 9S..7S, t2: TS, r1: AC, r2: 3C, r3: 3D}
    illegal: [t1-t2x3, t1-r1]
    play: r1-f t1-t2x3
    expect: {t1: "", t2: TS..7S}

  - name: foundations are built up by suit from the ace
    given: {f1: AC..3C, t1: 4C, t2: 4S, t3: 5C, t4: AH, t5: 2H}
    legal: [t1-f1, t4-f2]
    illegal: [t2-f1, t3-f1, t5-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t10: KS}
    won: false
    legal: [f4-t10]
    then: [{play: t10-f, won: true}]
