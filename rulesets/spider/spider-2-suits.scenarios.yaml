format: 1
ruleset: spider-2-suits
scenarios:
  - name: the deal is Spider's
    deal: 1
    shape: {tableau: [6, 5, 5, 6, 5, 5, 6, 5, 5, 6], stock: 50 down}

  - name: either suit takes a card, but a mixed run does not move
    given: {t1: 9H 8C 7C, t2: 9H, t3: 9H, t4: 9H, t5: 9C, t6: TH}
    legal: [t1-t2x2, t1-t5x2]
    illegal: [t1-t6x3]

  - name: a mixed run from king to ace does not leave
    given: {t1: KH QC..AC}
    illegal: [t1-f1x13]

  - name: four runs of each suit win
    given:
      {f1: KC..AC, f2: KC..AC, f3: KC..AC, f4: KC..AC,
       f5: KH..AH, f6: KH..AH, f7: KH..AH, t1: KH..AH}
    won: false
    then:
      - {play: [t1-fx13], won: true}
