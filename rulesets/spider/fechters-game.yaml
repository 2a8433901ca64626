format: 1
name: Fechter's Game
description: A Spider of alternating colours in which the deal skips each column that ends in a run from a king.
deck: {packs: 2}
piles:
  tableau:
    count: 12
    deal: 4
    face: alternate
    build: {order: down, colour: alternate}
    unit: {order: down, colour: alternate}
    empty: K
  foundations: {empty: K, build: none, size: 13, run: {order: down, colour: alternate}}
  lifted: {role: aside, count: 12}
  stock:
    draw_steps:                          # lift each top run to see how it starts, and put it back
      - {deal: 1, from: own-tableau, to: lifted}
      - repeat:
          deal: 1
          from: own-tableau
          to: lifted
          where: {some: own-tableau, top: {follows: {order: up, colour: alternate, pile: own-lifted}}}
      - {deal: 1, to: lifted, under: true, where: {not: {top: K}}}
      - {deal: all, from: own-lifted, to: tableau}
layout: [stock . . . foundations, tableau]
