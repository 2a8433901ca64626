format: 1
ruleset: valentine
scenarios:
  - name: four whole suits win
    given: {t1: KC..AC, t2: KD..AD, t3: KH..AH, t4: KS..2S, waste: AS}
    won: false
    then: [{play: waste-t4, won: true}]
