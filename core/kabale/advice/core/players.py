"""The two simple players, who remember no card, and the rating of a deal by careless ones."""

from __future__ import annotations

from kabale.advice.core import asked
from kabale.advice.core.aims import pursue
from kabale.advice.core.asked import RATING, Request, goes_on
from kabale.advice.core.identity import fingerprint, place_in
from kabale.advice.core.lookahead import (
    begin,
    is_surprise,
    look_ahead,
    make,
    new_planner,
    write_line,
)
from kabale.advice.core.notes import BY_LOOKS
from kabale.advice.core.records import GAIN
from kabale.advice.core.seats import NO_COST, Seat
from kabale.advice.core.sight import attempt_print, suppose
from kabale.advice.core.table import choose, sit, spell, waits_for_spaces
from kabale.advice.limits import (
    CARELESSNESS,
    FILLING,
    MOST_MOVES,
    PATIENCE,
    RANDOM_PATIENCE,
    SHUFFLE_IMPATIENCE,
)
from kabale.native.arena import Arena, close_arena, open_arena, scratch
from kabale.native.board import mix, next_state, restore
from kabale.native.finder import legal_moves
from kabale.native.jit import bit_length, inlined, native, remainder
from kabale.native.records import Board
from kabale.native.referee import is_lost

_RATED_GAMES, _RATING_STATES = 30, 30_000
_SEARCH_SHARE, _NEAR_MISS = 15, 30  # per cent: of a rating; and of a win, for a loss by a hair


@native
def _seat_simply(seat: Seat, depth: int, tries: int) -> None:
    planner = seat.planner = new_planner(seat.request, seat.arena, seat.plan, tries, True)
    planner.most_depth, planner.forgets, planner.shown = depth, 1, seat.shown
    planner.scout.sight, planner.salt = BY_LOOKS, seat.request.salt
    seat.lowest_cost = seat.fewest_unseen = NO_COST


@native
def _size_up(seat: Seat, patience: int) -> bool:
    """Give the planner the table, and say whether the player goes on.

    Patience is renewed by the best table so far, or by having seen more cards than ever. Both can
    happen only so often, and `MOST_MOVES` bounds whatever else a rule set allows.
    """
    planner = seat.planner
    suppose(planner, seat.board, 0)
    begin(planner)
    if planner.first_cost < seat.lowest_cost or seat.unseen < seat.fewest_unseen:
        seat.idle = 0
    seat.lowest_cost = min(seat.lowest_cost, planner.first_cost)
    seat.fewest_unseen = min(seat.fewest_unseen, seat.unseen)
    seat.request.work -= planner.scout.board.pile_count
    may_go_on = seat.idle < patience and seat.played < MOST_MOVES and goes_on(seat.request)
    return may_go_on and not seat.is_won


@native
def _follow(seat: Seat) -> bool:
    """Play `seat.line`, until it ends or something new shows. False if a move is refused."""
    for at in range(seat.length):
        if not choose(seat, seat.line[at]):
            return False
        if seat.is_won or seat.has_learnt:
            break
    if seat.has_shuffled:
        seat.idle += SHUFFLE_IMPATIENCE
    elif not seat.has_learnt and seat.line[0] != seat.plan.deal:
        seat.idle += 1
    return True


@native
def play_casually(seat: Seat, depth: int, tries: int, noise: int, salt: int) -> None:
    """Take any gain that is in sight; or else deal; or else make the least bad move."""
    _seat_simply(seat, depth, tries)
    planner, scout, listed = seat.planner, seat.planner.scout, scratch(seat.arena, depth)
    planner.noise, planner.salt = noise, salt
    while _size_up(seat, PATIENCE):
        look_ahead(planner)
        deal, loss = seat.plan.deal, planner.best_value - planner.first_cost
        spell(seat, listed, write_line(planner.best, listed))
        if (loss >= 0 or scout.filling) and deal and _may_try(seat, deal):
            seat.line[0], seat.length, scout.filling = deal, 1, 0
        elif loss >= 0 and not scout.filling and waits_for_spaces(planner):
            scout.filling = FILLING
            continue
        elif not seat.length or (seat.plan.point and not seat.unseen and 2 * loss > GAIN):
            break  # with nothing left to see, it does not throw points away
        if not _follow(seat):
            break


@native
def _may_try(seat: Seat, move: int) -> bool:
    """Whether a move is legal, and has never been made from a table that looked like this."""
    planner, scout = seat.planner, seat.planner.scout
    if is_lost(scout.board) or place_in(seat.shown, attempt_print(fingerprint(scout), move))[0]:
        return False
    is_legal = make(planner, move)
    is_known = is_legal and move != seat.plan.deal and not is_surprise(planner)
    is_stale = is_known and place_in(seat.shown, fingerprint(scout))[0] != 0
    restore(scout.board)
    return is_legal and not is_stale


@native
def play_at_random(seat: Seat) -> None:
    """Make any legal move that does not lead back."""
    _seat_simply(seat, 1, 1)
    scout, moves = seat.planner.scout, seat.planner.scout.moves
    while _size_up(seat, RANDOM_PATIENCE):
        state = fingerprint(scout) + mix(seat.planner.salt)
        left, seat.length = legal_moves(scout.board, moves), 0
        while left and not seat.length:
            state = next_state(state)
            at = remainder(mix(state), left)
            left -= 1
            seat.line[0], moves[at] = moves[at], moves[left]
            seat.length = 1 if _may_try(seat, seat.line[0]) else 0
        if not seat.length or not _follow(seat):
            break


@native
def rate(request: Request, arena: Arena, start: Board) -> int:
    """How hard a deal is, up to `RATING`. The raters look 2, 4 and 10 moves ahead."""
    quest, credit = pursue(request, arena, start, asked.ANY_WIN, _RATING_STATES, 0), 0
    if quest.verdict == asked.UNWINNABLE:
        return RATING
    for game in range(_RATED_GAMES):
        own = open_arena(arena.purse)
        seat = sit(request, own, start)
        way = seat.distance
        depth, tries = (2, 60) if game < 12 else (4, 300) if game < 24 else (10, 1500)
        play_casually(seat, depth, tries, CARELESSNESS, game)
        credit += credit_for(seat.distance, way)
        close_arena(own)
    return rating_of(quest.states, _RATING_STATES, credit // _RATED_GAMES)


@inlined
def credit_for(left: int, way: int) -> int:
    """What a game counts for, up to `RATING`, that left so much of the way to a win."""
    done = max(way - left, 0) * RATING // max(way, 1)
    return done * done // RATING * _NEAR_MISS // 100 if left else RATING


@inlined
def rating_of(states: int, most_states: int, credit: int) -> int:
    search = min(RATING, RATING * _logarithm(1 + states) // _logarithm(most_states))
    return (_SEARCH_SHARE * search + (100 - _SEARCH_SHARE) * (RATING - credit)) // 100


@inlined
def _logarithm(number: int) -> int:
    """To the base 2, in 256ths, and in a straight line between the powers."""
    power = bit_length(number) - 1
    return (power << 8) + (number << 8 >> power) - 256
