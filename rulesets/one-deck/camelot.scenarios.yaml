format: 1
ruleset: camelot
scenarios:
  - name: the court cards alone win
    given: {
      t1: KC, t4: KD, t13: KH, t16: KS, t2: QC, t3: QD, t14: QH, t15: QS, t5: JC, t8: JD, t9: JH, t12: JS,
      t6: 4C, t11: 6H, clearing: 1}
    rest: f1
    won: false
    then:
      - {play: [t6-t11], won: true}

  - name: the court cards do not win while the stock has a card
    given: {
      t1: KC, t4: KD, t13: KH, t16: KS, t2: QC, t3: QD, t14: QH, t15: QS, t5: JC, t8: JD, t9: JH, t12: JS,
      stock: TH}
    rest: f1
    won: false
