format: 1
ruleset: grandfathers-clock
scenarios:
  - name: twelve fixed cards form the clock, and the rest lie in eight open columns
    deal: 1
    expect: {f1: 2S, f2: 3H, f3: 4C, f4: 5D, f5: 6S, f6: 7H, f7: 8C, f8: 9D, f9: TS, f10: JH, f11: QC, f12: KD}
    shape: {tableau: 5 up}

  - name: a foundation builds up by suit, with the ace on the king
    given: {f12: KD, t1: 2D AD, t2: AS}
    illegal: [t2-f]
    play: [t1-f12, t1-f12]
    expect: {f12: KD AD 2D}
    then:
      - illegal: [f12-t1]

  - name: columns build down in any suit, a card at a time, without turning the corner
    given: {t1: 9H 8H, t2: 9S, t3: TC, t4: AC, t5: KH}
    legal: [t1-t2, t1-t6]
    illegal: [t1-t3x2, t1-t6x2, t5-t4]

  - name: the game is won when every foundation shows its hour
    given: {f1: 2S..5S, f2: 3H..6H, f3: 4C..7C, f4: 5D..8D, f5: 6S..9S, f6: 7H..TH, f7: 8C..JC,
            f8: 9D..QD, f9: TS..KS AS, f10: JH..KH AH 2H, f11: QC KC AC..3C, f12: KD AD..3D, t1: 4D}
    won: false
    then:
      - {play: [t1-f12], won: true}

  - name: a column takes only the next rank down, and a foundation the next rank up
    given: {f5: 6S, t1: 9H, t2: 8H, t3: 5S, t4: KC, t5: KD, t6: KH, t7: KS, t8: 2C}
    moves: [t2-t1]
