format: 1
ruleset: sweet-sixteen
scenarios:
  - name: the game is won when the last card of the stock fills a space
    given: {t1: 5H, t2: 6C, stock: <KS>}
    won: false
    then: [{play: t1-t2, won: true}]
