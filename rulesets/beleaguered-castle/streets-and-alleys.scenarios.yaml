format: 1
ruleset: streets-and-alleys
scenarios:
  - name: the aces are dealt with the rest
    deal: 1
    shape: {t1..t4: 7 up, t5..t8: 6 up, f1..f4: 0}

  - name: an ace must be dug out to start a foundation
    given: {t1: AH 2H, t2: 3S, t3: 4S}
    illegal: [t1-f1, t1-t3, t3-t2]
    play: t1-t2 t1-f1 t2-f1
    expect: {f1: AH 2H, t1: "", t2: 3S}
    then: [{illegal: [f1-t2, t2-f1]}]

  - name: each space doubles the run that can move
    given: {t1: TH 9S 8H 7H 6C, t2: TD, t3: JC, t4: KC, t5: KD, t6: KH}
    legal: [t1-t2x4, t1-t7x2]
    illegal: [t1-t3x5, t1-t7x3]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}]
