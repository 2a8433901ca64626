format: 1
ruleset: german-patience
scenarios:
  - name: eight piles of thirteen win
    given: {
      t1: AC..KC, t2: AD..KD, t3: AH..KH, t4: AS..KS, t5: AC..KC, t6: AD..KD, t7: 5H..KH AH..4H,
      t8: 5S..KS AS..3S, waste: 4S}
    won: false
    then:
      - {play: [waste-t8], won: true}
