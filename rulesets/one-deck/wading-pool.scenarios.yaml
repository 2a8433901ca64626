format: 1
ruleset: wading-pool
scenarios:
  - name: four whole suits in the columns win
    given: {t1: KC..AC, t2: KD..AD, t3: KH..AH, t4: KS..2S, r1: AS}
    won: false
    then: [{play: r1-t4, won: true}]

  - name: three whole suits are not enough
    given: {t1: KC..AC, t2: KD..AD, t3: KH..AH, r1: KS..AS}
    won: false
