format: 1
name: Retinue
description: Kings with the aces already home, in which the free cells limit the length of a run.
extends: kings
piles:
  tableau:
    unit: {order: down, colour: alternate, limit: supermove}
  foundations: {start: A}
