format: 1
name: Carcassonne
description: Build up or down in eight deep columns, beside a tower of sixteen overlapping cards, with no stock.
deck: {packs: 2}
piles:
  tableau: {count: 8, start: [A, A, A, A, K, K, K, K], build: {order: either}, empty: none}
  reserve: {shape: [1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1], deal: 1, covered_by: below}
  aces: {role: foundations, count: 4, suits: [C, S, H, D], start: A, take_back: true}
  kings:
    role: foundations
    count: 4
    suits: [C, S, H, D]
    start: K
    empty: K
    build: {order: down, suit: same}
    take_back: true
after_deal:
  repeat: [{deal: 1, to: tableau}, {repeat: {play: tableau}}]
layout: [aces . kings, t1..t4 . reserve . t5..t8]
