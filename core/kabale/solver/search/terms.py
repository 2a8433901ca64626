"""The numbers by which a style tells the compiled search how to go about it."""

# What sorts the positions of a queue into levels.
ONE_LEVEL, BY_DEPTH, BY_PROGRESS, BY_STOCK = range(4)

# A probe's habits, a bit for each: it takes no card back from a foundation, splits no run but to
# free a card that can go home, or sends every card home at once. These can lose a win, so a search
# that has any of them proves nothing by running dry.
KEEPS_HOME, KEEPS_RUNS, HURRIES_HOME = 1, 2, 4
