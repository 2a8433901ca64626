format: 1
ruleset: laras-game
scenarios:
  - name: a card picks up the pile of its rank, and goes back under it with the next
    given: {t3: 9C AH 7D, t5: 8S, stock: <5D> <3S>}
    play: [deal]
    expect: {r1: 3S, r2: 9C, r3: AH, r4: 7D, t3: ""}
    then:
      - {play: [r3-f, deal], expect: {t3: 3S 9C 7D, r1: 5D, r2: 8S}}
