format: 1
ruleset: fortunes-foundation
scenarios:
  - name: cards build up or down in suit, one at a time, and trumps by their own ranks
    given: {t1: 11M, t2: TM, t3: 9M 12M, t4: JH, t5: 9H TH, t7: 8H}
    legal: [t2-t1, t1-t2, t3-t1, t5-t4, t1-t6]
    illegal: [t2-t4, t5-t1, t3-t2, t5-t7x2, t5-t6x2]

  - name: trumps go home from both ends, as soon as they can
    given: {t1: 2M 20M 1M 21M 0M 9H}
    play: [t1-t2]
    expect: {t1: "", f5: 0M 1M 2M, f6: 21M 20M}

  - name: a card in the cell blocks the suits, but not the trumps
    given: {f1: AC, t1: 2C 0M 9H}
    play: [t1-r1]
    expect: {t1: 2C, f5: 0M}
    illegal: [t1-f1]
    then:
      - {play: [r1-t2], expect: {f1: AC 2C}}

  - name: the first deal
    deal: 1
    expect:
      t1: 2C 6H 3M 9S 4D 5S 9D
      t2: QD 3C QC KH 5H QH
      t3: KC 15M 3H TH 4C 2H 9H
      t4: 8C 17M KD 7C 4H 16M 7D
      t5: 5M 0M JH 4M 5D JD 6C
      t6: ""
      t7: 18M 2M 2S TC 8S 3S 9M
      t8: 7M 19M 6M 21M TD TM 14M
      t9: 1M 3D 8M 9C 13M 7H 8H
      t10: 6S 8D 12M 20M JS JC 4S
      t11: 6D 11M KS TS QS 5C 7S
      f1: AC
      f2: AD 2D
      f3: AH
      f4: AS
      f5: ""
      f6: ""
      r1: ""

  - name: cards go home from the deal itself
    deal: 4
    expect:
      t1: 2D 7M 5S 5D QD
      t2: 4C JC QC TH 8H 2H 13M
      t3: 15M TM 9D QH TC KH 5C
      t4: 9C 16M 7H 18M 6S 3M 5H
      t5: 5M 14M JH KD 4D KC 8C
      t6: ""
      t7: 3H TS 6C 8M 8S 8D JD
      t8: 3S 7S JS 21M KS 9M 19M
      t9: 2M 17M 3C TD 1M 4H 11M
      t10: 3D 20M QS 9S 6H 7C 4S
      t11: 4M 6D 12M 7D 6M 9H
      f1: AC 2C
      f2: AD
      f3: AH
      f4: AS 2S
      f5: 0M
      f6: ""
      r1: ""

  - name: each foundation takes only the next card of its suit, and keeps it
    given: {f1: AC, f5: 0M..2M, f6: 21M..TM, t1: 3C, t2: 3H, t3: 9S, t4: 7M, t5: 2D, t9: 8C}
    illegal: [t1-f1, t5-f1, t2-f5, t4-f5, t3-f6, t4-f6, f1-r1, f5-r1, f6-r1]

  - name: the last trump, from any column, joins the rising pile
    given: {f5: 0M..8M, f6: 21M..TM, t11: 9M 5H}
    play: [t11-t1]
    expect: {f5: 0M..9M}

  - name: the one cell holds one card
    given: {t1: 5H, r1: 9C}
    illegal: [t1-r1]

  - name: there are two foundations for trumps, and one cell
    given: {t1: 21M, t2: 3C, t3: 5C, t4: 7C, t5: 9C, t6: JC, t7: KC, t8: 3D, t9: 5D, t10: 7D,
            t11: 9D}
    moves: [t1-f6, t1-r1, t2-r1, t3-r1, t4-r1, t5-r1, t6-r1, t7-r1, t8-r1, t9-r1, t10-r1, t11-r1]

  - name: the suits go home whichever column is uncovered
    given: {f1: AC, f2: AD, f3: AH, f4: AS, t7: 3S 2S 2H 2D 2C 9H}
    play: [t7-t1]
    expect: {t7: "", f1: AC 2C, f4: AS 2S 3S}
