"""The moves that the search tries, each with the shortcuts that the plan allows."""

from __future__ import annotations

from kabale.kernel.ir.operands import PASS
from kabale.native.board import (
    allows,
    cards_of,
    in_sketch,
    is_covered,
    touch,
    wants_of,
)
from kabale.native.finder import list_other_cards
from kabale.native.jit import inlined, native
from kabale.native.moves import (
    CARDS,
    NO_MOVE,
    PILE_FIELD,
    action_move,
    cards_move,
    kind_of,
    source_of,
)
from kabale.native.referee import is_lost, is_won
from kabale.native.steps import play
from kabale.solver.search.compiled.records import (
    CARDS_FIELD,
    DEALS_AT,
    DEALS_FIELD,
    EXPANDED,
    RUN_AS_SET,
    THEN_AT,
    Need,
    Scout,
)
from kabale.solver.search.terms import HURRIES_HOME


@inlined
def phase_of(scout: Scout) -> int:
    """1 once there can be no more deals."""
    board = scout.board
    stock = scout.plan.last_stock
    return 1 if stock >= 0 and board.sizes[stock] == 0 else 0


@native
def list_moves(scout: Scout) -> int:
    """Fill `scout.moves` with every move worth trying, and say how many. Some may be illegal."""
    board = scout.board
    plan, wants, moves = scout.plan, board.wants, scout.moves
    if is_lost(board):
        return 0
    wanted, count = _note_wants(scout), 0
    for source in range(board.pile_count):
        rules, held, cards = board.game.piles[source], board.sizes[source], cards_of(board, source)
        if source == plan.waste or is_covered(board, source):
            continue
        as_set = plan.piles[source].identity == RUN_AS_SET
        at = held - 1
        while at >= 0 and held - at <= rules.longest:
            is_joined = at > 0 and allows(rules.joins, cards[at], cards[at - 1])
            if cards[at] >= 0 and in_sketch(wanted, cards[at]):
                twin_move = 0
                for target in rules.targets:
                    if not in_sketch(wants[target], cards[at]):
                        continue
                    move, top = cards_move(source, target, held - at), board.sizes[target] - 1
                    is_column = plan.piles[target].identity == RUN_AS_SET
                    if as_set and is_joined and is_column and top >= 0:
                        fits = allows(rules.joins, cards[at], cards_of(board, target)[top])
                        twin_move = move if fits else twin_move
                    elif held - at <= board.game.piles[target].longest_taken:
                        moves[count] = move
                        count += 1
                if twin_move:
                    count = _list_uncoverings(scout, twin_move, cards[at - 1], count)
            at = at - 1 if is_joined else -1
    count = list_other_cards(board, moves, count)
    for number in range(len(board.game.actions)):
        if number == plan.deal:
            count = _list_stock_moves(scout, wanted, count)
        else:
            moves[count] = action_move(number)
            count += 1
    return count


@inlined
def _note_wants(scout: Scout) -> int:
    """Sketch what each pile wants. Of like piles that are empty, only the first wants any."""
    board = scout.board
    wanted, phase = 0, phase_of(scout)
    for pile in range(board.pile_count):
        want, like = wants_of(board, pile), scout.plan.piles[pile].like[phase]
        scout.has_space[pile] = 0
        if not board.sizes[pile]:
            want = 0 if scout.has_space[like] else want
            scout.has_space[like] = 1
        board.wants[pile] = want
        wanted |= want
    return wanted


@inlined
def _list_uncoverings(scout: Scout, move: int, uncovered: int, count: int) -> int:
    """Part of a run changes to a twin of its parent only so that the parent can leave."""
    board = scout.board
    for target in board.game.piles[source_of(move)].targets:
        is_outside = scout.plan.piles[target].identity != RUN_AS_SET
        if is_outside and in_sketch(board.wants[target], uncovered):
            scout.moves[count] = move | target + 1 << THEN_AT
            count += 1
    return count


@inlined
def _list_stock_moves(scout: Scout, wanted: int, count: int) -> int:
    """Each card that dealing can bring to the top of the waste, with the fewest deals that do."""
    board = scout.board
    plan = scout.plan
    waste, stock = cards_of(board, plan.waste), cards_of(board, plan.stock)
    start = drawn = board.sizes[plan.waste]
    total, deals, is_first_pass = start + board.sizes[plan.stock], 0, True
    may_redeal = plan.passes == 0 or board.counters[PASS] < plan.passes
    while total:
        card = waste[max(drawn - 1, 0)] if drawn <= start else ~stock[total - drawn]
        if drawn and in_sketch(wanted, card):
            for target in board.game.piles[plan.waste].targets:
                if in_sketch(board.wants[target], card):
                    scout.moves[count] = cards_move(plan.waste, target, 1) | deals << DEALS_AT
                    count += 1
        if drawn < total:
            drawn = min(drawn + plan.draw, total)
        elif is_first_pass and may_redeal:
            drawn, is_first_pass = 0, False
        else:
            break
        deals += 1
        if not is_first_pass and (drawn == start or drawn == total):  # noqa: SIM109
            break
    return count


@inlined
def _deal_many(scout: Scout, deals: int) -> None:
    board = scout.board
    plan = scout.plan
    touch(board, plan.stock)
    touch(board, plan.waste)
    waste, stock = cards_of(board, plan.waste), cards_of(board, plan.stock)
    at = drawn = board.sizes[plan.waste]
    total = drawn + board.sizes[plan.stock]
    for _ in range(deals):
        board.counters[PASS] += drawn == total and plan.passes != 0
        drawn = 0 if drawn == total else min(drawn + plan.draw, total)
    while at < drawn:
        waste[at] = ~stock[total - 1 - at]
        at += 1
    while at > drawn:
        at -= 1
        stock[total - 1 - at] = ~waste[at]
    board.sizes[plan.waste], board.sizes[plan.stock] = drawn, total - drawn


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


@native
def make_move(scout: Scout, move: int) -> bool:
    """Play a listed move, and then every safe move. 0 is no move, for the first position."""
    is_first = kind_of(move) == NO_MOVE
    scout.logged = then = 0
    if kind_of(move) == CARDS:
        then, deals = move >> THEN_AT & PILE_FIELD, move >> DEALS_AT & DEALS_FIELD
        move &= CARDS_FIELD
        if deals:
            _log(scout, deals << DEALS_AT)
            _deal_many(scout, deals)
    if not is_first and not _play(scout, move & ~EXPANDED):
        return False
    if then and not _play(scout, cards_move(source_of(move), then - 1, 1)):
        return False
    if scout.plan.habits & HURRIES_HOME:
        _hurry_home(scout)
    while scout.plan.needs.address and _play_safe_move(scout, is_first):
        pass
    return True


@inlined
def moves_logged(scout: Scout) -> int:
    """How many moves of the game the last `make_move` made."""
    first = scout.log[0] if scout.logged else CARDS
    return scout.logged + (0 if kind_of(first) else (first >> DEALS_AT) - 1)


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
            if card < 0 or not in_sketch(wanted, card) or plan.piles[source].is_home:
                continue
            tried = -1  # the like piles of which an empty one has been tried
            for target in plan.foundations:
                like = -2 if board.sizes[target] else plan.piles[target].like[0]
                is_due = logged == scout.logged and 2 * logged < len(scout.log) and like != tried
                if is_due and in_sketch(wants_of(board, target), card):
                    _play(scout, cards_move(source, target, 1))
                    tried = max(tried, like)


@inlined
def _play_safe_move(scout: Scout, anywhere: bool) -> bool:
    """The parent had no safe move, so until a foundation changes only changed piles are read."""
    board = scout.board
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
        if not _are_home(scout, plan.needs[card].either):
            other = plan.needs[card].other
            if not other.address or not _are_home(scout, other):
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
