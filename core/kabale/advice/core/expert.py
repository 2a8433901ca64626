"""The expert's plan: the moves to make until something new shows.

It searches the known cards for lines that end by turning up an unseen one. Then it guesses the
unseen cards many times over, and takes the line after which a short search gets furthest. With
every card known it asks the solver.
"""

from __future__ import annotations

from kabale.advice.core import asked
from kabale.advice.core.aims import pursue
from kabale.advice.core.asked import goes_on
from kabale.advice.core.identity import fingerprint
from kabale.advice.core.lookahead import (
    begin,
    list_options,
    look_ahead,
    make,
    mind,
    new_planner,
    write_line,
)
from kabale.advice.core.moves import list_moves, renewed
from kabale.advice.core.placing import best_placing
from kabale.advice.core.seats import Leaf, Planner, Seat
from kabale.advice.core.sight import count_unseen, knowledge_of, suppose
from kabale.advice.core.table import spell, waits_for_spaces
from kabale.advice.core.tidying import copy_moves
from kabale.advice.limits import FILLING, LONGEST_LINE
from kabale.kernel.ir.operands import SEED
from kabale.native.arena import close_arena, new, open_arena, scratch
from kabale.native.board import restore
from kabale.native.jit import inlined, native
from kabale.native.memory import Ints
from kabale.native.records import Board
from kabale.native.referee import distance, score_of

_ENOUGH_TRIES, _MOST_TRIES, _TRIAL_TRIES = 3000, 60_000, 1500
_PILES = 32  # a try costs more on a table with more piles than this, so it gets fewer
_TESTS = 60  # so many of the rules' tests cost about as much as all the rest of a try
_EFFORT = 16  # for each state that the solver is given, which is ample under simple rules
_SCORING_EFFORT = 128  # a score takes many tests, but quick ones
_LEAVES = 6
_WINNING = 1600  # what a win is worth in a trial, or beside a score
_TRUST = 4  # a trial counts for so many times the leaf's own value
_ROUND, _FEWEST_SAMPLES = 4, 12  # between two looks at the race; and before any leaf is dropped
_CLEAR_LEAD = 1.8  # standard errors


@native
def seat_expert(seat: Seat) -> None:
    request, arena, plan = seat.request, seat.arena, seat.plan
    planner = seat.planner = new_planner(request, arena, plan, _MOST_TRIES, True)
    planner.leaves = new(arena, Leaf, _LEAVES)
    planner.winning = _WINNING if plan.has_score else planner.winning
    mind(planner, plan.planning)
    for leaf in planner.leaves:
        leaf.line, leaf.costs = scratch(arena, LONGEST_LINE), scratch(arena, plan.trials)
    seat.sampler = new_planner(request, arena, plan, _TRIAL_TRIES, False)
    mind(seat.sampler, plan.trying)
    seat.sampler.winning, seat.sampler.scout.taste.depth = _WINNING, 0
    seat.spare_line = scratch(arena, LONGEST_LINE)


@native
def make_plan(seat: Seat, real: Board, states: int) -> None:
    """Fill `seat.line`, or leave it empty to give up. The states are the solver's, for one pack."""
    planner, seat.length = seat.planner, 0
    suppose(planner, real, 0)
    if not count_unseen(real) and not seat.plan.shuffles:
        _solve(seat, states)
        if seat.length or seat.plan.has_score:
            return
    begin(planner)
    _fit_tries(seat)
    if list_options(planner) and planner.is_forced:
        seat.line[0], seat.length = planner.is_forced, 1
        return
    look_ahead(planner)
    if seat.plan.has_score and not planner.leaf_count | seat.plan.shuffles:
        _solve(seat, states)  # no unseen card is within reach, so the guess at them hardly matters
        if seat.length:
            return
    if planner.best_wins or not planner.leaf_count:
        if planner.best_wins or planner.best_value < planner.first_cost:
            spell(seat, seat.spare_line, write_line(planner.best, seat.spare_line))
        if planner.best_wins or not waits_for_spaces(planner):
            return
        planner.scout.filling = FILLING
        begin(planner)
        look_ahead(planner)
        planner.scout.filling = 0
    placing = best_placing(seat, real) if planner.leaf_count == 1 and seat.plan.point else 0
    if placing:
        seat.spare_line[0] = placing
        spell(seat, seat.spare_line, 1)
    elif planner.leaf_count:
        leaf = _race(seat, real)
        spell(seat, leaf.line, leaf.length)


@inlined
def _cost_of_a_try(planner: Planner) -> int:
    """Per cent of that under simple rules. Some take thirty times as long to judge a move."""
    board, count, legal = planner.scout.board, list_moves(planner.scout), 0
    board.tests_run = 0
    for at in range(count):
        if make(planner, planner.scout.moves[at]):
            legal += 1
            distance(board, True)
            score_of(board)
        restore(board)
    return 100 + 100 * board.tests_run // (_TESTS * max(legal, 1))


@inlined
def _fit_tries(seat: Seat) -> None:
    """Fewer where they cost more. Trials are shorter still in a game that calls for more plans."""
    plan, planner, sampler = seat.plan, seat.planner, seat.sampler
    cost = _cost_of_a_try(planner) * max(seat.board.pile_count, _PILES) // _PILES
    turns = max(plan.game.card_count // max(plan.cards_a_deal, 1), 52)
    planner.enough_tries = _ENOUGH_TRIES * 100 // cost
    planner.most_tries = _MOST_TRIES * 100 // cost
    sampler.enough_tries = sampler.most_tries = _TRIAL_TRIES * 100 * 52 // (cost * turns)


@inlined
def _solve(seat: Seat, states: int) -> None:
    """A line for the score is cut short, as one that earns points in a circle would never end."""
    arena, board = open_arena(seat.arena.purse), seat.planner.scout.board
    is_scored = seat.plan.has_score != 0
    aim, pack = asked.BEST_SCORE if is_scored else asked.ANY_WIN, max(52, board.game.card_count)
    effort = states * (_SCORING_EFFORT if is_scored else _EFFORT)
    quest = pursue(seat.request, arena, board, aim, states * 52 // pack, effort)
    seat.length = min(len(quest.moves), LONGEST_LINE if is_scored else len(seat.line))
    copy_moves(seat.line, quest.moves, seat.length)
    close_arena(arena)


@inlined
def _race(seat: Seat, real: Board) -> Leaf:
    """Try the leaves on the same samples, and drop each that falls clearly behind."""
    planner, racing, trials, samples = seat.planner, _line_up(seat), 0, 0
    knowledge = knowledge_of(real) + seat.request.salt * seat.plan.trials
    while racing > 1 and trials < seat.plan.trials and goes_on(seat.request):
        for at in range(planner.leaf_count):
            leaf = planner.leaves[at]
            for sample in range(samples, samples + (0 if leaf.is_out else _ROUND)):
                outcome = _trial(seat.sampler, real, knowledge + sample, leaf)
                leaf.costs[sample] = _TRUST * outcome + leaf.value
                leaf.total += leaf.costs[sample]
        trials, samples, best = trials + _ROUND * racing, samples + _ROUND, _leader(planner)
        for at in range(planner.leaf_count if samples >= _FEWEST_SAMPLES else 0):
            leaf = planner.leaves[at]
            if not leaf.is_out and leaf.address != best.address and _trails(leaf, best, samples):
                leaf.is_out, racing = 1, racing - 1
    return _leader(planner)


@inlined
def _line_up(seat: Seat) -> int:
    """Write the leaves' lines, and say how many of them are to race."""
    planner, deal, racing = seat.planner, seat.plan.deal, 0
    for at in range(planner.leaf_count):
        leaf = planner.leaves[at]
        leaf.length, leaf.is_out, leaf.total = write_line(leaf.step, leaf.line), 0, 0
        _postpone(planner, leaf, seat.spare_line)
        leaf.print = _outcome(planner, leaf.line, leaf.length, leaf.length)
    # A short trial would overrate a deal, whose harm shows late, against turning up a card.
    may_deal = _leader(planner).step.move == deal
    for at in range(planner.leaf_count):
        leaf = planner.leaves[at]
        leaf.is_out = leaf.step.move == deal and not may_deal
        for before in range(planner.leaf_count):
            other = planner.leaves[before]
            is_ahead = other.value < leaf.value or (other.value == leaf.value and before < at)
            leaf.is_out |= is_ahead and other.print == leaf.print
        racing += not leaf.is_out
    return racing


@native
def _leader(planner: Planner) -> Leaf:
    best = planner.leaves
    for at in range(planner.leaf_count):
        leaf = planner.leaves[at]
        is_ahead = leaf.value < best.value if leaf.total == best.total else leaf.total < best.total
        best = leaf if not leaf.is_out and (best.is_out or is_ahead) else best
    return best


@inlined
def _trails(leaf: Leaf, best: Leaf, samples: int) -> bool:
    """Whether the mean gap is so many standard errors. Both sides are squared."""
    mean, spread = (leaf.total - best.total) / samples, 0.0
    for at in range(samples):
        gap = leaf.costs[at] - best.costs[at] - mean
        spread += gap * gap
    return mean * samples * mean * samples >= _CLEAR_LEAD * _CLEAR_LEAD * spread


@inlined
def _trial(sampler: Planner, real: Board, sample: int, leaf: Leaf) -> int:
    """Guess the unseen cards, and see how far a short search gets after the leaf's line."""
    suppose(sampler, real, sample)
    sampler.scout.board.turns_everywhere = 1
    for at in range(leaf.length):
        if not make(sampler, leaf.line[at]):  # a rule has read an unseen card
            break
    begin(sampler)
    if not sampler.best_wins:
        look_ahead(sampler)
    return sampler.lowest_cost


@native
def _postpone(planner: Planner, leaf: Leaf, other: Ints) -> None:
    """Drop each move that could as well come after the last, when the player knows more."""
    line, total = leaf.line, leaf.length
    wanted = _outcome(planner, line, total, total)
    for at in range(total - 2, -1, -1):
        for place in range(total):
            other[place] = line[place + (at <= place < leaf.length - 1)]
        other[leaf.length - 1] = line[at]
        if _renews(planner, other, total) and (
            _outcome(planner, other, leaf.length - 1, total) == wanted
        ):
            leaf.length -= 1
            copy_moves(line, other, total)


@inlined
def _renews(planner: Planner, line: Ints, length: int) -> bool:
    """Give the moves from the stock the deals that they take in their new order, if they can."""
    is_legal = True
    for at in range(length if planner.scout.waste >= 0 else 0):
        line[at] = renewed(planner.scout, line[at])
        is_legal = is_legal and make(planner, line[at])
    restore(planner.scout.board)
    return is_legal


@native
def _outcome(planner: Planner, line: Ints, surprise: int, length: int) -> int:
    """The fingerprint after a line, or 0 unless it is legal and its first surprise is that one."""
    board, key = planner.scout.board, 1
    unseen = count_unseen(board)
    for at in range(length):
        if not make(planner, line[at]):
            key = 0
        elif at < surprise:
            is_guess = count_unseen(board) != unseen or board.counters[SEED] != planner.seed
            key = 1 if is_guess == (at == surprise - 1) else 0
        if not key:
            break
    key = fingerprint(planner.scout) if key else 0
    restore(board)
    return key
