format: 1
ruleset: up-and-up
scenarios:
  - name: the game is won when the last card of the stock is played
    given: {t1: KH, stock: AS}
    won: false
    then: [{play: stock-t1, won: true}]
