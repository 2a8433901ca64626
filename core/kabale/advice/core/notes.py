"""The records of work under way: a scout that tries moves, and a search that keeps positions."""

from __future__ import annotations

from kabale.advice.core.asked import Request
from kabale.advice.core.records import Balance, Needs, Pairs, Plan, Taste
from kabale.native.arena import Arena
from kabale.native.memory import Bytes, Ints, Record
from kabale.native.moves import CARDS_BITS, MOVE_BITS, PILE_BITS
from kabale.native.records import Board, Stock

# How much of a pile tells two positions apart.
ALL_CARDS, TOP_CARD, RUN_AS_SET, WHOLE_STOCK, NO_CARDS = range(5)

# How a scout tells positions apart: as the plan allows, as they look, or not even like piles.
BY_PLAN, BY_LOOKS, EXACTLY = range(3)

# The shortcuts that a scout may take, a bit for each, if the plan and the position allow them.
# The first three keep a win, but the first and the third may make it longer.
SAFE_MOVES, POSTPONED_DEALS, FORGOTTEN_DRAWS, PROVED_LOSSES = 1, 2, 4, 8
ALL_SHORTCUTS = 15

# The marks on a player's board. The engine sets 1 on any card that it turns.
UNSEEN, JUST_TURNED, KNOWN = range(3)

# A scout's moves are the engine's words, with notes in the spare bits. A move of cards may say to
# which pile (plus 1) the card that it uncovers then goes. One from a waste whose deals wait has its
# card (plus 1) there instead, and says how many deals come first.
THEN_AT, DEALS_AT, DEALS_FIELD = CARDS_BITS, CARDS_BITS + PILE_BITS, (1 << 12) - 1
CARDS_FIELD = (1 << CARDS_BITS) - 1
EXPANDED = 1 << MOVE_BITS
UNJUDGED = EXPANDED << 1  # a lean search kept the node without asking whether it is won or lost

# How a search stands.
PAUSED, WON, EXHAUSTED, OUT_OF_STATES, NEEDS_ROOM, NEEDS_SLOTS, NEVER_ENDS = range(7)

# A search's estimate is one word with a lane for each queue, and a last that measures progress.
QUEUES, LANE_BITS = 3, 16
LANE = (1 << LANE_BITS) - 1
LEVELS, PAGE_BITS = 512, 6
PAGE = 1 << PAGE_BITS  # a level has so many pages of so many buckets, each made when first needed
BUCKETS = PAGE * PAGE
COUNTS = 256
MIDDLE_WORTH = 2000  # what the first position's score adds to an estimate; a better one adds less


class Weights(Record):
    """What each feature of one pile adds to the estimate."""

    card: int
    filled: int
    square: int
    hidden: int
    deep: int
    burden: int
    early: int
    disorder: int
    stray: int
    blocker: int
    broken: int
    unjoined: int
    smothering: int
    buried: int
    digging: int
    barred: int
    reads_cards: int


class Order(Record):
    """The order in which cards go home. All is by card, and a set of cards is a sketch."""

    span: int  # of a relation
    parents: Ints
    is_barred: Ints
    lower: Ints  # those that go home sooner,
    sooner: Ints  # and how many they are
    earlier: Ints  # those that must be home before it
    haste: Ints  # how long before the last card it goes home
    turns: Ints  # these three are room for working it out
    heights: Ints
    queue: Ints


class Layer(Record):
    """What the estimate makes of a pile up to one card."""

    card: int  # plus `CARD_SPAN` twice over, if only the way that it faces was read
    estimate: int
    outline: int  # a hash that shifting built cards leaves alone
    cards: int  # a sketch of those that were read
    hidden: int
    most_haste: int


class Reading(Record):
    """What the estimate last made of a pile. The first three are from before any move."""

    key: int
    wanted: int  # by the foundations, then
    top: Layer
    layers: Layer  # the first is of no cards
    height: int  # so many more are of the same pile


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


class Uses(Record):
    """Sketches of the cards in one position, which say what moves can wait."""

    spare: int
    may_leave: int  # once uncovered, for a pile that is no twin column
    loose: int  # the others that can be lifted;
    leads: int  # of those, the ones that may gain by going to a column,
    changing: int  # and those that would only change twins, to let the first leave
    for_home: int  # worth putting on a foundation,
    for_column: int  # or on a column


class Scout(Record):
    """Tries moves on a board as the plan allows, and holds what it notes on the way."""

    board: Board
    plan: Plan

    sight: int
    counters: Ints  # those that tell two positions apart
    identities: Ints  # by pile
    waste: int  # -1 unless its deals wait
    stock: Stock  # how they are then made
    uses: Uses  # null unless moves wait, and then any card of the stock is spare
    owed: int  # the pile (plus 1) that the last move put a spare card on
    needs: Needs  # by card, or null if no move is safe
    plays_safe_moves: int  # as part of the move before
    balances: Balance
    pairs: Pairs
    habits: int

    taste: Taste
    weights: Weights  # by pile
    order: Order
    order_key: int
    least_mark: int  # the estimate reads no card whose mark is lower
    filling: int  # the cost of a space, while a player wants to deal and may not

    prints: Ints  # what each pile adds to `print`
    print: int
    row: Bytes  # room for all the cards
    phase: int
    has_space: Ints  # by the first of some like piles: whether an empty one has been met
    spaces: Ints  # the empty piles that want a card,
    space_count: int
    built_on: int  # and a sketch of what the others want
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


class Quest(Record):
    """The searches for one answer share a budget. It holds the best that is known so far."""

    request: Request
    arena: Arena
    start: Board
    most_states: int
    states: int
    effort: int  # what is left of it (see `search.spend`)
    limit: int  # what has ended it too soon
    verdict: int
    moves: Ints
    is_best: int


class Search(Record):
    quest: Quest
    arena: Arena
    table: Arena  # that of the slots
    scout: Scout
    style: int
    aim: int
    queues: Queue
    queue: int
    turn_left: int
    node: int  # the one being expanded
    laid: int  # the parent whose position is on the board, if that is known
    is_lean: int  # it seeks a proof, and estimates few positions
    stack: int  # the last node that it kept without an estimate
    part: Bytes  # by card, whether it is in play; or null, as all are
    win: int  # the node of the last win found
    peak: int  # and that of the best score, or else of the most progress
    best: int  # the moves of the shortest win known, or else what `peak` is worth
    first_worth: int
    worth_scale: int  # in 256ths
    depth_shift: int  # so many low bits of a depth make no level of their own
    stock_size: int
    tick: int  # so many cards drawn make a new stage,
    stage_levels: int  # which has so many levels
    sightings: Ints
    credit: int  # for looking for dead ends
    slots: Ints  # a fingerprint each; for a short win, then the fewest moves that reach it
    slot_bits: int
    slot_shift: int
    pinned: int  # memory below this is needed for good
    free: int
    end: int
    reserve: int  # the most memory that one more position can take
    states: int
    expanded: int
    most_states: int
