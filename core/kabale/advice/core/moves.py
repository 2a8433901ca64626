"""The moves that are worth trying, for searches and players alike, and how they are made."""

from __future__ import annotations

from kabale.advice.core.notes import (
    CARDS_FIELD,
    DEALS_AT,
    DEALS_FIELD,
    EXACTLY,
    EXPANDED,
    KNOWN,
    RUN_AS_SET,
    THEN_AT,
    UNJUDGED,
    Scout,
)
from kabale.advice.core.records import HOME, HURRIES_HOME, Need
from kabale.kernel.ir.operands import PASS
from kabale.native.blocking import is_blocked
from kabale.native.board import (
    allows,
    cards_of,
    in_sketch,
    wants_of,
)
from kabale.native.finder import list_other_cards
from kabale.native.jit import inlined, native
from kabale.native.memory import Bytes, Ints
from kabale.native.moves import (
    CARDS,
    NO_MOVE,
    PILE_FIELD,
    action_move,
    cards_move,
    kind_of,
    size_of,
    source_of,
    target_of,
)
from kabale.native.records import MANY
from kabale.native.referee import is_lost, is_won
from kabale.native.steps import play
from kabale.native.stock import deal_on, drawn_next, top_when


@inlined
def phase_of(scout: Scout) -> int:
    """Which piles are alike: 1 once there can be no more deals, and 2 if none are."""
    board, stock = scout.board, scout.plan.last_stock
    if scout.sight == EXACTLY:
        return 2
    return 1 if stock >= 0 and board.sizes[stock] == 0 else 0


@native
def list_moves(scout: Scout) -> int:
    """Fill `scout.moves` with every move worth trying, and say how many. Some may be illegal."""
    board = scout.board
    plan, moves = scout.plan, scout.moves
    if is_lost(board):
        return 0
    wanted, count = _note_wants(scout), 0
    for source in range(board.pile_count):
        rules, held, cards = board.game.piles[source], board.sizes[source], cards_of(board, source)
        if source == scout.waste or is_blocked(board, source):
            continue
        as_set = scout.identities[source] == RUN_AS_SET
        at = held - 1
        while at >= 0 and held - at <= rules.longest:
            is_joined = at > 0 and allows(rules.joins, cards[at], cards[at - 1])
            if cards[at] >= 0 and in_sketch(wanted, cards[at]):
                first = count
                count = _list_targets(scout, cards_move(source, 0, held - at), cards[at], count)
                if as_set and is_joined:
                    count = _spare_twins(scout, cards + at, first, count)
            at = at - 1 if is_joined else -1
    count = list_other_cards(board, moves, count)
    for number in range(len(board.game.actions)):
        if scout.waste >= 0 and action_move(number) == plan.deal:
            count = _list_stock_moves(scout, wanted, count)
        else:
            moves[count] = action_move(number)
            count += 1
    return count


@inlined
def _note_wants(scout: Scout) -> int:
    """Sketch what each pile wants. Of like piles that are empty, only the first wants any."""
    board, phase = scout.board, phase_of(scout)
    built_on = starters = spaces = 0
    for pile in range(board.pile_count):
        want, like = wants_of(board, pile), scout.plan.piles[pile].like[phase]
        scout.has_space[pile] = 0
        if board.sizes[pile]:
            built_on |= want
        else:
            want = 0 if scout.has_space[like] else want
            scout.has_space[like], scout.spaces[spaces] = 1, pile
            starters, spaces = starters | want, spaces + (want != 0)
        board.wants[pile] = want
    scout.built_on, scout.space_count = built_on, spaces
    return built_on | starters


@inlined
def _list_targets(scout: Scout, move: int, lead: int, count: int) -> int:
    """Add a move that has no target yet, to each pile that may want it."""
    board, rules = scout.board, scout.board.game.piles[source_of(move)]
    targets, total, size = scout.spaces, scout.space_count, min(size_of(move), MANY)
    if in_sketch(scout.built_on, lead):
        targets, total = rules.targets, len(rules.targets)
    for at in range(total):  # a wrong guess at a branch costs more than a write
        target = targets[at]
        scout.moves[count] = move | cards_move(0, target, 0)
        count += in_sketch(board.wants[target], lead) & (size <= rules.most_for[target])
    return count


@inlined
def _spare_twins(scout: Scout, lead: Bytes, first: int, end: int) -> int:
    """Go through the moves of a card that is built on another, and say where they then end."""
    board, count, twin_move = scout.board, first, 0
    for at in range(first, end):
        move = scout.moves[count] = scout.moves[at]
        target, joins = target_of(move), board.game.piles[source_of(move)].joins
        top = board.sizes[target] - 1
        if scout.identities[target] != RUN_AS_SET or top < 0:
            count += 1
        elif allows(joins, lead[0], cards_of(board, target)[top]):
            twin_move = move
    return _list_uncoverings(scout, twin_move, lead[-1], count) if twin_move else count


@inlined
def _list_uncoverings(scout: Scout, move: int, uncovered: int, count: int) -> int:
    """Part of a run changes to a twin of its parent only so that the parent can leave."""
    board = scout.board
    for target in board.game.piles[source_of(move)].targets:
        is_outside = scout.identities[target] != RUN_AS_SET
        if is_outside and in_sketch(board.wants[target], uncovered):
            scout.moves[count] = move | target + 1 << THEN_AT
            count += 1
    return count


@inlined
def _list_stock_moves(scout: Scout, wanted: int, count: int) -> int:
    """Each card that dealing can bring to the top of the waste, with the fewest deals that do."""
    board, stock = scout.board, scout.stock
    start = drawn = board.sizes[stock.waste]
    total, deals, is_first_pass = start + board.sizes[stock.stock], 0, True
    may_redeal = stock.passes == 0 or board.counters[PASS] < stock.passes
    while total:
        card = top_when(board, stock, drawn)
        if drawn and in_sketch(wanted, card):
            notes = card + 1 << THEN_AT | deals << DEALS_AT
            count = _list_targets(scout, cards_move(stock.waste, 0, 1) | notes, card, count)
        if drawn == total and not (is_first_pass and may_redeal):
            break
        is_first_pass &= drawn != total
        drawn, deals = drawn_next(stock, drawn, total), deals + 1
        if not is_first_pass and (drawn == start or drawn == total):  # noqa: SIM109
            break
    return count


@inlined
def _is_from_stock(scout: Scout, move: int) -> bool:
    stock = scout.stock
    return kind_of(move) == CARDS and stock.address != 0 and source_of(move) == stock.waste


@native
def renewed(scout: Scout, move: int) -> int:
    """A move that was listed in another position, with the deals that it takes from here."""
    board, stock, card = scout.board, scout.stock, then_of(move)
    if card < 0 or not _is_from_stock(scout, move):
        return move
    drawn = board.sizes[stock.waste]
    total = drawn + board.sizes[stock.stock]
    for deals in range(2 * total + 2):
        if top_when(board, stock, drawn) == card:
            return move & (1 << DEALS_AT) - 1 | deals << DEALS_AT
        drawn = drawn_next(stock, drawn, total)
    return NO_MOVE


@inlined
def _log(scout: Scout, move: int) -> None:
    scout.log[scout.logged] = move
    scout.logged += 1


@inlined
def _play(scout: Scout, move: int) -> bool:
    if not play(scout.board, move):
        return False
    _log(scout, move)
    return True


@inlined
def then_of(move: int) -> int:
    """The pile or the card that a listed move of cards notes, or -1."""
    return (move >> THEN_AT & PILE_FIELD) - 1


@inlined
def is_spare(scout: Scout, pile: int) -> bool:
    """Where moves wait: whether its cards leave nothing behind."""
    if scout.waste >= 0 and (pile == scout.waste or pile == scout.stock.stock):
        return True
    return scout.plan.piles[pile].is_spare != 0 and scout.board.sizes[pile] == 1


@inlined
def _deal_and_play(scout: Scout, move: int) -> bool:
    deals = move >> DEALS_AT & DEALS_FIELD
    if deals:
        _log(scout, deals << DEALS_AT)
        deal_on(scout.board, scout.stock, deals, KNOWN)
    return _play(scout, move & CARDS_FIELD)


@native
def make_move(scout: Scout, move: int) -> bool:
    """Play a listed move, and in a search the safe moves. 0 is none, for the first position."""
    is_first, scout.logged, scout.owed = kind_of(move) == NO_MOVE, 0, 0
    if kind_of(move) == CARDS:
        source, then = source_of(move), -1 if _is_from_stock(scout, move) else then_of(move)
        if scout.uses.address and is_spare(scout, source):
            scout.owed = target_of(move) + 1
        if not _deal_and_play(scout, move):
            return False
        if then >= 0 and not _play(scout, cards_move(source, then, 1)):
            return False
    elif not is_first and not _play(scout, move & ~(EXPANDED | UNJUDGED)):
        return False
    logged = scout.logged
    if scout.habits & HURRIES_HOME:
        _hurry_home(scout)
    if scout.plays_safe_moves and (is_first or _may_have_freed(scout)):
        while play_safe_move(scout, is_first) or (scout.uses.address != 0 and _play_spare(scout)):
            pass
    scout.owed *= scout.logged == logged
    return True


@inlined
def _may_have_freed(scout: Scout) -> bool:
    """Whether a foundation has changed, or a card that one wants has come to the top of a pile."""
    board, wanted, shown = scout.board, 0, 0
    for pile in scout.plan.foundations:
        wanted |= wants_of(board, pile) | -(board.kept_sizes[pile] != 0)
    for at in range(board.touches):
        pile = board.touched[at]
        shown |= 1 << (cards_of(board, pile)[max(board.sizes[pile] - 1, 0)] & 63)
    return wanted & shown != 0


@inlined
def moves_logged(scout: Scout) -> int:
    """How many moves of the game the last `make_move` made."""
    count = 0
    for at in range(scout.logged):
        count += 1 if kind_of(scout.log[at]) else scout.log[at] >> DEALS_AT
    return count


@native
def write_logged(scout: Scout, line: Ints) -> None:
    """Write those moves."""
    count = 0
    for at in range(scout.logged):
        word = scout.log[at]  # a move, or with no kind a number of deals
        for _ in range(1 if kind_of(word) else word >> DEALS_AT):
            line[count] = word if kind_of(word) else scout.plan.deal
            count += 1


@native
def _hurry_home(scout: Scout) -> None:
    """Play every card that a foundation takes, safe or not."""
    board, plan, logged = scout.board, scout.plan, -1
    while logged < scout.logged and not is_lost(board) and not is_won(board):
        logged, wanted = scout.logged, 0
        for pile in plan.foundations:
            wanted |= wants_of(board, pile)
        for source in range(board.pile_count):
            held = board.sizes[source]
            card = cards_of(board, source)[held - 1] if held else -1
            if card < 0 or not in_sketch(wanted, card) or plan.piles[source].role == HOME:
                continue
            tried = -1  # the like piles of which an empty one has been tried
            for target in plan.foundations:
                like = -2 if board.sizes[target] else plan.piles[target].like[0]
                is_due = logged == scout.logged and 2 * logged < len(scout.log) and like != tried
                if is_due and in_sketch(wants_of(board, target), card):
                    _play(scout, cards_move(source, target, 1))
                    tried = max(tried, like)


@native
def play_safe_move(scout: Scout, anywhere: bool) -> bool:
    """Where the parent had none, only changed piles are read until a foundation changes."""
    board = scout.board
    if not scout.needs.address:
        return False
    plan, phase, wanted = scout.plan, phase_of(scout), 0
    for pile in plan.foundations:
        wanted |= wants_of(board, pile)
        anywhere |= board.kept_sizes[pile] != 0
    for at in range(board.pile_count if anywhere else board.touches):
        source = at if anywhere else board.touched[at]
        held = board.sizes[source]
        card = cards_of(board, source)[held - 1] if held else -1
        if not in_sketch(wanted, card) & plan.piles[source].is_safe >> phase or card < 0:
            continue
        if not _is_safe(scout, card):
            continue
        would_refill = False
        for feeder in plan.piles[source].refills:
            would_refill |= held == 1 and board.sizes[feeder] > 0
        for target in plan.foundations:
            is_wanted = not would_refill and in_sketch(wants_of(board, target), card)
            if is_wanted and _play(scout, cards_move(source, target, 1)):
                return True
    return False


@native
def _play_spare(scout: Scout) -> bool:
    """As `play_safe_move`, for any card of a free stock."""
    board, stock = scout.board, scout.stock
    total = board.sizes[stock.waste] + board.sizes[stock.stock] if scout.waste >= 0 else 0
    for drawn in range(1, total + 1):
        card = top_when(board, stock, drawn)
        for target in scout.plan.foundations:
            if in_sketch(wants_of(board, target), card) and _is_safe(scout, card):
                move = cards_move(stock.waste, target, 1) | card + 1 << THEN_AT
                return _deal_and_play(scout, renewed(scout, move))
    return False


@inlined
def _is_safe(scout: Scout, card: int) -> bool:
    needs = scout.needs[card]
    return _are_home(scout, needs.either) or (
        needs.other.address != 0 and _are_home(scout, needs.other)
    )


@native
def _are_home(scout: Scout, needs: Need) -> bool:
    board = scout.board
    for need in needs:
        copies = 0
        for pile in scout.plan.foundations:
            if board.sizes[pile] > need.height and cards_of(board, pile)[need.height] == need.card:
                copies += 1
        if copies < need.copies:
            return False
    return True
