format: 1
ruleset: baroness
scenarios:
  - name: a reserve card may fill a space
    given: {r1: 3S, t2: 4C}
    play: [r1-t1]
    expect: {t1: 3S, r1: ""}

  - name: the last two cards go to the reserve
    given: {stock: <AC..7C>}
    play: [deal]
    expect: {t1: 7C, t5: 3C, r1: 2C, r2: AC}
