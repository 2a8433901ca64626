format: 1
ruleset: spider
scenarios:
  - name: fifty-four cards are dealt to ten columns
    deal: 1
    shape: {tableau: [6, 5, 5, 6, 5, 5, 6, 5, 5, 6], t1: 5 down 1 up, stock: 50 down}

  - name: a card goes on any suit, but only a run of one suit moves together
    given: {t1: 9H 8S 7S, t2: 9D, t3: TC, t4: 8H, t5: AC, t6: KC}
    legal: [t1-t2x2, t1-t4, t1-t7x2]
    illegal: [t1-t3x3, t1-t7x3, t6-t5]

  - name: the stock deals to every column, but not while one is empty
    given:
      {t1: 9S 5S, t2: KC, t3: KC, t4: KD, t5: KD, t6: KH, t7: KH, t8: KS, t9: KS,
       stock: <TD..AD>}
    illegal: [{move: deal, reason: t10}]
    play: t1-t10 deal
    expect: {t1: 9S AD, t10: 5S TD, stock: ""}

  - name: only a whole suit leaves, and it never comes back
    given: {t1: <4D> KS..AS, t2: KH QD JH..AH, t3: QC..AC}
    illegal: [t1-f1, t2-f1x13, t3-f1x12]
    play: [t1-fx13]
    expect: {t1: 4D, f1: KS..AS}
    then:
      - illegal: [f1-t4, f1-t4x13]

  - name: the eighth suit removed wins
    given:
      {f1: KC..AC, f2: KC..AC, f3: KD..AD, f4: KD..AD,
       f5: KH..AH, f6: KH..AH, f7: KS..AS, t1: KS..AS}
    won: false
    then:
      - {play: [t1-fx13], won: true}
