format: 1
ruleset: eiffel-tower
scenarios:
  - name: an empty stock and waste win
    given: {t1: 6C, waste: 8H}
    rest: t2
    won: false
    then:
      - {play: [waste-t1], won: true}

  - name: an empty waste does not win while the stock has a card
    given: {t1: 7C, stock: <8H>}
    rest: t2
    won: false
