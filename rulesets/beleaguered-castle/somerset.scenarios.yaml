format: 1
ruleset: somerset
scenarios:
  - name: the whole pack is dealt face up in a triangle
    deal: 1
    shape: {t1..t7: [1 up, 2 up, 3 up, 4 up, 5 up, 6 up, 7 up], t8..t10: 8 up, f1..f4: 0}

  - name: columns are built down in alternating colours, and any card fills a space
    given: {t1: 7H, t2: 8S, t3: 8H, t4: 8D, t5: 6C}
    legal: [t1-t2, t1-t10]
    illegal: [t1-t3, t1-t4, t1-t5]

  - name: a run moves only if it could go card by card through the spaces
    given: {t1: 9S 8H 7C, t2: 9C, t3: TD, t4: KC, t5: KD, t6: KH, t7: KS, t8: QC, t9: QD, t10: AC}
    illegal: [t1-t2x2]
    then:
      - play: t10-f
      - legal: [t1-t2x2]
        illegal: [t1-t3x3, t1-t10x2]

  - name: a card may come back from a foundation
    given: {f1: AC..3C, t1: 4H}
    illegal: [t1-f1, t1-f2]
    play: f1-t1
    expect: {f1: AC 2C, t1: 4H 3C}

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}]
