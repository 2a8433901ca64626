format: 1
ruleset: simple-simon
scenarios:
  - name: every card is dealt face up
    deal: 1
    shape: {tableau: [8 up, 8 up, 8 up, 7 up, 6 up, 5 up, 4 up, 3 up, 2 up, 1 up]}

  - name: with no space, only a run of one suit moves
    given:
      {t1: 9H 8S 7S, t2: 9D, t3: TC, t4: KC, t5: KD, t6: KH, t7: KS, t8: 2C, t9: 2D, t10: 2H}
    legal: [t1-t2x2]
    illegal: [t1-t3x3]

  - name: one space lets two runs of one suit move together, but not into that space
    given: {t1: TD 9H 8S 7S, t2: JD, t3: TC, t4: KC, t5: KD, t6: KH, t7: KS, t8: 2C, t9: 2D}
    legal: [t1-t3x3, t1-t10x2]
    illegal: [t1-t2x4, t1-t10x3]

  - name: only a whole suit leaves
    given: {t1: KH QS..AS, t2: AH}
    illegal: [t1-f1x13, t2-f1]

  - name: the fourth suit removed wins
    given: {f1: KC..AC, f2: KD..AD, f3: KH..AH, t1: KS..AS}
    won: false
    then:
      - {play: [t1-fx13], won: true}
