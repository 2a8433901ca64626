format: 1
ruleset: firing-squad
scenarios:
  - name: an ace alone in each column wins
    given: {t1: AC, t2: AD, t3: AH, r1: AS}
    rest: f1
    won: false
    then:
      - {play: [r1-t4], won: true}

  - name: a card left in the cell holds up the win
    given: {t1: AC, t2: AD, t3: AH, t4: AS, r1: KS}
    rest: f1
    won: false

  - name: the aces win once every other card is on the foundation
    given: {t1: AC AD, t3: AH, t4: AS, r1: KS}
    rest: f1
    play: r1-t2 t2-f1
    won: false
    then: [{play: t1-t2, won: true}]
