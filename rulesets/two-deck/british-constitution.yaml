format: 1
name: British Constitution
aliases: [Constitution]
description: Each card must rise through four rows, a row at a time, before it may join the foundations.
deck: {packs: 2, without: [Q, K]}
piles:
  council: {role: tableau, count: 8, deal: 1, build: &down {order: down, colour: alternate}, from: lords}
  lords: {role: tableau, count: 8, deal: 1, build: *down, from: commons}
  commons: {role: tableau, count: 8, deal: 1, build: *down, from: people}
  people: {role: tableau, count: 8, deal: 1, build: *down, from: waste, refill: waste}
  foundations: {start: A, from: council}
  stock: {}
  waste: {deal: 1}
after_move: {fill: 1, to: waste}
