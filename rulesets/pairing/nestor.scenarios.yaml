format: 1
ruleset: nestor
scenarios:
  - name: eight open columns of six, and four free cards
    deal: 1
    shape: {t1..t8: 6 up, t9..t12: 1 up}

  - name: top cards and reserve cards pair by rank
    given: {t1: 9C 5H, t2: 5S, t3: 9H 2D, t9: 5D, t10: 9S}
    moves: [t1-t2, t2-t1, t1-t9, t9-t1, t2-t9, t9-t2]
    play: [t9-t1]
    expect: {t1: 9C, t9: "", f1: 5D 5H}

  - name: no card moves alone, not even to a space
    given: {t1: 4C 9C, t2: 9H 4H}
    stuck: true

  - name: the last pair wins
    given: {t1: QC, t12: QH}
    rest: f1
    won: false
    then:
      - {play: [t1-t12], won: true}

  - name: no column is dealt a rank twice
    deal: 1
    expect: {t1: 5S QS 9C KC TS 6D, t8: 5H 8H 9S 2H TD 3D}
