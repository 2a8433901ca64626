format: 1
ruleset: flower-garden
scenarios:
  - name: the deal is six beds of six and a bouquet of sixteen
    deal: 1
    shape: {t1..t6: 6 up, r1..r16: 1 up}

  - name: one card moves at a time, onto any suit or into a space
    given: {t1: 8S 7S, t2: 9S, t3: 8C, t4: 8D, t5: 6S}
    legal: [t1-t3, t1-t4, t1-t6]
    illegal: [t1-t2x2, t1-t6x2, t1-t5]

  - name: every card of the bouquet is in play, and none goes back
    given: {r1: AS, r9: 7H, r16: 6C, t1: 8H}
    legal: [r1-f, r9-t1, r16-t2]
    illegal: [t1-r2, r16-r9]

  - name: a card may come back from a foundation
    given: {f1: AH 2H, t1: 3H}
    legal: [f1-t1]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true}
