format: 1
name: Flipper
description: Each of seven cells belongs to a column, whose top card lies face down for as long as the cell is in use.
piles:
  tableau:
    deal: [8, 7, 7, 8, 7, 7, 8]
    build: {order: down, colour: alternate}
    unit: {order: down, colour: alternate}
    turn_up: false
  foundations: {take_back: true}
  cells: {count: 7}
after_move:
  - {turn: down, in: tableau, where: {filled: own-cells}}
  - {turn: up, in: tableau, where: {empty: own-cells}}
layout: [foundations, cells, tableau]
