format: 1
ruleset: obstruction
scenarios:
  - name: a joker goes only to a cell, and takes no card
    given: {t1: 5C JK, t2: 2H}
    legal: [t1-r1]
    illegal: [t1-t2, t1-t3, t2-t1, t1-f5]

  - name: the jokers go home after all four suits
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS, r1: JK, r2: JK}
    illegal: [r1-f5]
    then:
      - {play: [t1-f4, r1-f5], won: false}
      - {play: [r2-f5], won: true}
