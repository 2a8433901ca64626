format: 2
name: Well
description: Each suit goes down from the king twice over, fed by four reserves and by five heaps that grow fewer with each pass.
deck: {packs: 2}
piles:
  tableau:
    deal: [1, 1, 1, 1, 0]
    build: {order: up, suit: same, wrap: true}
    refill: own-arms
    each: [{}, {}, {}, {}, {empty: A}]
    fan: none
  foundations:
    count: 4
    suits: [C, S, H, D]
    empty: K
    build: {order: down, suit: same, wrap: true}
    capacity: 26
  arms: {role: reserve, count: 4, deal: 10, fan: none}
  heaps: {role: reserve, prefix: x, count: 5, deal: 1}
  stock:
    draw_steps: {do: deal-heaps}
    passes: 5
    redeal: [{gather: heaps}, {do: deal-heaps}]
layout: [stock . heaps, f4 . t2 . f1, r2, t1 r1 t5 r3 t3, r4, f2 . t4 . f3]
define:
  deal-heaps:
    says: deal one card to each heap that is in use
    note: >-
      All five heaps are in use in the first pass, the first four in the second, and so on down to
      one.
    steps:
      - {deal: 1, to: x1}
      - {deal: 1, to: x2, when: {pass: {max: 4}}}
      - {deal: 1, to: x3, when: {pass: {max: 3}}}
      - {deal: 1, to: x4, when: {pass: {max: 2}}}
      - {deal: 1, to: x5, when: {pass: 1}}
    translations:
      da:
        says: giv ét kort til hver hjælpebunke, der er i brug
        note: >-
          Alle fem hjælpebunker er i brug i første gennemløb, de første fire i andet og så videre
          ned til én.
      nb:
        says: del ut ett kort til hver hjelpebunke som er i bruk
        note: >-
          Alle fem hjelpebunkene er i bruk i første runde, de fire første i andre og så videre ned
          til én.
