format: 1
ruleset: kings-way
scenarios:
  - name: each ace set aside buys a card from the bottom of the waste, once
    given: {t1: KC 2H, waste: 5C 9D JS 7H, r1: AC AD}
    play: [deal]
    expect: {stock: <5C>, waste: JS 7H 9D}
    then:
      - {play: [deal], stuck: true}

  - name: the bare kings win
    given: {t1: KC, t2: KD, t3: KH, t4: KS, t5: KC, t6: KD, t7: KH, t8: KS 8H, waste: 7C}
    rest: stock
    won: false
    then:
      - {play: [t8-waste], won: true}
