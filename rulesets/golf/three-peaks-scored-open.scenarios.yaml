format: 1
scenarios:
  - name: the game is won when the peaks are gone
    given: {t1: 5C, waste: 4C, stock: <KS>}
    won: false
    then: {play: [t1-waste], won: true, score: 6}
