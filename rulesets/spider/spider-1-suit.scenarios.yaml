format: 1
ruleset: spider-1-suit
scenarios:
  - name: the deal is Spider's
    deal: 1
    shape: {tableau: [6, 5, 5, 6, 5, 5, 6, 5, 5, 6], stock: 50 down}

  - name: there are eight of each card, so every descending run moves
    given: {t1: 5C 8C 7C, t2: 9C, t3: 9C, t4: 9C, t5: 9C, t6: 9C, t7: 9C, t8: 9C, t9: 9C, t10: 6C}
    legal: [t1-t2x2, t1-t9x2]
    illegal: [t1-t10x3]

  - name: the stock does not deal while a column is empty
    given: {t1: 9C, stock: <TC..AC>}
    illegal: [deal]

  - name: the eighth run removed wins
    given:
      {f1: KC..AC, f2: KC..AC, f3: KC..AC, f4: KC..AC,
       f5: KC..AC, f6: KC..AC, f7: KC..AC, t1: KC..7C, t2: 6C..AC}
    won: false
    then:
      - {play: t2-t1x6 t1-fx13, won: true}
