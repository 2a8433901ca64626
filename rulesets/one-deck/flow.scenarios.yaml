format: 1
ruleset: flow
scenarios:
  - name: four whole suits in the columns win
    given: {t1: KC..AC, t2: KD..AD, t3: KH..AH, r1: KS..AS}
    won: false
    then:
      - {play: [r1-t4x13], won: true}
