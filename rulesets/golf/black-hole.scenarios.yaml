format: 1
ruleset: black-hole
scenarios:
  - name: seventeen open fans of three lie round the ace of spades
    deal: 1
    expect: {f1: AS}
    shape: {tableau: 3 up}

  - name: the hole takes a rank up or down, and turns the corner
    given: {f1: AS, t1: KH, t2: 2D, t3: AH, t4: 3C}
    moves: [t1-f1, t2-f1]

  - name: a buried card is out of reach, and nothing moves between fans
    given: {f1: AS, t1: 2H 7D, t2: 8D}
    stuck: true

  - name: swallowing the last card wins
    given: {f1: 5D, t1: 5H 4S}
    rest: f1
    play: [t1-f1]
    won: false
    then:
      - {play: [t1-f1], won: true}
