format: 1
ruleset: sample-1.yaml
scenarios:
  - name: the deal
    deal: 7
    shape: {t1..t2: [1 down 1 up, 3], foundations: 0, stock: 15 down}

  - name: building
    given: {t1: <6C> 4H 3S, t2: 5♠, t3: 5D, pass: 2}
    legal: [t1-t2x2]
    illegal:
      - deal
      - {move: t1-t3x2, reason: same colour, rule: tableau.build}
    moves: [t1-t2x2]
    play: [t1-t2x2]
    expect: {t1: 6C, t2: 5S 4H 3S, pass: 2}

  - name: the win
    given: {f1: AC..6C, f2: AD..6D, f3: AH..6H, f4: AS..5S}
    rest: stock
    won: false
    then:
      - {play: deal waste-f, won: true, stuck: false, score: 120}
