format: 1
ruleset: wildcards
scenarios:
  - name: a joker goes on any card and takes any card, but stands in for none at home
    given: {t1: JK, t2: 9H, t3: 4H, f1: AC}
    illegal: [t1-f1, t1-f2, t1-f5]
    play: [t1-t2, t3-t2]
    expect: {t2: 9H JK 4H}

  - name: the jokers go home after all four suits
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS, t2: JK JK}
    illegal: [t2-f5]
    then:
      - {play: [t1-f4, t2-f5], won: false}
      - {play: [t2-f5], won: true}
