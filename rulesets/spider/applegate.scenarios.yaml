format: 1
ruleset: applegate
scenarios:
  - name: four whole suits in the columns win
    given: {t1: KC..AC, t2: KD..AD, t3: KH..AH, t4: KS..2S, t5: AS}
    won: false
    then:
      - {play: [t5-t4], won: true}

  - name: runs from king to ace that mix suits do not win
    given: {t1: KC..AC, t2: KD..AD, t3: KH..2H AS, t4: KS..2S AH}
    won: false

  - name: a suit that turns the corner does not win
    given: {t1: KC..AC, t2: KD..AD, t3: KH..AH, t4: QS..AS KS}
    won: false
