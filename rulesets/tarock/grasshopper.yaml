format: 2
name: Grasshopper
description: Work off a reserve of fourteen tarock cards through five columns, and a sixth that only trumps may enter.
deck: tarock
piles:
  trumps:
    role: tableau
    count: 1
    build: {order: down, cards: trumps}
    unit: any
    empty: trumps
    after_leave: {when: {all: [{empty: self}, {some: reserve, top: trumps}]}, deal: 1, from: reserve}
  tableau:
    count: 5
    deal: 1
    build: [{order: down, colour: alternate}, {order: down, cards: trumps}]
    unit: any
    refill: reserve
  foundations: {take_back: true}
  reserve: {deal: 14, face: top}
  stock: {passes: 2}
layout: [stock waste . foundations, reserve . trumps . tableau]
