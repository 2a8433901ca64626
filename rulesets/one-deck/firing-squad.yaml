format: 1
name: Firing Squad
description: Aces Up with one free cell, whose card can leave only for a space.
extends: aces-up
piles:
  cells: {count: 1}
  foundations: {from: tableau}
layout: [stock cells . tableau . foundations]
