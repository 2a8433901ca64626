format: 1
scenarios:
  - name: cards go home by themselves, and the leftmost column that can always goes first
    given: {t1: AC 3S, t2: 2S, t5: 2D, t6: KS, t9: 3H, f2: AH}
    play: [t1-t7]
    expect: {f1: AC 2D, f2: AH 2S, f5: KS, t7: 3S, t9: 3H}
