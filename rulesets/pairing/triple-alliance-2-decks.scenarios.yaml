format: 1
ruleset: triple-alliance-2-decks
scenarios:
  - name: all but two cards win
    given: {t1: 4C, t2: 5H, t3: 6S, t4: KD, t5: 9C}
    rest: f1
    won: false
    then:
      - {play: [t1-r1, t2-r2, t3-r3], won: true}
