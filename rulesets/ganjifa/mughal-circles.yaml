format: 2
name: Mughal Circles
description: Twenty-four open piles of Mughal cards are built down by suit, a card at a time, with two cells.
deck: mughal
piles:
  tableau: {shape: [12, 12], deal: 4, build: {order: down, suit: same}}
  foundations: {}
  cells: {count: 2}
