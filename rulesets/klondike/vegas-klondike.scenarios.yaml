format: 1
ruleset: vegas-klondike
scenarios:
  - name: the pack costs 52
    deal: 1
    score: -52

  - name: there is one pass, a card at a time
    given: {stock: <9D> <5H>}
    play: deal deal
    expect: {waste: 5H 9D}
    stuck: true

  - name: a card earns 5 only while it stays home
    given: {f1: AH, t1: 2H, t2: 3S}
    score: -47
    then:
      - {play: [t1-f1], score: -42}
      - {play: [f1-t2], score: -47}

  - name: a win pays 208
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then:
      - {play: [t1-f], won: true, score: 208}
