format: 1
ruleset: joke-klon
scenarios:
  - name: a joker on a black nine is a red eight
    given: {t1: 9S, t2: JK, t3: 7C, t4: 7H, t5: 4C}
    play: [t2-t1]
    then: {legal: [t3-t1], illegal: [t4-t1, t5-t1]}

  - name: a run moves if its joker fits both neighbours
    given: {t1: 9S JK 7C, t2: TH, t3: 9C JK 4C}
    legal: [t1-t2x3]
    illegal: [t3-t2x3]

  - name: a joker in a space is a king
    given: {t2: JK, t3: QH, t4: JS}
    play: [t2-t1]
    then: {legal: [t3-t1], illegal: [t4-t1]}

  - name: a joker stands in for no card at home
    given: {t1: JK, f1: AD 2D}
    illegal: [t1-f1, t1-f2, t1-f5]

  - name: the jokers go home after all four suits
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS, t2: JK JK}
    illegal: [t2-f5]
    then:
      - {play: [t1-f4, t2-f5], won: false}
      - {play: [t2-f5], won: true}
