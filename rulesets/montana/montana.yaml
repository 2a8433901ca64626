format: 1
name: Montana
aliases: [Gaps]
description: Slide cards into the gaps left by the aces until each row is one suit from two to king.
piles:
  tableau:
    shape: [13, 13, 13, 13]
    deal: 1
    capacity: 1
    empty: {follows: {order: up, suit: same, pile: left}}
    also: {empty: 2, when: {not: {exists: left}}}
  aside: {}
  stock:
    to: none
    passes: 3
    redeal:
      - gather: tableau
        where: &out-of-place
          not:
            any:
              - top: {follows: {order: up, suit: same, pile: left}}
              - {top: 2, not: {exists: left}}
      - shuffle: stock
      - {fill: 1, to: t52..t1, where: {some: left, size: 0}}
after_deal: {gather: tableau, cards: A, to: aside}
win: {none: tableau, all: [{size: 1}, *out-of-place]}
