format: 1
ruleset: four-packs
scenarios:
  - name: four double suits win
    given: {t1: AC..KC AC..KC, t2: AD..KD AD..KD, t3: AH..KH AH..KH, t4: AS..KS, t5: AS..KS}
    won: false
    then:
      - {play: [t5-t4x13], won: true}

  - name: each must start with its ace
    given: {t1: AC..KC AC..KC, t2: AD..KD AD..KD, t3: AH..KH AH..KH, t4: 2S..KS AS..KS AS}
    won: false
