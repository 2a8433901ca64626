format: 1
ruleset: bakers-dozen
scenarios:
  - name: thirteen columns of four, with the kings at the bottom
    deal: 1
    shape: {t1..t13: 4 up, f1..f4: 0}
    expect: {t10: KS 3H TH 8C, t12: KC KH 7D 9H, t13: KD AH TD QD}

  - name: single cards are built down regardless of suit
    given: {t1: 8H 7H, t2: 8S, t3: 8D, t4: 9H, t5: 6C}
    legal: [t1-t2, t1-t3]
    illegal: [t1-t4x2, t1-t4, t1-t5]

  - name: a space stays empty
    given: {t1: KS, t2: 5D}
    moves: []
    stuck: true

  - name: a card may come back from a foundation
    given: {f1: AC..3C, t1: 4H}
    illegal: [t1-f1]
    play: f1-t1
    expect: {f1: AC 2C, t1: 4H 3C}

  - name: foundations are built up by suit from the ace
    given: {f1: AC..3C, t1: 4C, t2: 4S, t3: 5C, t4: AH, t5: 2H}
    legal: [t1-f1, t4-f2]
    illegal: [t2-f1, t3-f1, t5-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t13: KS}
    won: false
    then: [{play: t13-f, won: true}]
