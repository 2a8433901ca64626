format: 1
ruleset: decade
scenarios:
  - name: a stretch that adds up to 10, 20 or 30 is removed from either end
    given: {t1: 2C, t2: 4D, t3: KH, t4: 6S, t5: 9C}
    moves: [t2-t4, t4-t2]
    play: [t4-t2]
    expect: {t1: 2C, t2: 9C, t3: "", f1: 4D KH 6S}

  - name: the longest stretch has thirteen cards
    given: {t1: AC, t2: AD, t3: AH, t4: AS, t5: 2C, t6: 2D, t7: 2H, t8: 2S, t9: 3C, t10: 3D, t11: 3H, t12: 3S, t13: 6C}
    legal: [t1-t13, t13-t1]
