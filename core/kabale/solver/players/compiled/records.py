"""The flat form of what a player knows of a game, of a look ahead, and of a game under way."""

from __future__ import annotations

from kabale.native.memory import Bytes, Ints, Record
from kabale.native.records import Board

# What the compiled function is asked to do.
SIT, SIZE_UP, EXPLORE, TRY_SAMPLE, SPELL, FOLLOW, PLAY_CASUALLY, PLAY_AT_RANDOM = range(8)

# The marks on a planner's board. The engine sets 1 on any card that it turns.
UNSEEN, JUST_TURNED, KNOWN = range(3)

LONGEST_LINE = 250
FILLING = 300
NODE_BITS = 20
NO_COST = 1 << 40  # above every cost
POINT_BITS = 8  # `Tactics.point` is a fraction with so many bits


class Weights(Record):
    """What each feature of a pile costs. `weights` says what they mean."""

    filled: int
    card: int
    square: int
    hidden: int
    deep: int
    burden: int
    early: int
    disorder: int
    blocker: int
    broken: int
    stray: int
    smothering: int
    buried: int
    unjoined: int
    reads_cards: int


class PileTactics(Record):
    like: int  # the first pile that is like it
    builds: Bytes
    joins: Bytes  # the runs that are worth making
    is_twin: int  # see `twin_columns`
    is_safe: int  # a bit for each phase in which a safe move may leave it
    is_column: int
    is_supply: int  # a stock or a waste


class Tactics(Record):
    """What the tables say about playing well. Sets of cards are sketches."""

    piles: PileTactics
    foundations: Ints
    counters: Ints  # those that tell two tables apart
    copies: Ints  # by card
    deal: int  # its word, or 0
    pack: int
    stock: int  # -1 unless dealing can wait, and goes round for ever
    waste: int
    draw: int
    lower: Ints  # by card: those that go home sooner,
    earlier: Ints  # those that must be home before it,
    parents: Ints  # those that it can be built on,
    haste: Ints  # and how long before the last card it goes home
    needs: Ints  # two for each card, of which one must be home to make it safe; or null
    point: int  # what a point of the score is worth, or 0


class Note(Record):
    """What a planner has worked out about one pile."""

    cost: int
    print: int
    unseen: int


class Node(Record):
    """A position, as a move from its parent. Once expanded it has notes, and then its cards."""

    parent: Node
    move: int
    depth: int
    notes: Note


class Leaf(Record):
    """A line that ends by showing something new. Each `group` keeps only its best."""

    node: Node
    value: int
    group: int
    line: Ints
    length: int
    print: int  # of the table that the line leaves
    is_out: int  # the samples have shown it to be worse than another
    outcome: int  # in the last sample


class Planner(Record):
    """A best-first search, on a board that holds nothing but what the player knows or supposes."""

    board: Board
    tactics: Tactics
    weights: Weights  # by pile
    goal: int
    passes: int
    step: int
    dealing: int
    winning: int
    filling: int  # the cost of a space, while the player wants to deal and may not
    noise: int
    salt: int
    forgets: int  # no face-down card is known
    shown: Ints  # the tables and moves to avoid, or null
    enough_tries: int  # it stops here if it has found a leaf
    most_tries: int
    most_depth: int

    seed: int
    reaches: int  # any card that dealing can bring to the top is one move away
    notes: Note
    cost: int
    print: int
    is_won: int
    moves: Ints
    is_forced: int
    tally: Ints  # by card
    pool: Bytes

    nodes: Node
    queue: Ints
    slots: Ints
    room: Bytes
    packed_size: int
    first_cost: int
    lowest_cost: int
    best: Node
    best_value: int
    best_wins: int
    leaves: Leaf
    leaf_count: int


class Seat(Record):
    """One game, and its player."""

    board: Board  # the real cards, of which a planner gets only what shows
    planner: Planner
    sampler: Planner  # it plays one guess at the unseen cards, and sees them all
    moves: Ints
    line: Ints
    spare_line: Ints
    length: int
    postpones: int
    unseen: int
    shown: Ints
    log: Ints
    played: int
    choices: int
    lowest_cost: int
    fewest_unseen: int
    idle: int
    patience: int
    is_won: int
    score: int
    distance: int
