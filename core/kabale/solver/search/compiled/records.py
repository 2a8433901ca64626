"""The flat form of a plan for searching a game, and of a search under way."""

from __future__ import annotations

from kabale.native.memory import Bytes, Ints, Record
from kabale.native.moves import CARDS_BITS, MOVE_BITS, PILE_BITS
from kabale.native.records import Board

# How much of a pile tells two positions apart.
ALL_CARDS, TOP_CARD, RUN_AS_SET, WHOLE_STOCK, NO_CARDS = range(5)

# What a pile's cards count for in a balance.
SPARE, TO_BE_PLAYED, SUNK = range(3)

# What the compiled function is asked to do, and what it answers.
SEARCH, REHASH, TRACE, LIST_MOVES, MAKE_MOVE = range(5)
PAUSED, WON, EXHAUSTED, OUT_OF_STATES, NEEDS_ROOM, NEEDS_SLOTS, ENDLESS = range(7)

# The search's moves are the engine's words, with notes in the spare bits. A move of cards may say
# to which pile (plus 1) the card that it uncovers then goes, and how many deals come first.
THEN_AT, DEALS_AT, DEALS_FIELD = CARDS_BITS, CARDS_BITS + PILE_BITS, (1 << 12) - 1
CARDS_FIELD = (1 << CARDS_BITS) - 1
EXPANDED = 1 << MOVE_BITS

# An estimate is one word with a lane for each queue, and a last lane that measures progress.
QUEUES, LANE_BITS = 3, 16
LANE = (1 << LANE_BITS) - 1
LEVELS, PAGE_BITS = 512, 6
PAGE = 1 << PAGE_BITS  # a level has so many pages of so many buckets, each made when first needed
BUCKETS = PAGE * PAGE
ONE_LEVEL, BY_DEPTH, BY_PROGRESS = range(3)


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
    deal: int  # the number of the action that they stand in for, or -1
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


class Scout(Record):
    """Tries moves on a board as the plan allows, and holds what it notes on the way."""

    board: Board
    plan: Plan
    prints: Ints  # what each pile adds to `print`
    print: int
    phase: int
    has_space: Ints  # by the first of some like piles: whether an empty one has been met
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
    scout: Scout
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
