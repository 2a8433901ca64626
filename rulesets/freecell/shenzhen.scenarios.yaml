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

  - name: the first deal
    deal: 1
    expect:
      t1: 4M RD 5C WD 2B
      t2: 1M WD 7M GD FL
      t3: 6C WD GD 1C 8M
      t4: 9M RD 3B 1B 8B
      t5: RD 2M 6B GD WD
      t6: 7B 8C 4C RD 5M
      t7: 9B 2C 4B 3C 7C
      t8: 5B 6M GD 3M 9C
      f1: ""
      f2: ""
      f3: ""
      f4: ""
      r1: ""
      r2: ""
      r3: ""

  - name: building goes down by one, and does not wrap
    given: {t1: 6B, t2: 7C, t3: 4C, t4: 1B, t5: 9C}
    illegal: [t2-t1, t3-t1, t5-t4]

  - name: only a built run moves
    given: {t1: 4M 5B, t2: 7C 4B, t3: 9M 8M, t4: 1C 9B, t5: RD RD}
    illegal: [t1-t8x2, t2-t8x2, t3-t8x2, t4-t8x2, t5-t8x2]

  - name: a cell takes any one card, and gives it back
    given: {t1: 5B, t2: GD}
    play: [t1-r1]
    then: {legal: [r1-t1, t2-r2], illegal: [t2-r1]}

  - name: foundations build up in suit, and keep their cards
    given: {f1: 1B, f4: FL, t1: 2B, t2: 2C, t3: 3B}
    legal: [t1-f1]
    illegal: [t2-f1, t3-f1, t2-f4, f1-r1, f4-r1]

  - name: there are three cells, and the flower is not wild
    given: {t1: FL, t2: 2B, t3: 3B, t4: 4B, t5: 5B, t6: 6B, t7: 7B, t8: 8B}
    moves: [t1-f4, t1-r1, t1-r2, t1-r3, t2-r1, t2-r2, t2-r3, t3-r1, t3-r2, t3-r3, t4-r1, t4-r2,
            t4-r3, t5-r1, t5-r2, t5-r3, t6-r1, t6-r2, t6-r3, t7-r1, t7-r2, t7-r3, t8-r1, t8-r2,
            t8-r3]

  - name: a card in any column keeps the game open
    given: {t8: RD}
    won: false

  - name: no dragon goes on a card
    given: {t1: 5B, t2: RD, t3: GD, t4: WD}
    illegal: [t2-t1, t3-t1, t4-t1]
