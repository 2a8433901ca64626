format: 1
ruleset: wake-robin-3-decks
scenarios:
  - name: twelve runs from king to ace win, whatever their suits
    given: {
      t1: KC..AC, t2: KD..AD, t3: KH..8H 7S..AS, t4: KS..8S 7H..AH, t5: KC..AC, t6: KD..AD,
      t7: KH..8H 7S..AS, t8: KS..8S 7H..AH, t9: KC..AC, t10: KD..AD, t11: KH..8H 7S..AS, t12: KS..8S,
      t13: 7H..AH}
    won: false
    then:
      - {play: [t13-t12x7], won: true}

  - name: four runs do not win while the stock has cards
    given: {t1: KC..AC, t2: KD..AD, t3: KH..8H 7S..AS, t4: KS..8S 7H..AH}
    rest: stock
    won: false
