format: 1
ruleset: crescent
scenarios:
  - name: an ace and a king of each suit start at home
    deal: 1
    shape: {t1..t16: 6 up, stock: 0}
    expect: {f1: AC, f2: AS, f3: AH, f4: AD, f5: KC, f6: KS, f7: KH, f8: KD}

  - name: single cards are built up or down by suit and round the corner, but never into a space
    given: {t1: 5H 4H, t2: 6H, t3: 7D, t4: KS, t5: AS, f2: AS, f6: KS QS JS}
    legal: [t4-t5, t5-t4]
    illegal: [t1-t2x2, t2-t3, t4-t6, t4-f2, t5-f1]

  - name: where the foundations of a suit meet, cards pass from one to the other
    given: {f1: AC..6C, f5: KC..7C}
    legal: [f1-f5]
    play: f5-f1
    expect: {f1: AC..7C, f5: KC..8C}

  - name: three times, each pile's bottom card comes to the top
    given: {t1: 2C 9D 5H JS, t2: 7C}
    play: deal
    expect: {t1: 9D 5H JS 2C, t2: 7C}
    then:
      - play: deal deal
        expect: {t1: JS 2C 9D 5H, pass: 4}
      - illegal: [deal]

  - name: the last card wins
    given: {f1: AC..KC, f2: AS..KS, f3: AH..KH, f4: AD..KD,
            f5: KC..AC, f6: KS..AS, f7: KH..AH, f8: KD..2D, t1: AD}
    won: false
    illegal: [t1-f4]
    then: [{play: t1-f, won: true}]
