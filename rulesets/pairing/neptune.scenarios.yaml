format: 1
ruleset: neptune
scenarios:
  - name: the game is won when the stock runs out, whatever is left on the table
    given: {t1: 5H, t2: 6C, t3: KD, t4: AS, stock: <9S> <9D>}
    won: false
    moves: [t1-t2, t2-t1]
    then: [{play: t1-t2, won: true}]
