format: 1
name: Black Hole
description: Play seventeen fans of three onto the ace of spades, a rank up or down at a time.
piles:
  tableau: {count: 17, deal: 3, empty: none}
  foundations:
    count: 1
    start: AS
    build: {order: either, wrap: true}
