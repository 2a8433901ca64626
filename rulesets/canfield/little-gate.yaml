format: 1
name: Little Gate
description: Four columns stand between two open reserves, the gateposts, and the taller post fills each space.
piles:
  tableau:
    count: 4
    deal: 1
    build: {order: down, colour: alternate}
    unit: {order: down, colour: alternate}
    after_leave:
      - fill: 1
        from: r2
        when:  # r2 has more cards than r1
          any:
            - all: [{some: r1, size: 0}, {some: r2, size: {min: 1}}]
            - all: [{some: r1, size: 1}, {some: r2, size: {min: 2}}]
            - all: [{some: r1, size: 2}, {some: r2, size: {min: 3}}]
            - all: [{some: r1, size: 3}, {some: r2, size: {min: 4}}]
            - all: [{some: r1, size: 4}, {some: r2, size: 5}]
      - {fill: 1, from: [r1, waste]}
  foundations: {take_back: true}
  reserve: {count: 2, deal: 5}
  stock: {}
layout: [stock waste . foundations, r1 . tableau . r2]
