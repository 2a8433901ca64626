format: 1
ruleset: calculation
scenarios:
  - name: four foundations are started, and the heaps are empty
    deal: 1
    shape: {foundations: 1 up, tableau: 0, stock: 48 down}

  - name: each foundation has its own step, and ignores suit
    given: {f1: AC, f2: 2C, f3: 3C, f4: 4C, t1: 2H, t2: 4D, t3: 6S, t4: 8H}
    moves: [t1-f1, t2-f2, t3-f3, t4-f4]

  - name: counting goes on past the king
    given: {f3: 3C 6C 9C QC, f4: 4D 8D QD, t1: 2H, t2: 3S}
    moves: [t1-f3, t2-f4]

  - name: a drawn card must be placed before the next, and then stays on its heap
    given: {t1: 5D, waste: KH, stock: <9S>}
    moves: [waste-t1, waste-t2, waste-t3, waste-t4]
    play: [waste-t1]
    then:
      - moves: [deal]

  - name: a foundation ends with its king
    given: {f1: AC..KC, t1: AH}
    stuck: true

  - name: the fourth king wins
    given:
      f1: AC..KC
      f2: 2D 4D 6D 8D TD QD AD 3D 5D 7D 9D JD KD
      f3: 3H 6H 9H QH 2H 5H 8H JH AH 4H 7H TH KH
      f4: 4S 8S QS 3S 7S JS 2S 6S TS AS 5S 9S
      t1: KS
    won: false
    then:
      - {play: [t1-f4], won: true}
