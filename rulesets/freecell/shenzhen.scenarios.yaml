format: 1
ruleset: shenzhen
scenarios:
  - name: numbers build down in another suit and move as runs, and a space takes anything
    given: {t1: 6B, t2: 5C 4M, t3: 5B, t4: RD, t5: RD, t6: FL}
    legal: [t2-t1x2, t2-t3, t2-t8x2, t4-t8, t6-t8]
    illegal: [t3-t1, t4-t5, t4-t1, t3-t4, t6-t1]

  - name: four like dragons go to a free cell, and close it
    given: {t1: RD, t2: RD, t3: RD, t4: 5B RD, t5: GD, r2: 9M}
    illegal: [t1+t2+t3-r1, t1+t2+t3+t5-r1, t1+t2+t3+t4-r2]
    play: [t1+t2+t3+t4-r1]
    expect: {r1: RD RD RD RD}
    then: {illegal: [r1-t1, r1-t1x4, r1-r3, t5-r1]}

  - name: the cell may hold one of the four
    given: {t1: GD, t2: GD, r1: GD, r2: GD, r3: 9M}
    play: [t1+t2+r1+r2-r2]
    expect: {r1: "", r2: GD GD GD GD}

  - name: the flower has its own place
    given: {t1: FL, t2: 1B}
    legal: [t1-f4, t2-f1]
    illegal: [t1-f1, t2-f4]

  - name: an empty tableau wins, which takes all three sets of dragons
    given: {f1: 1B..9B, f2: 1C..9C, f3: 1M..9M, f4: FL, r1: RD RD RD RD, r2: GD GD GD GD,
            t1: WD, t2: WD, t3: WD, r3: WD}
    won: false
    then: {play: [t1+t2+t3+r3-r3], won: true}
