format: 1
ruleset: crispy
scenarios:
  - name: the last court card wins by taking its place
    given: {t1: JC, t2: KC, t3: KD, t4: JD, t5: QC, t8: QD, t9: QH, t12: QS, t13: JH, t14: KH,
            t15: KS, t6: JS}
    rest: f1
    won: false
    then:
      - {play: [t6-t16], won: true}

  - name: a pair that is left keeps the game going
    given: {t1: JC, t2: KC, t3: KD, t4: JD, t5: QC, t8: QD, t9: QH, t12: QS, t13: JH, t14: KH,
            t15: KS, t16: JS, t6: 5C, t11: 5D}
    rest: f1
    won: false
    then:
      - {play: [t6-t11], won: true}

  - name: so does a card in the stock
    given: {t1: JC, t2: KC, t3: KD, t4: JD, t5: QC, t8: QD, t9: QH, t12: QS, t13: JH, t14: KH,
            t15: KS, stock: <JS>}
    rest: f1
    won: false
