format: 1
ruleset: fan
scenarios:
  - name: seventeen fans of three and one of a single card
    deal: 1
    shape: {t1..t17: 3 up, t18: 1 up, f1..f4: 0}

  - name: single cards are built down by suit
    given: {t1: 8H 7H, t2: 9H, t3: 8D, t4: 6H}
    moves: [t4-t1]

  - name: only a king starts a new fan
    given: {t1: 4C KH, t2: QS}
    legal: [t1-t18]
    illegal: [t2-t18]

  - name: a card may come back from a foundation
    given: {f1: AC..3C, t1: 4C, t2: 4H}
    moves: [f1-t1, t1-f1]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}]
