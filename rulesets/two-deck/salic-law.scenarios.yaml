format: 1
ruleset: salic-law
scenarios:
  - name: every ace built up to its jack wins
    given: {
      t1: KC, t2: KD, t3: KH, t4: KS, t5: KC, t6: KD, t7: KH, t8: KS JS,
      f1: QC, f2: QD, f3: QH, f4: QS, f5: QC, f6: QD, f7: QH, f8: QS,
      f9: AC..JC, f10: AD..JD, f11: AH..JH, f12: AS..JS, f13: AC..JC, f14: AD..JD, f15: AH..JH,
      f16: AS..TS}
    won: false
    then:
      - {play: [t8-f16], won: true}
