format: 1
ruleset: wake-robin
scenarios:
  - name: eight runs from king to ace win, whatever their suits
    given: {
      t1: KC..AC, t2: KD..AD, t3: KH..8H 7S..AS, t4: KS..8S 7H..AH, t5: KC..AC, t6: KD..AD,
      t7: KH..8H 7S..AS, t8: KS..8S, t9: 7H..AH}
    won: false
    then:
      - {play: [t9-t8x7], won: true}
