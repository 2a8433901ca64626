format: 1
ruleset: daddy-longlegs
scenarios:
  - name: four suits from ace to king win
    given: {t1: AC..KC, t2: AD..KD, t3: AH..KH KS, t4: AS..QS}
    won: false
    then:
      - {play: [t3-t4], won: true}

  - name: runs from ace to king that mix suits do not win
    given: {t1: AC..KC, t2: AD..KD, t3: AH..QH KS, t4: AS..QS KH}
    won: false
