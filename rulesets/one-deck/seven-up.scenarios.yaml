format: 1
ruleset: seven-up
scenarios:
  - name: a seven goes alone, and five cards are too many
    given: {t1: AC, t2: AD, t3: AH, t4: 2S, t5: 2C, t6: 7D}
    moves: [t6-f1]
