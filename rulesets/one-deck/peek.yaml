format: 1
name: Peek
description: Osmosis with the four reserve rows face up.
extends: osmosis
piles:
  tableau: {face: up}
