format: 1
name: Double Nestor
description: Nestor with two packs, dealt to ten columns of ten different ranks.
extends: nestor
deck: {packs: 2}
piles:
  tableau: {count: 10}
after_deal:
  - repeat:
      when: {some: tableau, size: {max: 9}}  # the last cards may not fit, and then we start again
      then:
        - {gather: tableau}
        - {shuffle: stock}
        - {deal: 10, to: tableau, cards: {not: {follows: {order: same, pile: self, at: anywhere}}}}
  - {deal: 1, to: reserve}
