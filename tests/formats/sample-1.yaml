format: 1
name: Sample
description: The game that the sample scenarios, pins and traces are about.
deck: {ranks: [A, 2, 3, 4, 5, 6]}
piles:
  tableau:
    deal: [2, 3, 4]
    face: top
    build: {order: down, colour: alternate}
    unit: {order: down, colour: alternate}
  foundations: {}
  stock:
    passes: 2
    redeal: [{gather: waste}, {shuffle: stock}]
score: {cards: {foundations: 5}}
