format: 1
name: Cruel
description: Build down by suit in twelve piles, which you may gather and deal again in fours without shuffling.
piles:
  tableau: {count: 12, deal: 4, build: {order: down, suit: same}, empty: none}
  foundations: {start: A, take_back: true}
  stock:
    to: none
    passes: unlimited
    redeal:
      - {gather: tableau}
      - {deal: 4, packet: 4, to: tableau, take: bottom, under: true}
