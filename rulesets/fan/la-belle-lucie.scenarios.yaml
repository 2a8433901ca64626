format: 1
ruleset: la-belle-lucie
scenarios:
  - name: seventeen fans of three and one of a single card
    deal: 1
    shape: {t1..t17: 3 up, t18: 1 up, f1..f4: 0, stock: 0}

  - name: single cards are built down by suit, and not even a king starts a new fan
    given: {t1: 8H 7H, t2: 9H, t3: 8D, t4: 6H, t5: 4C KS}
    moves: [t4-t1, deal]

  - name: a redeal lays what is left in threes, and spares the foundations
    given: {t2: 9D 5H JS 2S 7C, t9: KC, t18: 3D 7H, f1: AC 2C}
    play: deal
    shape: {t1..t3: [3 up, 3 up, 2 up], t4..t18: 0, stock: 0}
    expect: {f1: AC 2C, pass: 2}

  - name: there are two redeals
    given: {t1: 9D 5H, t2: KC}
    play: deal deal
    expect: {pass: 3}
    stuck: true

  - name: foundations are built up by suit from the ace
    given: {f1: AC..3C, t1: 4C, t2: 4S, t3: 5C, t4: AH, t5: 2H}
    legal: [t1-f1, t4-f2]
    illegal: [t2-f1, t3-f1, t5-f2]

  - name: the last king wins
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, t1: KS}
    won: false
    then: [{play: t1-f, won: true}]
