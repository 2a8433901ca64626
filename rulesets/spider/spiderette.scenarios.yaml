format: 1
ruleset: spiderette
scenarios:
  - name: one pack is dealt as in Klondike
    deal: 1
    shape: {tableau: [1, 2, 3, 4, 5, 6, 7], t7: 6 down 1 up, stock: 24 down}

  - name: a card goes on any suit, but only a run of one suit moves together
    given: {t1: 9H 8S 7S, t2: 9D, t3: TC}
    legal: [t1-t2x2, t1-t4x2]
    illegal: [t1-t3x3]

  - name: the last three cards go to the first three columns, once none is empty
    given: {t1: 9S 5S, t2: KC, t3: KD, t4: KH, t5: KS, t6: 7H, stock: <3D..AD>}
    illegal: [deal]
    play: t1-t7 deal
    expect: {t1: 9S AD, t3: KD 3D, t4: KH}

  - name: the fourth suit removed wins
    given: {f1: KC..AC, f2: KD..AD, f3: KH..AH, t1: KS..AS}
    won: false
    then:
      - {play: [t1-fx13], won: true}
