format: 1
scenarios:
  - name: amounts of cards, piles and counters add up to the score
    given: {t1: <AS> <2S> 3H, r1: 5H, waste: 2H 4S, points: 1000}
    score: 1101
  - name: a table gives more for each card of a streak, and its last entry goes on
    given: {t1: 4H 3H 2H AH, t2: AS, t3: 2S, health: 1}
    play: [t1-f1, t1-f1]
    expect: {points: 110, streak: 2, health: 4}
    won: false
    then:
      play: [t1-f1, t1-f1]
      expect: {points: 2000110, health: 8}
      won: true
      score: 2000167
  - name: a game is lost outright, and nothing may move
    given: {t1: 5S, t2: 2H, health: 4}
    play: [t1-f1]
    expect: {health: -1}
    lost: true
    then: {moves: []}
  - name: a lost game is not won
    given: {t1: 5S, points: 1000000, health: 0}
    won: false
  - name: one amount is compared with another
    given: {t1: 3S, t2: 2S 4S, t3: AS 5S 4H}
    legal: [t1-t2, t3-r1]
    illegal: [t1-t3]
  - name: a step knows how deep the move reached, and the number of its pile
    given: {t1: 3S 2H, t3: 4S}
    play: [t1-t3x2]
    expect: {points: 6}
  - name: an amount is kept within bounds
    given: {t1: 5S, t2: 4S, t3: AS, f1: 5H}
    legal: [t1-r1]
    illegal: [t2-r1]
  - name: the lower bound holds too
    given: {t1: 2S, t3: AS}
    legal: [t1-r1]
    illegal: [t3-r1]
  - name: a card is held to the one at its own level in another pile
    given: {t1: 3S, t2: 4S, r2: 2S, f1: 2H 3H 4H}
    legal: [t1-r2]
    illegal: [t2-r2]
  - name: the pass is an amount
    given: {stock: <AS>, pass: 2}
    illegal: [deal]
