format: 1
ruleset: accordion
scenarios:
  - name: the whole pack lies open in a line
    deal: 1
    shape: {tableau: 1 up}

  - name: a card jumps back one or three places, onto its suit or its rank
    given: {t1: 7H, t2: 2C, t3: 9C, t4: 7S, t5: 9D}
    moves: [t3-t2, t4-t1]

  - name: the covered card leaves, and the line closes up
    given: {t1: 7H, t2: 2C, t3: 9C, t4: 7S, t5: 9D}
    play: [t4-t1]
    expect: {t1: 7S, t2: 2C, t3: 9C, t4: 9D, t5: "", f1: 7H}

  - name: the line runs on from row to row
    given: {t11: 4H, t13: 9S, t14: 4S}
    moves: [t14-t13, t14-t11]

  - name: one card left wins
    given: {t1: 7H, t2: KH}
    rest: f1
    won: false
    then:
      - {play: [t2-t1], won: true}

  - name: a card never moves to the end of the line, or leaves by itself
    given: {t1: AH, t2: KS, t3: 5D}
    stuck: true
