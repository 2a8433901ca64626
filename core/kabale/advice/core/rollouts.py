"""Quick games that learn a policy: nested rollout policy adaptation. They find wins, and no proof.

A policy gives each sort of move a weight, and a rollout draws its moves by those. After each
rollout the policy leans a little toward the best one so far. An outer round does the same with
the best of each inner one. No estimate steers them, so they win where the weights mislead.
"""

from __future__ import annotations

from kabale.advice.core.estimate import estimate
from kabale.advice.core.habits import drop_unlikely
from kabale.advice.core.identity import commit_prints, fingerprint, note_prints
from kabale.advice.core.moves import list_moves, make_move, moves_logged, write_logged
from kabale.advice.core.notes import LANE, LANE_BITS, QUEUES, Search
from kabale.advice.core.policy import POLICY, Rollout, adapt, copy_rollout, draw, note_option
from kabale.advice.core.runs import may_go_on
from kabale.advice.core.search import spend
from kabale.advice.core.tidying import copy_moves
from kabale.native.arena import Arena, new, scratch
from kabale.native.board import commit, next_state, pack, restore, unpack
from kabale.native.jit import clear, inlined, native
from kabale.native.memory import WORD, Bytes, Ints, Record
from kabale.native.referee import distance
from kabale.native.workbench import packed_size

MOVES_A_STATE = 4  # about as costly as one position of a search

_STEPS, _OPTIONS = 1024, 1 << 14  # of one rollout
_IDLE_MOVES = 40  # a rollout ends after so many that bring the win no nearer, deals apart
_INNER_PATIENCE, _OUTER_PATIENCE = 150, 20  # tries without a gain, after which a round ends
_INNER_LESSON, _OUTER_LESSON = 90, 240  # how far a policy leans
_SIGHTINGS = 1 << 11
_NO_WORTH = -(1 << 62)


class Learner(Record):
    search: Search  # its scout, and nothing more
    start: Bytes  # the first position, packed
    chance: int
    seen: Ints  # the positions of this rollout, but for some that others have pushed out
    latest: Rollout
    inner: Rollout  # the best of this round,
    outer: Rollout  # and of all rounds since the last fresh start
    inner_policy: Ints
    outer_policy: Ints
    inner_idle: int  # rollouts since the last gain,
    outer_idle: int  # and rounds


@native
def new_learner(search: Search, salt: int) -> Learner:
    arena, scout = search.arena, search.scout
    learner = new(arena, Learner, 1)
    learner.search, learner.chance = search, salt
    learner.start = new(arena, Bytes, packed_size(scout.plan.game))
    pack(scout.board, learner.start)
    learner.seen = new(arena, Ints, _SIGHTINGS)
    learner.latest, learner.inner = _new_rollout(arena), _new_rollout(arena)
    learner.outer = _new_rollout(arena)
    learner.inner_policy, learner.outer_policy = new(arena, Ints, POLICY), new(arena, Ints, POLICY)
    return learner


@native
def _new_rollout(arena: Arena) -> Rollout:
    rollout = new(arena, Rollout, 1)
    rollout.moves, rollout.ends = scratch(arena, _STEPS), scratch(arena, _STEPS)
    rollout.options, rollout.worth = scratch(arena, _OPTIONS), _NO_WORTH
    return rollout


@native
def learn(learner: Learner, states: int) -> bool:
    """Play on for about so many states, and say whether `latest` is a win."""
    quest, moves = learner.search.quest, 0
    allowed = min(states, quest.most_states - quest.states) * MOVES_A_STATE
    is_won = False
    while moves < allowed and not is_won and may_go_on(quest):
        is_won = _roll(learner)
        moves += learner.latest.length + 1
        if not is_won:
            _take_lesson(learner)
    quest.states += min(moves, allowed) // MOVES_A_STATE
    return is_won


@inlined
def _take_lesson(learner: Learner) -> None:
    inner, outer = learner.inner, learner.outer
    learner.inner_idle = 0 if learner.latest.worth > inner.worth else learner.inner_idle + 1
    if learner.latest.worth >= inner.worth:
        copy_rollout(inner, learner.latest)
    if learner.inner_idle < _INNER_PATIENCE:
        adapt(learner.inner_policy, inner, _INNER_LESSON)
        return
    learner.outer_idle = 0 if inner.worth > outer.worth else learner.outer_idle + 1
    if inner.worth >= outer.worth:
        copy_rollout(outer, inner)
    adapt(learner.outer_policy, outer, _OUTER_LESSON)
    if learner.outer_idle >= _OUTER_PATIENCE:
        clear(Bytes(learner.outer_policy.address), POLICY * WORD)
        outer.worth = _NO_WORTH
    copy_moves(learner.inner_policy, learner.outer_policy, POLICY)
    inner.worth = _NO_WORTH


@inlined
def _roll(learner: Learner) -> bool:
    """Fill `latest`, and say whether it wins."""
    scout, rollout = learner.search.scout, learner.latest
    board, idle = scout.board, 0
    rollout.length, learner.chance = 0, next_state(learner.chance)
    stamp = learner.chance
    _begin(learner)
    amiss = nearest = distance(board, False)
    while amiss and idle < _IDLE_MOVES and _step(learner, stamp):
        amiss = distance(board, False)
        is_deal = rollout.moves[rollout.length - 1] == scout.plan.deal
        idle, nearest = 0 if amiss < nearest else idle + (not is_deal), min(nearest, amiss)
    rollout.worth = -amiss - (estimate(scout, 0, 0) >> QUEUES * LANE_BITS & LANE)
    return amiss == 0


@native
def _begin(learner: Learner) -> None:
    scout = learner.search.scout
    unpack(scout.board, learner.start)
    make_move(scout, 0)
    commit(scout.board)
    note_prints(scout)


@inlined
def _step(learner: Learner, stamp: int) -> bool:
    """Draw moves until one is legal and leads somewhere new, and make that."""
    scout, rollout, length = learner.search.scout, learner.latest, learner.latest.length
    first = rollout.ends[length - 1] if length else 0
    count = min(drop_unlikely(scout, list_moves(scout)), _OPTIONS - first)
    options = rollout.options + first
    learner.search.quest.request.work -= 2 + (count >> 2)
    spend(learner.search, count)
    for at in range(count):
        options[at] = note_option(scout, scout.moves[at])
    while count and length < _STEPS:
        learner.chance = next_state(learner.chance)
        at = draw(learner.inner_policy, options, count, scout.keys, learner.chance)
        move, option = scout.moves[at], options[at]
        count -= 1
        scout.moves[at], options[at], options[count] = scout.moves[count], options[count], option
        scout.board.is_endless = 0
        if make_move(scout, move) and not scout.board.is_endless:
            key = fingerprint(scout) + stamp
            if learner.seen[key >> 8 & _SIGHTINGS - 1] != key:
                learner.seen[key >> 8 & _SIGHTINGS - 1] = key
                rollout.moves[length], rollout.ends[length] = move, first + count + 1
                rollout.length += 1
                commit_prints(scout)
                return True
        restore(scout.board)
    return False


@native
def played_out(learner: Learner) -> Ints:
    """The plain moves of `latest`. It leaves the first position on the board."""
    scout, rollout, count = learner.search.scout, learner.latest, 0
    line = Ints(0)
    for is_writing in range(2):
        line, count = scratch(learner.search.quest.arena, count), 0
        unpack(scout.board, learner.start)
        for at in range(-1, rollout.length):
            make_move(scout, rollout.moves[at] if at >= 0 else 0)
            commit(scout.board)
            if is_writing:
                write_logged(scout, line + count)
            count += moves_logged(scout)
    unpack(scout.board, learner.start)
    return line
