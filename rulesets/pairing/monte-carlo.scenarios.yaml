format: 1
ruleset: monte-carlo
scenarios:
  - name: there is nothing to deal until the square has a gap
    deal: 1
    shape: {tableau: 1 up, stock: 27 down}
    illegal: [deal]

  - name: a pair must touch, at a side or a corner
    given: {t1: 5H, t7: 5S, t3: 9C, t4: 9D, t14: 9H}
    legal: [t1-t7, t7-t1, t3-t4]
    illegal: [t4-t14, t3-t7]
    play: [t1-t7]
    expect: {t1: "", t7: "", f1: 5H 5S}

  - name: the end of a row does not touch the start of the next
    given: {t5: 5H, t6: 5S}
    illegal: [t5-t6, t6-t5]

  - name: dealing closes the gaps in reading order, and then fills the end
    given: {t2: 5H, t9: 8S, stock: <KD> <2C>}
    play: [deal]
    expect: {t1: 5H, t2: 8S, t3: 2C, t4: KD, t9: "", stock: ""}

  - name: the gaps still close after the stock has run out, and the last pair wins
    given: {t1: QC, t25: QH}
    rest: f1
    moves: [deal]
    play: [deal]
    won: false
    then:
      - {moves: [t1-t2, t2-t1], play: [t1-t2], won: true}

  - name: colour does not matter, and no card moves alone
    given: {t1: AH, t2: AD, t3: KS}
    moves: [t1-t2, t2-t1]
