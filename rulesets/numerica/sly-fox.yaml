format: 1
name: Sly Fox
description: Colorado in which, once you start covering the heaps, you must lay twenty cards before playing from them again.
deck: {packs: 2}
counters: {laid: 0, begun: 0}
piles:
  tableau:
    shape: [5, 5, 5, 5]
    deal: 1
    build: any
    from: stock
    then: [{set: {begun: 1}}, {add: {laid: 1}}, {set: {laid: 0}, when: {counter: {laid: 20}}}]
    unit: {size: 1, when: {any: [{counter: {laid: 0}}, {empty: stock}]}}
    after_leave: {fill: 1, when: {counter: {begun: 0}}}
    fan: none
  foundations:
    suits: [C, C, S, S, H, H, D, D]
    shape: [2, 2, 2, 2]
    each: [&up {start: A}, &down {start: K, empty: K, build: {order: down, suit: same}},
           *up, *down, *up, *down, *up, *down]
  stock: {to: none, face: top, unit: single}
layout: [stock . tableau . foundations]
