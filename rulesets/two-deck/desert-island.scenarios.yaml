format: 1
ruleset: desert-island
scenarios:
  - name: every foundation up to its ten wins
    given: {
      f1: AC..TC, f2: AD..TD, f3: AH..TH, f4: AS..TS, f5: AC..TC, f6: AD..TD, f7: AH..TH, f8: AS..9S,
      t1: TS}
    rest: t2
    won: false
    then:
      - {play: [t1-f8], won: true}
