format: 1
ruleset: bisley
scenarios:
  - name: the aces start at home, and the kings must be found
    deal: 1
    shape: {t1..t12: 4 up, f1: 1 up, f3: 1 up, f5: 1 up, f7: 1 up, kings: 0}

  - name: single cards are built up or down by suit, without wrapping or filling spaces
    given: {t1: 7H, t2: 8H, t3: 6S, t4: 5D 4D, t5: 6D}
    moves: [t1-t2, t2-t1]

  - name: a king starts a foundation that is built down and keeps its cards
    given: {f1: AC, t1: QC KC, t2: QS, t3: JC, t4: 2C}
    illegal: [t2-f2, t1-f1]
    play: t1-f2 t1-f2 t4-f1
    expect: {f1: AC 2C, f2: KC QC}
    then: [{illegal: [f2-t3], legal: [t3-f2]}]

  - name: it does not matter where the two ends of a suit meet
    given: {f1: AC..6C, f2: KC..8C, f3: AD..KD, f5: AH, f6: KH..2H, f7: AS..QS, f8: KS, t1: 7C}
    legal: [t1-f1, t1-f2]
    won: false
    then: [{play: t1-f2, won: true}]
