format: 1
ruleset: relaxed-clock
scenarios:
  - name: after the fourth king one card may be drawn, once
    given: {t1: AC AD AH <2C>, t2: 2D 2H 2S <AS>, t3: 3C 3D 3H <3S>, t13: KC KD KH KS}
    moves: ["draw:t1", "draw:t2", "draw:t3"]
    play: ["draw:t1", t13-t2, t13-t1]
    expect: {t1: AC AD AH AS, t2: 2D 2H 2S 2C}
    stuck: true

  - name: every card at its hour wins
    given: {
      t1: AC AD AH <KS>, t2: 2C 2D 2H 2S, t3: 3C 3D 3H 3S, t4: 4C 4D 4H 4S, t5: 5C 5D 5H 5S,
      t6: 6C 6D 6H 6S, t7: 7C 7D 7H 7S, t8: 8C 8D 8H 8S, t9: 9C 9D 9H 9S, t10: TC TD TH TS,
      t11: JC JD JH JS, t12: QC QD QH QS, t13: KC KD KH AS}
    won: false
    then:
      - {play: [t13-t1], won: true}

  - name: four kings do not win while a card is face down
    given: {
      t1: AC AD AH <AS>, t2: 2C 2D 2H 2S, t3: 3C 3D 3H 3S, t4: 4C 4D 4H 4S, t5: 5C 5D 5H 5S,
      t6: 6C 6D 6H 6S, t7: 7C 7D 7H 7S, t8: 8C 8D 8H 8S, t9: 9C 9D 9H 9S, t10: TC TD TH TS,
      t11: JC JD JH JS, t12: QC QD QH QS, t13: KC KD KH KS}
    won: false
