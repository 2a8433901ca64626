"""The flat form of a rule set, and the board on which it is played.

A card is a signed byte, as in the kernel: its kind, or `~kind` face down. A table of cards is
indexed by either, and a relation by `onto * CARD_SPAN + card`. A *sketch* is a set of cards with
bit `kind % 64` for each, so it may hold too many but never too few.
"""

from __future__ import annotations

from kabale.native.instructions import MAX_KINDS
from kabale.native.memory import Bytes, Ints, Record

CARD_SPAN = 2 * MAX_KINDS
MANY = 127  # in a byte, this many cards or more
CHUNK = 16  # cards are copied this many at a time, so every buffer has that much to spare

# A test is the address of its first instruction, or one of these answers. Steps end at NO.
NO, YES = 0, 1

CARD, FOLLOWS, SIZE, WORTH, RUN, TOP_RUN, COUNTER, CAN_PLAY, PICK, NEXT_CARD = range(10)
CLEAR, BUMP, TALLY = range(10, 13)
CONSTANT, COUNTER_VALUE, CARD_VALUE, DEPTH, SIZE_OF, WORTH_OF, LOOKUP, RESULT = range(20, 28)
TRANSFER, PLAY, TURN, SHUFFLE, CLOSE_UP, SET, ADD, SET_BASE, BRANCH, LOOP, ROUND = range(30, 41)
BEGIN_CARDS, NEXT_OF_CARDS, IS_FIRST, TAKE_IN = range(50, 54)  # the loop of `OverCards`
REMARK = 60
STANDS_IN = -1

SIZE_GAP, AMOUNT_GAP, TEST_GAP, NEAREST = range(4)

LOAD = -1  # in place of an `Operation`: the value replaces what the register holds
QUOTIENT, REMAINDER = -2, -3  # and these are for `Division`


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
    amount: int  # a constant, or the counter or the register that holds the value
    mode: int  # a place, a face, or a flag of the test
    test: int
    from_bottom: int
    under: int
    operation: int


class StandsIn(Record):
    """The operands of the test of wild cards. Each set of cards, or row of a rule, is two words."""

    kinds: int
    wild: Ints
    plain: Ints
    run: Ints
    build: Ints
    built: Ints
    starts: Ints
    by_base: int
    fitting: int  # a pair of registers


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
    inside: int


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
    free: int
    turns_up: int
    after_leave: int
    wants: Ints  # by top card, a sketch of the lead cards that it might take
    wants_empty: int
    longest: int  # no unit is longer
    longest_taken: int
    joins: Bytes  # every unit keeps this relation
    targets: Ints  # no other pile takes its cards,
    most_for: Bytes  # and by pile, none takes more of them at once


class Meaning(Record):
    when: int
    steps: int


class Action(Record):
    """A move with a name, such as `deal`, on one pile or on none."""

    meanings: Meaning  # the first whose test holds


class Way(Record):
    """A `Collect`."""

    sources: Bytes
    least: int
    most: int
    cards: int
    alike: Bytes
    values: Ints
    totals: Ints  # just 0 if any will do
    room: int  # the highest of them
    when: int
    then: int
    sums: int  # the first of its registers, one for each length of the choice


class Collector(Record):
    """A pile that takes sets, or an action on chosen cards, with its `SetRange`."""

    target: int  # for an action, the spare pile
    ways: Way
    sources: Ints  # the pile of each slot
    depths: Ints
    ready: int  # a test without which no cards will do
    longest: int
    first: int
    subsets: Ints  # by place, then by most
    chosen: int  # the first of the registers that hold the choice, as places in `sources`
    givers: int  # the first of those that count the chosen cards by pile; 0 for a set
    taken: int  # the first of those that `take_up` fills


class Gap(Record):
    """One term of `goals.distance`, which is left in its `register`.

    `SIZE_GAP` and `AMOUNT_GAP` are how far a quantity lies outside a range, `TEST_GAP` is 1 for the
    wrong answer, and `NEAREST` adds up the `least` smallest of some earlier terms.
    """

    kind: int
    items: Ints  # piles, or the registers of terms
    test: int
    answer: int
    register: int
    least: int
    most: int


class Stock(Record):
    """A `PlainStock`."""

    stock: int
    waste: int
    draw: int
    passes: int  # 0 is unlimited


class Opening(Record):
    cards: Bytes  # the pack, unshuffled
    pack: int  # the pile that it starts in
    counters: Ints
    steps: int
    keeps_seed: int


class Game(Record):
    piles: Pile  # a spare one after the last is the pack of a game with no stock
    actions: Action
    opening: Opening  # null if the game was flattened without it
    score: int  # a test that leaves it in `score_register`
    score_register: int
    lose: int
    open_piles: Ints  # those that a card may leave from inside
    collectors: Collector
    most_moves: int  # no position has more legal moves
    gaps: Gap  # the last is the whole distance to a win
    after_move: int
    counters: Ints  # those that can change
    counter_count: int
    card_count: int
    register_count: int


class Board(Record):
    """The position being worked on. It keeps each pile that it changes, to put it back.

    A board may track what the player has seen. Then each card has a *mark*, a byte that lies
    `marks_at` bytes after it and travels with it. A card is known if it is face up or marked.
    """

    game: Game
    pile_count: int
    stride: int  # from the bottom card of one pile to that of the next
    marks_at: int  # 0 on a board that has no marks
    cards: Bytes
    sizes: Ints
    counters: Ints
    kept_cards: Bytes
    kept_sizes: Ints  # plus 1, and 0 for a pile that is untouched
    kept_counters: Ints
    touched: Ints
    touches: int
    registers: Ints
    moving: int  # the size, as in `Move`, of the move that is being judged or made
    lead: int  # of the move at hand, for its steps
    changes: int
    tests_run: int  # a measure of work that, unlike time, repeats exactly
    is_endless: int  # steps were cut short, so the position is not to be trusted
    turns_everywhere: int  # a card may be due to turn up in a pile that no move has touched
    wants: Ints  # by pile, for whoever lists moves
