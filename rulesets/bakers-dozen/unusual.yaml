format: 1
name: Unusual
description: Cruel with two packs in twenty-four piles.
extends: cruel
deck: {packs: 2}
piles:
  tableau: {count: 24}
  stock:
    redeal:
      - {gather: tableau}
      - {deal: 4, packet: 4, to: tableau, take: bottom, under: true}
      # Aces taken back leave cards over. For each, one more pile from the left gets a fifth card.
      - repeat:
          - {deal: 1, to: t24}
          - deal: 1
            to: t23..t1
            from: next
            take: bottom
            where: {all: [{size: 4}, {some: next, size: 5}]}
