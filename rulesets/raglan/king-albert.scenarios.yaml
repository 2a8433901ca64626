format: 1
ruleset: king-albert
scenarios:
  - name: every card is dealt face up
    deal: 1
    shape: {tableau: [1 up, 2 up, 3 up, 4 up, 5 up, 6 up, 7 up, 8 up, 9 up], r1..r7: 1 up}

  - name: one card moves at a time, onto the other colour or into a space
    given: {t1: 8S 7H, t2: 9D, t3: 8C, t4: 8D}
    legal: [t1-t3, t1-t5]
    illegal: [t1-t2x2, t1-t5x2, t1-t4]

  - name: every reserve card is in play, and its place is never filled
    given: {r1: AS, r4: 7H, r7: 6C, t1: 8S}
    legal: [r1-f, r4-t1, r7-t2]
    illegal: [t1-r2, r7-r4]

  - name: a card may come back from a foundation
    given: {f1: AH 2H, t1: 3S}
    legal: [f1-t1]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
