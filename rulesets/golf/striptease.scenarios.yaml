format: 1
ruleset: striptease
scenarios:
  - name: the game is won when only the queens are left
    given: {r1: QC, r2: QD, r3: QH, r4: QS KS, t1: JD}
    won: false
    illegal: [r1-t2]
    then: [{play: r4-t1, won: true}]
