format: 2
name: Flamboyant
description: Seventeen cards each hide two more, spaces stay empty, and one last pile takes a king.
piles:
  tableau:
    shape: [[0, 0], [1, 0], [0.5, 0.2], [2.5, 0], [3.5, 0], [3, 0.2], [5, 0], [6, 0], [5.5, 0.2],
            [7.5, 0], [8.5, 0], [8, 0.2], [10, 0], [11, 0], [10.5, 0.2], [12.5, 0], [13.5, 0], [13, 0.2],
            [0, 1.2], [1, 1.2], [0.5, 1.4], [2.5, 1.2], [3.5, 1.2], [3, 1.4], [5, 1.2], [6, 1.2], [5.5, 1.4],
            [7.5, 1.2], [8.5, 1.2], [8, 1.4], [10, 1.2], [11, 1.2], [10.5, 1.4], [12.5, 1.2], [13.5, 1.2], [13, 1.4],
            [0, 2.4], [1, 2.4], [0.5, 2.6], [2.5, 2.4], [3.5, 2.4], [3, 2.6], [5, 2.4], [6, 2.4], [5.5, 2.6],
            [7.5, 2.4], [8.5, 2.4], [8, 2.6], [10, 2.4], [11, 2.4], [10.5, 2.6]]
    deal: 1
    build: &down {order: down, colour: alternate}
    unit: *down
    empty: none
    each: [&l {face: down, covered_by: self+2}, &r {face: down, covered_by: next}, {},
           *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {},
           *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}, *l, *r, {}]
  last: {role: tableau, count: 1, deal: 1, build: *down, unit: *down, empty: K}
  foundations: {take_back: true}
layout: [foundations . last, t1..t51]
