format: 1
name: Nestor
description: Pair off cards of equal rank from eight open columns, none of which holds a rank twice.
tags: classic
piles:
  tableau: {count: 8, empty: none, pair: {order: same}}
  reserve: {count: 4, prefix: t, pair: {order: same}}
  foundations: {count: 1, empty: none, build: none}
after_deal:
  - repeat:
      when: {some: tableau, size: {max: 5}}  # the last cards may not fit, and then we start again
      then:
        - {gather: tableau}
        - {shuffle: stock}
        - {deal: 6, to: tableau, cards: {not: {follows: {order: same, pile: self, at: anywhere}}}}
  - {deal: 1, to: reserve}
layout: [reserve . foundations, tableau]
