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
SEARCH, REHASH, TRACE, PACK_START, TIDY, LIST_MOVES, MAKE_MOVE = range(7)
PAUSED, WON, EXHAUSTED, OUT_OF_STATES, NEEDS_ROOM, NEEDS_SLOTS, ENDLESS = range(7)

# What a search looks for.
ANY_WIN, SHORT_WIN, BEST_SCORE = range(3)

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
COUNTS = 256
MIDDLE_WORTH = 2000  # what the first position's score adds to an estimate; a better one adds less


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
    is_home: int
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


class Pairs(Record):
    """`kernel.analysis.partners.Pairing`, flat."""

    piles: Ints  # those that can hold a partner
    emptied: Bytes  # by pile
    needy: Bytes  # by card
    partners: Ints  # by card, the address of a list of cards
    apart: Bytes  # by two piles


class Suitor(Record):
    """One card in the search for a matching."""

    pile: int
    card: int
    next_alike: int  # this and the next four are addresses of others, or 0
    partner: int
    taken_by: int
    asked_by: int
    next_waiting: int
    asked_for: int  # the card for whose sake it was last asked


class Route(Record):
    """What `kernel.analysis.routes.Routes` says of one pile, flat."""

    is_emptied: int
    is_unsettled: int
    feeds: Ints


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
    pairs: Pairs  # these two are null where they could prove nothing
    routes: Route
    heaps: Ints  # up to 64 piles whose cards must come off in order,
    pools: Ints  # and those whose cards will all come by
    habits: int
    stride: int  # no move brings the win nearer by more
    has_score: int
    is_quiet: int  # a move of cards just puts them on top of its target
    goal_weight: int
    repeat_weight: int
    stale_weight: int
    lifted_weight: int
    digs_weight: int
    strain_weight: int
    worth_weight: int
    cramped_weight: int
    tight_weight: int
    passes_weight: int
    depth_weight: int


class Reading(Record):
    """What the estimate last made of a pile."""

    key: int
    estimate: int
    outline: int


class Scout(Record):
    """Tries moves on a board as the plan allows, and holds what it notes on the way."""

    board: Board
    plan: Plan
    prints: Ints  # what each pile adds to `print`
    print: int
    phase: int
    has_space: Ints  # by the first of some like piles: whether an empty one has been met
    census: Ints  # by card: how many could be built on; then, negated, how many must be played
    readings: Reading  # by pile
    outline: int  # of the position last estimated
    openings: Ints  # by the first card of any foundation, then by foundation: what it starts with
    heights: Ints  # these three are by pile, and `counts` has `COUNTS`: room for any one function
    sketches: Ints
    visitors: Ints
    counts: Ints
    suitors: Suitor
    moves: Ints
    keys: Ints
    log: Ints
    logged: int


class Parent(Record):
    """A position that has children. Its packed cards follow the record."""

    node: int
    depth: int  # in moves when the aim is a short win, and otherwise in steps of the search
    stage: int  # its level in a queue by stock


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


class Line(Record):
    """A sequence of plain moves that is being tidied."""

    start: Bytes  # the first position, packed
    moves: Ints  # 0 for one that has been dropped
    count: int
    trial: Ints
    keys: Ints  # an exact fingerprint of the position before each move, and after the last
    places: Ints  # a hash table of those places, plus 1
    tops: Ints  # for each move, its source and its target as it leaves them
    must_match: int  # it must end in the same position, and not just in some win


class Search(Record):
    scout: Scout
    aim: int
    queues: Queue
    queue: int
    turn_left: int
    node: int  # the one being expanded
    win: int  # the node of the last win found
    peak: int  # and that of the best score, or else of the most progress
    best: int  # the moves of the shortest win known, or else what `peak` is worth
    first_worth: int
    worth_scale: int  # in 256ths
    depth_shift: int  # so many low bits of a depth make no level of their own
    stock: int  # the pile that `BY_STOCK` reads
    stock_size: int
    tick: int  # so many cards drawn make a new stage,
    stage_levels: int  # which has so many levels
    sightings: Ints
    credit: int  # for looking for dead ends
    slots: Ints  # a fingerprint each; for a short win, then the fewest moves that reach it
    slot_bits: int
    slot_shift: int
    old_slots: Ints
    free: int
    end: int
    reserve: int  # the most memory that one more position can take
    states: int
    expanded: int
    most_states: int
    line: Line
