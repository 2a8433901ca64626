format: 1
name: Ninety-One
description: Move any top card to any of thirteen piles; when the thirteen top cards add up to 91, they are removed.
counters: {total: 0}
piles:
  tableau: {shape: [7, 6], deal: 4, build: any, fan: none}
  foundations: {count: 1, build: none, empty: none}
  tally: {role: aside}
after_move:
  times: 4                               # a removal may uncover another 91
  repeat:
    when: {filled: tableau}
    then:
      - {gather: tableau, count: 1, to: tally}
      - times: 13                        # add up the cards, each as a sum of powers of two
        repeat:
          - {add: {total: 1}, when: {some: tally, top: [A, 3, 5, 7, 9, J, K]}}
          - {add: {total: 2}, when: {some: tally, top: [2, 3, 6, 7, T, J]}}
          - {add: {total: 4}, when: {some: tally, top: [4..7, Q, K]}}
          - {add: {total: 8}, when: {some: tally, top: 8..K}}
          - rotate: tally
      - {gather: tally, to: foundations, take: bottom, when: {counter: {total: 91}}}
      - {deal: 1, from: tally, take: bottom, to: tableau}
      - set: {total: 0}
layout: [tableau, foundations tally]
