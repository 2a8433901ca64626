format: 1
ruleset: fortunes-foundation
scenarios:
  - name: cards build up or down in suit, one at a time, and trumps by their own ranks
    given: {t1: 11M, t2: TM, t3: 9M 12M, t4: JH, t5: 9H TH, t7: 8H}
    legal: [t2-t1, t1-t2, t3-t1, t5-t4, t1-t6]
    illegal: [t2-t4, t5-t1, t3-t2, t5-t7x2, t5-t6x2]

  - name: trumps go home from both ends, as soon as they can
    given: {t1: 2M 20M 1M 21M 0M 9H}
    play: [t1-t2]
    expect: {t1: "", f5: 0M 1M 2M, f6: 21M 20M}

  - name: a card in the cell blocks the suits, but not the trumps
    given: {f1: AC, t1: 2C 0M 9H}
    play: [t1-r1]
    expect: {t1: 2C, f5: 0M}
    illegal: [t1-f1]
    then:
      - {play: [r1-t2], expect: {f1: AC 2C}}
