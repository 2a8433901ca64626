format: 1
ruleset: doublets
scenarios:
  - name: all but the kings win
    given: {t1: KC, t2: KD, t3: KH, t4: KS, t5: 8C, f1: 4H}
    rest: f1
    won: false
    then:
      - {play: [t5-f1], won: true}

  - name: a king in the waste stops the win
    given: {t1: KC, t2: KD, t3: KH, waste: KS}
    rest: f1
    won: false
