"""The flat form of a rule set, of a plan for searching it, and of a search under way.

A card is a signed byte, as in the kernel: its kind, or `~kind` face down. A table of cards is
indexed by either, and a relation by `onto * CARD_SPAN + card`. A *sketch* is a set of cards with
bit `kind % 64` for each, so it may hold too many but never too few.
"""

from __future__ import annotations

from kabale.native.memory import Bytes, Ints, Record

MAX_KINDS = 128
CARD_SPAN = 2 * MAX_KINDS
CHUNK = 16  # cards are copied this many at a time, so every buffer has that much to spare

# A test is the address of its first instruction, or one of these answers. Steps end at NO.
NO, YES = 0, 1

CARD, FOLLOWS, SIZE, WORTH, RUN, TOP_RUN, COUNTER, CAN_PLAY, PICK, NEXT_CARD = range(10)
CLEAR, BUMP, TALLY = range(10, 13)
TRANSFER, PLAY, TURN, SHUFFLE, CLOSE_UP, SET, ADD, SET_BASE, BRANCH, LOOP, ROUND = range(13, 24)

# How much of a pile tells two positions apart.
ALL_CARDS, TOP_CARD, RUN_AS_SET, WHOLE_STOCK, NO_CARDS = range(5)

# What a pile's cards count for in a balance.
SPARE, TO_BE_PLAYED, SUNK = range(3)

# What the compiled function is asked to do, and what it answers.
SEARCH, REHASH, TRACE, LIST_MOVES, MAKE_MOVE, VERSION = range(6)
PAUSED, WON, EXHAUSTED, OUT_OF_STATES, NEEDS_ROOM, NEEDS_SLOTS, ENDLESS = range(7)

# A move is one word: source, target, size, the pile (plus 1) that the uncovered card then goes
# to, and the number of deals that come first, in fields of this many bits.
MOVE_BITS = 12
MOVE_FIELD = (1 << MOVE_BITS) - 1
ONE_DEAL = 1 << 4 * MOVE_BITS
EXPANDED = 1 << 5 * MOVE_BITS

# An estimate is one word with a lane for each queue, and a last lane that measures progress.
QUEUES, LANE_BITS = 3, 16
LANE = (1 << LANE_BITS) - 1
LEVELS, PAGE_BITS = 512, 6
PAGE = 1 << PAGE_BITS  # a level has so many pages of so many buckets, each made when first needed
BUCKETS = PAGE * PAGE
ONE_LEVEL, BY_DEPTH, BY_PROGRESS = range(3)


class Instruction(Record):
    """A test goes on at `yes` or `no`. A step goes on at `yes`, unless it branches."""

    op: int
    yes: int
    no: int
    subject: int  # the register that holds the card in question, or 0 for the one given
    register: int
    pile: int
    piles: Ints
    targets: Ints
    table: Bytes
    values: Ints  # by card
    least: int
    most: int
    mode: int  # a place, a face, or a flag of the test
    test: int
    from_bottom: int
    under: int


class Lift(Record):
    least: int
    most: int
    run: Bytes
    hidden: int
    whole: int
    keep: int
    targets: Bytes
    when: int
    limit: Ints  # by free cells, then by spaces
    least_room: int
    cells: Ints
    spaces: Ints
    units: Bytes


class Accept(Record):
    sources: Bytes
    least: int
    most: int
    empty: int
    build: Bytes
    run: Bytes
    when: int  # the pile's `only` too
    landing: int
    discard: int
    then: int


class Pile(Record):
    capacity: int
    lifts: Lift
    accepts: Accept
    covered_by: Ints
    turns_up: int
    after_leave: int
    wants: Ints  # by top card, a sketch of the lead cards that it might take
    wants_empty: int
    longest: int  # no unit is longer
    longest_taken: int
    joins: Bytes  # every unit keeps this relation
    targets: Ints  # no other pile takes its cards


class Deal(Record):
    when: int
    steps: int


class Goal(Record):
    """One part of the win: the test must give the answer. A size, if it has `piles`."""

    test: int
    answer: int
    piles: Ints
    least: int
    most: int


class Game(Record):
    piles: Pile
    deals: Deal
    goals: Goal
    after_move: int
    counters: Ints  # those that can change
    heights: Ints  # of each card's rank, or -1


class Weights(Record):
    """What each feature of a pile adds to the estimate. `guide` says what they mean."""

    card: int
    filled: int
    square: int
    hidden: int
    disorder: int
    stray: int
    blocker: int
    broken: int
    unjoined: int
    smothering: int
    digging: int
    reads_cards: int


class PilePlan(Record):
    like: Ints  # the first pile that is like it: while deals may come, and after
    seeds: Ints  # of its fingerprint, likewise
    identity: int
    top_keys: Bytes
    weights: Weights
    builds: Bytes
    joins: Bytes  # the runs that are worth making
    is_place: int
    is_safe: int  # a bit for each phase in which a safe move may leave it
    duty: int
    refills: Ints


class Need(Record):
    """So many foundations must have this card at this height."""

    card: int
    height: int
    copies: int


class Needs(Record):
    either: Need
    other: Need


class Balance(Record):
    """Places in `Board.census`. If their running sum is ever negative, the game is lost."""

    terms: Ints


class Plan(Record):
    piles: PilePlan
    last_stock: int  # the pile whose running out ends the deals, or -1
    foundations: Ints
    needs: Needs  # by card
    balances: Balance
    stock: int  # -1 without stock shortcuts
    waste: int
    draw: int
    passes: int  # 0 is unlimited
    lower: Ints  # by card, sketches: those that go home sooner,
    earlier: Ints  # those that must be home before it,
    parents: Ints  # and those that it can be built on
    goal_weight: int
    cramped_weight: int
    tight_weight: int
    passes_weight: int
    depth_weight: int


class Board(Record):
    """The position being worked on. It remembers each pile that it changes, to put it back."""

    game: Game
    plan: Plan
    stride: int
    cards: Bytes
    sizes: Ints
    counters: Ints
    kept_cards: Bytes
    kept_sizes: Ints  # plus 1, and 0 for a pile that is untouched
    kept_counters: Ints
    touched: Ints
    touches: int
    registers: Ints
    changes: int
    is_endless: int
    turns_everywhere: int  # a card may be due to turn up in a pile that no move has touched
    prints: Ints  # what each pile adds to `print`
    print: int
    phase: int
    wants: Ints
    marks: Ints
    census: Ints  # by card: how many could be built on; then, negated, how many must be played
    moves: Ints
    keys: Ints
    log: Ints
    logged: int


class Parent(Record):
    """A position that has children. Its packed cards follow the record."""

    node: int
    depth: int


class Node(Record):
    """A position, as a move from its parent. A link for each queue follows the record."""

    parent: Parent
    move: int


class Level(Record):
    pages: Ints  # a bucket has the newest node with its score
    lowest: int
    waiting: int


class Queue(Record):
    levels: Level
    contour: int
    turn: int  # expansions in each of its turns
    scale: int
    first: int
    last: int
    cursor: int


class Search(Record):
    board: Board
    queues: Queue
    queue: int
    turn_left: int
    node: int  # the one being expanded, or the win
    slots: Ints
    slot_bits: int
    old_slots: Ints
    free: int
    end: int
    reserve: int  # the most memory that one more position can take
    states: int
    most_states: int
    trace: Ints
