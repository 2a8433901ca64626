format: 1
ruleset: matriarchy
scenarios:
  - name: a draw that runs out of cards goes on from the turned waste
    given: {stock: <5C>, waste: 7D 8D 9D TD, pass: 2}
    play: [deal]
    expect: {waste: 7D 8D, stock: <5C> <TD> <9D>, pass: 3}

  - name: there is no twelfth pass until a queen and her king have thirteen cards
    given: {t1: KC AC..4C, t9: QC..6C, waste: 9D 8D 5C, pass: 11}
    illegal: [deal]
    then:
      - {play: [waste-t9]}
      - {legal: [deal]}

  - name: an empty stock and waste win
    given: {t9: QC, waste: JC}
    won: false
    then:
      - {play: [waste-t9], won: true}

  - name: an empty waste does not win while the stock has a card
    given: {t9: QC, stock: <JC>}
    won: false
