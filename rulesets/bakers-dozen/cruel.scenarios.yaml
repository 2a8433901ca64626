format: 1
ruleset: cruel
scenarios:
  - name: the aces start at home, above twelve piles of four
    deal: 1
    shape: {t1..t12: 4 up, f1..f4: 1 up, stock: 0}

  - name: single cards are built down by suit, and a space stays empty
    given: {t1: 8H 7H, t2: 9H, t3: 8D, t4: 6H, t5: KS}
    moves: [t4-t1, deal]

  - name: a redeal leaves piles of four as they were
    given: {t1: 2C 9D 5H JS, t2: KC 3D 7H 4S}
    play: deal deal deal deal
    expect: {t1: 2C 9D 5H JS, t2: KC 3D 7H 4S}

  - name: a redeal counts off fours from the top of the first pile onward
    given: {t1: 9D 5H JS, t3: 2C KC 3D 7H 4S, t4: 8C}
    play: deal
    expect: {t1: 4S 9D 5H JS, t2: 2C KC 3D 7H, t3: 8C, t4: ""}

  - name: an ace that was taken back gives the first pile a fifth card
    given: {t1: 5C..2C, t2: 9C..6C, t3: KC..TC, t4: 5D..2D, t5: 9D..6D, t6: KD..TD,
            t7: 5H..2H, t8: 9H..6H, t9: KH..TH, t10: 5S..2S, t11: 9S..6S, t12: KS..TS,
            f1: AC, f2: AD, f3: AH, f4: AS}
    play: f4-t10 deal
    shape: {t1: 5 up, t2..t12: 4 up, stock: 0}
    expect: {t1: 5C..2C 9C, t2: 8C..6C KC}

  - name: foundations are built up by suit from the ace
    given: {f1: AC..3C, t1: 4C, t2: 4S, t3: 5C, t4: AH, t5: 2H}
    legal: [t1-f1, t4-f2]
    illegal: [t2-f1, t3-f1, t5-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}, {illegal: [deal]}]
