format: 1
ruleset: bastille-day
scenarios:
  - name: the kings lie on four other cards in the Bastille
    deal: 1
    shape: {r1: 12 down, r2: 9 up, t1: 3 down 1 up, stock: 51 down}
    illegal: [free]

  - name: once the reserve has been emptied, the Bastille stays open
    given: {r1: <2C..5C> <KC> <KC> <KD> <KD> <KH> <KH> <KS> <KS>, r2: AC}
    illegal: [free]
    then:
      - {play: [r2-f, free, free], expect: {r2: KS KS}}
