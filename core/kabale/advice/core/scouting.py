"""Making a scout, and choosing the shortcuts that are sound from its position on."""

from __future__ import annotations

from kabale.advice.core import notes
from kabale.advice.core.estimate import forget_readings
from kabale.advice.core.features import arrange, starters_of
from kabale.advice.core.notes import COUNTS, Layer, Order, Reading, Scout, Suitor, Weights
from kabale.advice.core.records import Balance, Beginning, Chains, Needs, Pairs, Plan, Taste
from kabale.kernel.ir.operands import BASE
from kabale.native.arena import Arena, counted, new, scratch
from kabale.native.board import cards_of, is_covered, mix
from kabale.native.jit import clear, inlined, native
from kabale.native.memory import Bytes, Ints
from kabale.native.records import CARD_SPAN, CHUNK, Board
from kabale.native.stock import lies_plainly

_LAYER = Layer.width


@inlined
def most_options(plan: Plan) -> int:
    """Over two passes, each card of the stock may be listed twice for each pile."""
    game = plan.game
    return 2 * (game.card_count + 1) * len(game.piles) + game.most_moves + 1


@native
def new_scout(arena: Arena, plan: Plan, board: Board) -> Scout:
    scout, piles, kinds = new(arena, Scout, 1), board.pile_count, len(plan.copies)
    scout.board, scout.plan, scout.counters, scout.waste = board, plan, plan.game.counters, -1
    scout.stock = plan.stock
    scout.taste, scout.weights = new(arena, Taste, 1), new(arena, Weights, piles)
    scout.readings, scout.identities = new(arena, Reading, piles), new(arena, Ints, piles)
    for reading in scout.readings:
        reading.top = new(arena, Layer, 2)  # the second is for a pile that a move has touched
        reading.layers = Layer(counted(arena, _LAYER, plan.game.card_count + 1))
        clear(Bytes(reading.layers.address), _LAYER)
    scout.prints, scout.has_space = scratch(arena, piles), scratch(arena, piles)
    scout.spaces = scratch(arena, piles)
    scout.row = new(arena, Bytes, plan.game.card_count + 2 * CHUNK)
    scout.heights, scout.sketches = scratch(arena, piles), scratch(arena, piles)
    scout.visitors, scout.counts = scratch(arena, piles), scratch(arena, COUNTS)
    scout.moves, scout.keys = scratch(arena, most_options(plan)), scratch(arena, most_options(plan))
    scout.log, scout.census = (
        scratch(arena, 3 * plan.game.card_count + 8),
        scratch(arena, 2 * kinds),
    )
    order = scout.order = new(arena, Order, 1)
    order.span, order.parents, order.is_barred = CARD_SPAN, plan.guide.parents, plan.guide.is_barred
    order.lower, order.sooner = scratch(arena, kinds), scratch(arena, kinds)
    order.earlier, order.haste = scratch(arena, kinds), scratch(arena, kinds)
    order.turns, order.heights = scratch(arena, kinds), scratch(arena, kinds)
    order.queue = scratch(arena, kinds)
    if plan.pairs.address:
        scout.suitors = new(arena, Suitor, plan.game.card_count)
    return scout


@native
def settle(scout: Scout, shortcuts: int) -> None:
    """Take those of the shortcuts that hold from here. With `PROVED_LOSSES`, like cards are one.

    Postponed deals make no win longer: each deal can wait until the waste is next played.
    """
    board, plan, stock = scout.board, scout.plan, scout.stock
    is_settled = _is_settled(board)
    board.turns_everywhere = 1 if plan.has_covers or not is_settled else 0
    is_safe = is_settled and shortcuts & notes.SAFE_MOVES != 0
    scout.needs = _needs_in(board, plan) if is_safe else Needs(0)
    for pile in range(board.pile_count):
        identity = notes.TOP_CARD if plan.piles[pile].top_keys.address else notes.ALL_CARDS
        is_twin = is_safe and plan.piles[pile].is_twin != 0
        scout.identities[pile] = notes.RUN_AS_SET if is_twin else identity
        scout.readings[pile].key = 0
    scout.waste = -1
    may_wait = is_settled and stock.address != 0 and shortcuts & notes.POSTPONED_DEALS != 0
    if may_wait and lies_plainly(board, stock):
        scout.waste = stock.waste
        if not stock.passes and shortcuts & notes.FORGOTTEN_DRAWS:
            scout.identities[stock.stock] = notes.NO_CARDS
            scout.identities[stock.waste] = notes.WHOLE_STOCK
    _note_order(scout)
    if shortcuts & notes.PROVED_LOSSES:
        scout.pairs = plan.pairs if plan.pairs.address and _is_covered(scout) else Pairs(0)
        # Safe moves tell cards apart by their foundations, even where the rules do not.
        scout.balances = Balance(0) if scout.needs.address else plan.balances
        if not scout.needs.address:
            _forget_differences(board, plan.like_cards)


@inlined
def _is_settled(board: Board) -> bool:
    """Whether no card waits to be turned up, as one may in a position made by hand."""
    for pile in range(board.pile_count):
        size = board.sizes[pile]
        is_hidden = size != 0 and cards_of(board, pile)[size - 1] < 0
        if is_hidden and board.game.piles[pile].turns_up and not is_covered(board, pile):
            return False
    return True


@inlined
def _needs_in(board: Board, plan: Plan) -> Needs:
    """As `safety_of`."""
    for pile in range(board.pile_count):
        for feeder in plan.piles[pile].refills:
            if board.sizes[feeder] and not board.sizes[pile]:
                return Needs(0)
    for beginning in plan.beginnings:
        is_fit = beginning.base == board.counters[BASE] and _was_dealt(board, beginning)
        for chains in beginning.foundations:
            is_fit = is_fit and _follows_a_chain(board, chains)
        if is_fit:
            return beginning.needs
    return Needs(0)


@inlined
def _was_dealt(board: Board, beginning: Beginning) -> bool:
    """Whether those foundations start with just those cards, in any order."""
    for card in beginning.first_cards:
        missing = 0
        for at in range(len(beginning.dealt)):
            pile = beginning.dealt[at]
            missing += beginning.first_cards[at] == card
            missing -= board.sizes[pile] != 0 and cards_of(board, pile)[0] == card
        if missing:
            return False
    return True


@inlined
def _follows_a_chain(board: Board, chains: Chains) -> bool:
    cards, size = cards_of(board, chains.pile), board.sizes[chains.pile]
    for way in chains.ways:
        at = 0
        while at < min(size, len(way.cards)) and cards[at] == way.cards[at]:
            at += 1
        if at == size:
            return True
    return False


@inlined
def _is_covered(scout: Scout) -> bool:
    """A pile waits for the covers of its covers only if none between is empty out of turn.

    Play keeps it so, as a covered pile gives nothing and a still pile gets nothing.
    """
    covers, sizes = scout.plan.pairs.covers, scout.board.sizes
    for at in range(len(covers) >> 1):
        if sizes[covers[2 * at + 1]] and not sizes[covers[2 * at]]:
            return False
    return True


@inlined
def _note_order(scout: Scout) -> None:
    board, guide, dealt = scout.board, scout.plan.guide, scout.heights
    key = base = board.counters[BASE]
    for at in range(len(guide.homes)):
        pile = guide.homes[at].pile
        is_dealt = board.sizes[pile] != 0 and not len(starters_of(guide.homes[at], base))
        dealt[at] = max(cards_of(board, pile)[0], -1) if is_dealt else -1
        key = mix(key + 2) + dealt[at]
    if mix(key) | 1 != scout.order_key:
        scout.order_key = mix(key) | 1
        arrange(scout.order, guide, base, dealt)
        forget_readings(scout)


@inlined
def _forget_differences(board: Board, like: Ints) -> None:
    for pile in range(board.pile_count):
        cards = cards_of(board, pile)
        for at in range(board.sizes[pile]):
            cards[at] = like[cards[at]] if cards[at] >= 0 else ~like[~cards[at]]
