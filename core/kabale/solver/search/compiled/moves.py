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
from kabale.native.jit import inlined, native
from kabale.native.records import MOVE_BITS, MOVE_FIELD, ONE_DEAL, RUN_AS_SET, Board, Need
from kabale.native.steps import play


@inlined
def _move(source: int, target: int, size: int) -> int:
    return source | target << MOVE_BITS | size << 2 * MOVE_BITS


@inlined
def phase_of(board: Board) -> int:
    """1 once there can be no more deals."""
    stock = board.plan.last_stock
    return 1 if stock >= 0 and board.sizes[stock] == 0 else 0


@native
def list_moves(board: Board) -> int:
    """Fill `board.moves` with every move worth trying, and say how many. Some may be illegal."""
    plan, wants, moves = board.plan, board.wants, board.moves
    wanted, count = _note_wants(board), 0
    for source in range(len(wants)):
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
                    move, top = _move(source, target, held - at), board.sizes[target] - 1
                    is_column = plan.piles[target].identity == RUN_AS_SET
                    if as_set and is_joined and is_column and top >= 0:
                        fits = allows(rules.joins, cards[at], cards_of(board, target)[top])
                        twin_move = move if fits else twin_move
                    elif held - at <= board.game.piles[target].longest_taken:
                        moves[count] = move
                        count += 1
                if twin_move:
                    count = _list_uncoverings(board, twin_move, cards[at - 1], count)
            at = at - 1 if is_joined else -1
    if plan.stock >= 0:
        return _list_stock_moves(board, wanted, count)
    if len(board.game.deals):
        moves[count] = ONE_DEAL
        count += 1
    return count


@inlined
def _note_wants(board: Board) -> int:
    """Sketch what each pile wants. Of like piles that are empty, only the first wants any."""
    wanted, phase = 0, phase_of(board)
    for pile in range(len(board.wants)):
        want, like = wants_of(board, pile), board.plan.piles[pile].like[phase]
        board.marks[pile] = 0
        if not board.sizes[pile]:
            want = 0 if board.marks[like] else want
            board.marks[like] = 1
        board.wants[pile] = want
        wanted |= want
    return wanted


@inlined
def _list_uncoverings(board: Board, move: int, uncovered: int, count: int) -> int:
    """Part of a run changes to a twin of its parent only so that the parent can leave."""
    for target in board.game.piles[move & MOVE_FIELD].targets:
        is_outside = board.plan.piles[target].identity != RUN_AS_SET
        if is_outside and in_sketch(board.wants[target], uncovered):
            board.moves[count] = move | target + 1 << 3 * MOVE_BITS
            count += 1
    return count


@inlined
def _list_stock_moves(board: Board, wanted: int, count: int) -> int:
    """Each card that dealing can bring to the top of the waste, with the fewest deals that do."""
    plan = board.plan
    waste, stock = cards_of(board, plan.waste), cards_of(board, plan.stock)
    start = drawn = board.sizes[plan.waste]
    total, deals, is_first_pass = start + board.sizes[plan.stock], 0, True
    may_redeal = plan.passes == 0 or board.counters[PASS] < plan.passes
    while total:
        card = waste[drawn - 1] if drawn <= start else ~stock[total - drawn]
        if drawn and in_sketch(wanted, card):
            for target in board.game.piles[plan.waste].targets:
                if in_sketch(board.wants[target], card):
                    board.moves[count] = _move(plan.waste, target, 1) + deals * ONE_DEAL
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
def _deal_many(board: Board, deals: int) -> None:
    plan = board.plan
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
def _log(board: Board, move: int) -> None:
    board.log[board.logged] = move
    board.logged += 1


@native
def make_move(board: Board, move: int) -> bool:
    """Play a listed move, and then every safe move. 0 is no move, for the first position."""
    source, target = move & MOVE_FIELD, move >> MOVE_BITS & MOVE_FIELD
    size, then = move >> 2 * MOVE_BITS & MOVE_FIELD, (move >> 3 * MOVE_BITS & MOVE_FIELD) - 1
    deals = move >> 4 * MOVE_BITS & MOVE_FIELD
    board.logged = 0
    if deals:
        _log(board, deals * ONE_DEAL)
        if size:
            _deal_many(board, deals)
    if (size or deals) and not play(board, source, target, size):
        return False
    if size:
        _log(board, _move(source, target, size))
    if then >= 0:
        if not play(board, source, then, 1):
            return False
        _log(board, _move(source, then, 1))
    while board.plan.needs.address and _play_safe_move(board, size + deals == 0):
        pass
    return True


@inlined
def _play_safe_move(board: Board, anywhere: bool) -> bool:
    """The parent had no safe move, so until a foundation changes only changed piles are read."""
    plan, phase, wanted = board.plan, phase_of(board), 0
    for pile in plan.foundations:
        wanted |= wants_of(board, pile)
        anywhere |= board.kept_sizes[pile] != 0
    for at in range(len(board.sizes) if anywhere else board.touches):
        source = at if anywhere else board.touched[at]
        held = board.sizes[source]
        card = cards_of(board, source)[held - 1]
        if (
            not in_sketch(wanted, card) & plan.piles[source].is_safe >> phase
            or not held
            or card < 0
        ):
            continue
        if not _are_home(board, plan.needs[card].either):
            other = plan.needs[card].other
            if not other.address or not _are_home(board, other):
                continue
        would_refill = False
        for feeder in plan.piles[source].refills:
            would_refill |= held == 1 and board.sizes[feeder] > 0
        for target in plan.foundations:
            is_wanted = not would_refill and in_sketch(wants_of(board, target), card)
            if is_wanted and play(board, source, target, 1):
                _log(board, _move(source, target, 1))
                return True
    return False


@native
def _are_home(board: Board, needs: Need) -> bool:
    for need in needs:
        copies = 0
        for pile in board.plan.foundations:
            if board.sizes[pile] > need.height and cards_of(board, pile)[need.height] == need.card:
                copies += 1
        if copies < need.copies:
            return False
    return True
