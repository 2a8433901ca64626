"""The limits that the core and the search on the kernel both keep. This imports nothing."""

DEAD_END_POSITIONS, FINISHING_POSITIONS = 500, 4000
PROBE = 25_000  # the states of a first probe, by which the other turns of a hunt are measured

WINDOW = 512  # a hint looks back at least so many moves, and under twice as many
MOST_REPEATS = 2  # of a position in one plan, and of a plan's last move from one table
IDLE_SHUFFLES = 6  # in a row, without coming nearer to a win or scoring

MOST_MOVES = 5000  # in one playout
LONGEST_LINE = 250  # of a look ahead
TRIALS = 192  # on guesses at the unseen cards, for one decision of the expert's
PLAN_STATES = 100_000  # the solver's, for one plan of the expert's with one pack
FILLING = 1200  # the cost of a space, while a player wants to deal and may not

CASUAL_DEPTH, CASUAL_TRIES = 3, 150
PATIENCE, RANDOM_PATIENCE = 16, 200  # how many plans of those two in a row may gain nothing
SHUFFLE_IMPATIENCE = 4  # a shuffle counts as so many
CARELESSNESS = 64  # the range of a rater's error in judging a table, beside the weights
WHIM = 8  # and that of a player with a seed, which is just enough to part two of them
