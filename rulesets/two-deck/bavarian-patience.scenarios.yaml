format: 1
ruleset: bavarian-patience
scenarios:
  - name: eight piles of thirteen win
    given: {
      t1: AC..KC, t2: AD..KD, t3: AH..KH, t4: AS..KS, t5: AC..KC, t6: AD..KD, t7: 5H..KH AH..4H,
      t8: 5S..KS AS..3S, waste: 4S}
    won: false
    then:
      - {play: [waste-t8], won: true}

  - name: a ninth pile must be cleared too
    given: {
      t1: AC..KC, t2: AD..KD, t3: AH..KH, t4: AS..KS, t5: AC..KC, t6: AD..KD, t7: 5H..KH AH..4H,
      t8: 5S..KS AS..3S, t9: 4S}
    won: false
    then:
      - {play: [t9-t8], won: true}
