format: 1
ruleset: beleaguered-castle
scenarios:
  - name: the aces start at home, between eight rows of six
    deal: 1
    shape: {t1..t8: 6 up, f1..f4: 1 up}

  - name: rows are built down regardless of suit, and any card fills a space
    given: {t1: 7H, t2: 8H, t3: 8S, t4: 8D, t5: 6C, t6: 9C}
    legal: [t1-t2, t1-t3, t1-t4, t1-t8]
    illegal: [t1-t5, t1-t6]

  - name: a run moves only if it could go card by card through the spaces
    given: {t1: 9S 8H 7H, t2: 9D, t3: TC, t4: KC, t5: KD, t6: KH, t7: KS, t8: 2C, f1: AC}
    illegal: [t1-t2x2]
    then:
      - play: t8-f
      - legal: [t1-t2x2, t1-t8]
        illegal: [t1-t3x3, t1-t8x2]

  - name: foundations are built by suit and keep their cards
    given: {f1: AC 2C, t1: 3H, t2: 3C}
    legal: [t2-f1]
    illegal: [t1-f1, f1-t1]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}]
