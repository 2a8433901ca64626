format: 1
ruleset: fission
scenarios:
  - name: the reserve must be empty
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..QS, r1: KS}
    won: false
    then:
      - {play: [r1-f4], won: true}

  - name: no two cards of a column may still touch
    given: {f1: AC..KC, f2: AD..KD, f3: AH..KH, f4: AS..JS, f5: KS, f12: QS}
    won: false
    then:
      - {play: [f12-f4], won: true}

  - name: the lower half of what is left of a column slides down
    given: {f1: AC, f8: 2C, f15: 3C, f22: 4C, f29: 5C, f36: 6C, f43: 7C}
    play: [f43-r1]
    expect: {f1: AC, f8: 2C, f15: 3C, f22: "", f29: 4C, f36: 5C, f43: 6C}
