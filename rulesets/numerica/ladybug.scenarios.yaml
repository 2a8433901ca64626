format: 1
ruleset: ladybug
scenarios:
  - name: a pile stays within ten, and its fourth card must make ten
    given: {t1: 8C, t2: 2C 3C JC, t3: 2D 4D QD, t4: TC 2H KH, waste: 4H, stock: <9S>}
    legal: [waste-t3, waste-t4]
    illegal: [waste-t1, waste-t2, deal]

  - name: seven piles of four win
    given: {
      t1: AC 9C JC QC, t2: 2C 8C KC JD, t3: 3C 7C QD KD, t4: 4C 6C JH QH, t5: 5C 5D KH JS,
      t6: AD 9D QS KS, t7: AH 2H 3H, waste: 4H}
    rest: stock
    won: false
    then:
      - {play: [waste-t7], won: true}
