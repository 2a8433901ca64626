format: 1
ruleset: moving-left
scenarios:
  - name: columns slide left until one keeps face-down cards
    given: {t1: AC, t2: 9H 8S, t3: 5D, t4: <2C> <4H> QS JD, t5: 7C}
    play: [t1-f]
    expect: {t1: 9H 8S, t2: 5D, t3: QS JD, t4: <2C> 4H, t5: 7C}

  - name: a space further on is left as it is
    given: {t1: AC, t2: <4H> 8S, t4: KD, t6: KC}
    play: [t1-f]
    expect: {t1: 8S, t2: 4H, t3: "", t4: KD, t5: "", t6: KC}

  - name: all ten columns can slide
    given: {t1: AC, t2: 2C, t3: 3C, t4: 4C, t5: 5C, t6: 6C, t7: 7C, t8: 8C, t9: 9C, t10: TC}
    play: [t1-f]
    expect: {t1: 2C, t5: 6C, t9: TC, t10: ""}
