format: 1
scenarios:
  - name: own ranks and colours build
    given: {t1: 3☾, t2: RS, t3: RM, t4: 1S}
    legal: [t1-t2, t4-f1]
    illegal: [{move: t1-t3, reason: same colour}, {move: t1-f1, rule: foundations.empty}]
  - name: a wild joker goes on anything and takes anything
    given: {t1: FOOL, t2: 1M, t3: RS}
    legal: [t1-t2, t3-t1]
  - name: a value counts in a sum, and the pair goes where discard says
    given: {t1: 2M, t2: RS}
    play: [t1-t2]
    expect: {t1: "", t2: "", x1: 2M RS}
  - name: a pattern of a suit
    given: {t1: 2M, t2: 2S}
    legal: [t2-x1]
    illegal: [t1-x1]
  - name: the score counts cards home, hidden cards and the win
    given: {t1: <2M> 1M}
    score: -1
    then:
      - {play: [t1-f1], score: 11}
      - {play: [t1-f1], score: 121, won: true}
