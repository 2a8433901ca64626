format: 1
ruleset: three-peaks
scenarios:
  - name: only the bottom row of ten is dealt face up
    deal: 1
    shape: {t1..t18: 1 down, t19..t28: 1 up, waste: 1 up, stock: 23 down}

  - name: a card turns up once both cards over it are gone
    given: {t10: <9S>, t19: 5H, t20: 6D, waste: 4C}
    play: [t19-waste]
    expect: {t10: <9S>}
    then:
      - {play: [t20-waste], expect: {t10: 9S}}

  - name: a run turns the corner both ways
    given: {t19: AH, t20: KD, t21: 2C, t22: 5S, waste: KS}
    moves: [t19-waste]
    play: [t19-waste]
    then:
      - moves: [t20-waste, t21-waste]

  - name: the stock is dealt once
    given: {t1: 2H, stock: <9D>, waste: 7C}
    play: [deal]
    stuck: true

  - name: clearing the last peak wins, with cards still in the stock
    given: {t3: 8H, waste: 7C}
    rest: stock
    won: false
    then:
      - {play: [t3-waste], won: true}
