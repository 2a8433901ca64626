"""What the core knows of a game. `advice.plans` writes it, and nothing changes it afterwards."""

from __future__ import annotations

from kabale.native.memory import Bytes, Ints, Record
from kabale.native.records import Game, Stock

# Which weights count in a pile. A `HEAP` is a column from which no run can move.
ASIDE, STOCK, WASTE, CELL, HOME, HEAP, COLUMN = range(7)

# What a pile's cards count for in a balance.
SPARE, TO_BE_PLAYED, SUNK = range(3)

# What sorts the positions of a queue into levels.
ONE_LEVEL, BY_DEPTH, BY_PROGRESS, BY_STOCK = range(4)

# A probe's habits, a bit for each: it takes no card back from a foundation, splits no run but to
# free a card that can go home, or sends every card home at once. These can lose a win, so a search
# that has any of them proves nothing by running dry.
KEEPS_HOME, KEEPS_RUNS, HURRIES_HOME = 1, 2, 4

MAIN, OPENER, FIRST_PROBE = range(3)  # places among the recipes
POINT_BITS = 8  # `Plan.point` is a fraction with so many bits
GAIN = 400  # what the usual gain in score is worth to a player, beside the weights


class Taste(Record):
    """A column of `advice.weights`, and three more that only some searches set."""

    card: int
    stock: int
    waste: int
    cell: int
    column: int
    square: int
    tall: int
    hidden: int
    deep: int
    burden: int
    early: int
    disorder: int
    stray: int
    blocker: int
    broken: int
    unjoined: int
    stacked: int
    smothering: int
    buried: int
    digging: int
    waste_early: int
    waste_blocker: int
    waste_disorder: int
    barred: int
    cramped: int
    unwanted: int
    stuck: int
    tight: int
    goal: int
    passes: int
    depth: int
    dealing: int
    lifted: int
    digs: int
    strain: int
    repeat: int  # this and the next: likeness to positions met before (see `novelty`)
    stale: int
    worth: int  # a lower score, when that is the aim


class Recipe(Record):
    """How one search goes about it."""

    weights: Ints  # this and the next two have the fields of a `Taste`
    progress: Ints  # what counts as unfinished
    contours: Ints  # one for each queue,
    turns: Ints  # and how many positions it expands before the next has its turn
    habits: int
    stage_levels: int  # a queue by stock has up to so many from one deal to the next


class Cards(Record):
    cards: Ints


class Home(Record):
    """How a foundation can grow."""

    pile: int
    capacity: int
    starters: Cards  # by base rank, if the game has one
    nexts: Cards  # by top card


class Guide(Record):
    """The last three stand in for an `Order` where no foundation is built up."""

    homes: Home
    parents: Ints  # by card, a sketch of those that it can be built on,
    is_barred: Ints  # and whether its marks must change before it can go home
    lower: Ints
    earlier: Ints
    sooner: Ints


class PilePlan(Record):
    like: Ints  # the first pile that is like it: while deals may come, after, and if none is
    seeds: Ints  # of its fingerprint, likewise
    top_keys: Bytes  # null unless it is a sink
    role: int
    builds: Bytes
    joins: Bytes  # the runs that are worth making
    is_twin: int  # see `twin_columns`
    is_place: int  # an empty one is room to move in
    is_column: int
    is_safe: int  # a bit for each phase in which a safe move may leave it
    refills: Ints
    duty: int
    is_spare: int  # its last card is


class Need(Record):
    """So many foundations must have this card at this height."""

    card: int
    height: int
    copies: int


class Needs(Record):
    either: Need
    other: Need


class Chains(Record):
    """The ways in which one foundation may be filled."""

    pile: int
    ways: Cards


class Beginning(Record):
    """`advice.beginnings.Beginning`, flat."""

    base: int
    dealt: Ints
    first_cards: Ints
    foundations: Chains
    needs: Needs  # by card


class Balance(Record):
    """Places in `Scout.census`. If their running sum is ever negative, the game is lost."""

    terms: Ints


class Pairs(Record):
    """`kernel.analysis.partners.Pairing`, flat."""

    piles: Ints  # those that can hold a partner
    emptied: Bytes  # by pile
    needy: Bytes  # by card
    partners: Cards  # by card
    apart: Bytes  # by two piles
    covers: Ints  # pairs of a pile and one that is emptied before it, for as long as this holds


class Route(Record):
    """What `kernel.analysis.routes.Routes` says of one pile, flat."""

    is_emptied: int
    is_unsettled: int
    feeds: Ints


class Part(Record):
    """One of `kernel.analysis.parts`."""

    cards: Bytes  # by card


class Plan(Record):
    """A game, and all that is proved of it for one purpose. What is not proved is null or empty."""

    game: Game
    piles: PilePlan
    foundations: Ints
    copies: Ints  # by card
    kin: Ints  # by card, if steps change marks
    backs: Ints  # by card, if any marks show on a face-down card
    counters: Ints  # those that tell two tables apart for a player
    deal: int  # its word, or 0
    pack: int  # the stock, or -1
    passes: int  # 0 is unlimited
    wastes: Ints
    cards_a_deal: int
    shuffles: int
    peeks: int  # a rule of play reads a hidden card
    has_covers: int
    has_score: int
    has_tallies: int  # counters that only the score reads
    point: int  # what a point of the score is worth to a player
    ceiling: int  # no position is worth more (see `search.worth_of`)
    is_quiet: int  # a move of cards just puts them on top of its target

    last_stock: int  # the pile whose running out ends the deals, or -1
    stock: Stock  # one whose deals can wait
    like_cards: Ints  # by card, the first that no rule tells from it
    stride: int  # no move brings the win nearer by more
    beginnings: Beginning
    balances: Balance
    pairs: Pairs
    routes: Route
    parts: Part
    bases: Ints  # these two are those of a `Waiting`
    forerunners: Ints
    has_copies: int

    guide: Guide
    heaps: Ints  # up to 64 piles whose cards must come off in order,
    pools: Ints  # and those whose cards will all come by
    recipes: Recipe
    playing: Ints  # this and the next two have the fields of a `Taste`
    planning: Ints
    trying: Ints
    trials: int  # as in `limits`


class Study(Record):
    """All that an exported game carries."""

    wins: Plan  # its shortcuts lose no win
    scores: Plan  # these lose no score; it is just `wins` where no score is asked for
