format: 2
name: Dashavatara Circles
description: Mughal Circles with the ten suits of a Dashavatara pack, in thirty piles.
# PySolFC's page has 32 piles; it plays with 30.
extends: mughal-circles
deck: dashavatara
piles:
  tableau: {shape: [15, 15]}
