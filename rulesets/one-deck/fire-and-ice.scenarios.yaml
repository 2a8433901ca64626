format: 1
ruleset: fire-and-ice
scenarios:
  - name: the last red card wins by crossing to the left
    given: {t1: KH..AH, t2: KD..2D, t6: KC..AC, t7: KS..AS, t8: AD}
    won: false
    then:
      - {play: [t8-t2], won: true}

  - name: the last black card wins by crossing to the right
    given: {t1: KH..AH, t2: KD..AD, t3: AS, t6: KC..AC, t7: KS..2S}
    won: false
    then:
      - {play: [t3-t7], won: true}
