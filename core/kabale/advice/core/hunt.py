"""The hunt for a verdict: the main search, which can prove a loss, takes turns with probes,
with rollouts, and with searches of easier games.

A probe starts from the first position, or from part of the way along the *lead*: the line that has
got furthest. So what a lucky probe gained is kept, and the next looks for its mistake. Turns are
counted in states and never in time, so a budget of states repeats exactly.
"""

from __future__ import annotations

from kabale.advice.core import asked, notes
from kabale.advice.core.notes import ALL_SHORTCUTS, EXHAUSTED, WON, Quest, Search
from kabale.advice.core.records import (
    FIRST_PROBE,
    HURRIES_HOME,
    KEEPS_HOME,
    KEEPS_RUNS,
    MAIN,
    OPENER,
    Plan,
)
from kabale.advice.core.relaxing import open_free_search, search_part
from kabale.advice.core.rollouts import Learner, learn, new_learner, played_out
from kabale.advice.core.runs import ROUNDS, advance, close_search, line_to, open_search, take_style
from kabale.advice.core.tidying import copy_moves, tidied
from kabale.advice.limits import PROBE
from kabale.native.arena import new, scratch
from kabale.native.board import mix, next_state
from kabale.native.jit import bit_length, inlined, native, remainder
from kabale.native.memory import Ints, Record
from kabale.native.workbench import copy_position

_OPENING, _HEAD_START = 11, 80  # per cent of a probe; nearly every easy deal is won by then
_LARGEST_PROBE, _GROWTH = 2_000_000, 112  # per cent, from one round to the next
_FIRST_PROBES = 2  # each later one is followed by probes along the lead, as long as those gain
_PLAIN_TURNS = 1  # most deals need no more, and so no rollouts
_BEAM, _ROLLOUTS = 150, 150  # their states in a turn, for each hundred of a probe's
_FREE = 50  # likewise, and as many more in each turn: the longer it lasts, the likelier a loss
_PARTS = 50  # their states, for each hundred so far
# A main search that has grown to so many probes without a win is seldom about to find one. If its
# share is large too, it turns lean, and gets that share several times over.
_LEAN_SIZE, _LEAN_SHARE, _LEAN_GAIN = 40, 50, 3
_USUAL_YIELD = 35  # per cent
_UNWINDING_COST = 2  # in the states of other searches
_PATIENCE = 8  # probes that gain nothing on a lead before the next line found replaces it
_NO_HURRY = (1 << HURRIES_HOME) - 1  # the sets of habits without that one


class Hunt(Record):
    quest: Quest
    plan: Plan
    main: Search
    beam: Search  # the first probe, which goes on from turn to turn
    free: Search  # of the game with a free stock, until that is won
    learner: Learner
    won_parts: int  # a bit for each
    parts_due: int  # they get their next turn after so many states
    turns: int
    may_probe: int
    unit: int  # the states of the first probe,
    size: int  # and of the next
    chance: int
    winner: int  # the style that found the win
    effort: int  # of the probes in this turn,
    probed: int  # and what they have kept and expanded in all
    expanded: int
    dry_habits: int  # bit n is set if a probe with the habits n found no win anywhere
    lead: Ints
    lead_style: int
    lead_worth: int
    hopeful: int  # a probe has run dry from after so many of the lead's moves
    failures: int


@native
def new_hunt(quest: Quest, plan: Plan) -> Hunt:
    """It must be closed."""
    hunt, job = new(quest.arena, Hunt, 1), quest.request.job
    hunt.quest, hunt.plan, hunt.failures = quest, plan, _PATIENCE
    hunt.may_probe, hunt.unit = quest.request.probe, quest.request.probe or PROBE
    hunt.chance, hunt.size = mix(job), hunt.unit
    return hunt


@inlined
def close_hunt(hunt: Hunt) -> None:
    close_search(hunt.main)
    close_search(hunt.beam)
    close_search(hunt.free)
    if hunt.learner.address:
        close_search(hunt.learner.search)


@inlined
def is_open(quest: Quest) -> bool:
    return quest.verdict == asked.UNKNOWN and not quest.limit


@native
def take_turn(hunt: Hunt) -> None:
    quest, plan, job = hunt.quest, hunt.plan, hunt.quest.request.job
    if not hunt.main.address and not job:
        _begin(hunt)
        return
    probes, hunt.effort = len(plan.recipes) - FIRST_PROBE, 0
    styles = probes * ROUNDS
    if hunt.may_probe and not job and not hunt.turns:
        hunt.beam, hunt.free = _open_probe(hunt, 0), open_free_search(quest, plan)
        take_style(hunt.beam, FIRST_PROBE)
    if hunt.beam.address:
        _widen(hunt, hunt.size * _BEAM // 100)
    if is_open(quest) and hunt.free.address:
        _search_freely(hunt, hunt.size * _FREE * (hunt.turns + 1) // 100)
    if is_open(quest) and hunt.may_probe:
        _probe(hunt, FIRST_PROBE + 1 + (hunt.turns + job * 2 * probes) % (styles - 1), 0, hunt.size)
    is_gaining = hunt.turns >= _FIRST_PROBES
    while is_gaining and is_open(quest) and hunt.may_probe and hunt.hopeful > 1:
        style = FIRST_PROBE + _draw(hunt, styles) if _draw(hunt, 2) else hunt.lead_style
        is_gaining = _probe(hunt, style, 1 + _draw(hunt, hunt.hopeful - 1), hunt.size // 2)
    if is_open(quest) and hunt.may_probe and hunt.turns + job >= _PLAIN_TURNS:
        _learn(hunt, hunt.size * _ROLLOUTS // 100)
    if is_open(quest) and hunt.may_probe and not job and quest.states >= hunt.parts_due:
        _relax(hunt)
    if is_open(quest) and not job:
        share, is_large = _main_share(hunt), hunt.main.states > _LEAN_SIZE * hunt.unit
        hunt.main.is_lean = is_large and share >= _LEAN_SHARE and quest.request.probe != 0
        share *= _LEAN_GAIN if hunt.main.is_lean else 1
        _advance(hunt, hunt.main, max(hunt.effort, hunt.unit) * share // 100, 0)
    if job and not hunt.may_probe:
        quest.limit = asked.MEMORY
    hunt.size, hunt.turns = min(hunt.size * _GROWTH // 100, _LARGEST_PROBE), hunt.turns + 1


@inlined
def _widen(hunt: Hunt, states: int) -> None:
    status = _run_probe(hunt, hunt.beam, 0, states)
    if status == EXHAUSTED or not hunt.may_probe:
        close_search(hunt.beam)
        hunt.beam = Search(0)


@inlined
def _search_freely(hunt: Hunt, states: int) -> None:
    quest, stock = hunt.quest, hunt.plan.stock
    is_real = not stock.address or (stock.draw == 1 and not stock.passes)
    status = _advance(hunt, hunt.free, states, 0) if is_real else advance(hunt.free, states)
    quest.verdict = asked.UNWINNABLE if status == EXHAUSTED else quest.verdict
    if status == WON or quest.limit == asked.MEMORY:
        close_search(hunt.free)
        hunt.free = Search(0)
        quest.limit = asked.NO_LIMIT if quest.limit == asked.MEMORY else quest.limit


@inlined
def _learn(hunt: Hunt, states: int) -> None:
    quest = hunt.quest
    hunt.effort += states
    if not hunt.learner.address:
        search = _open_probe(hunt, 0)
        take_style(search, MAIN)
        search.scout.habits = KEEPS_HOME | KEEPS_RUNS
        hunt.learner = new_learner(search, mix(hunt.chance))
    if learn(hunt.learner, states):
        scout, quest.verdict = hunt.learner.search.scout, asked.WINNABLE
        quest.moves = tidied(quest.arena, scout, played_out(hunt.learner), False)
    elif quest.states >= quest.most_states:
        quest.limit = asked.STATES


@inlined
def _relax(hunt: Hunt) -> None:
    """Share a turn among the parts of the deck that are not known to come out."""
    quest, count = hunt.quest, min(len(hunt.plan.parts), 60)
    left, hunt.parts_due = quest.states * _PARTS // 100, 3 * quest.states
    for number in range(count):
        if is_open(quest) and left > 0 and not hunt.won_parts >> number & 1:
            before = quest.states
            status = search_part(quest, hunt.plan, number, left // 2)
            left -= quest.states - before
            hunt.won_parts |= (status == WON) << number
            quest.verdict = asked.UNWINNABLE if status == EXHAUSTED else quest.verdict


@inlined
def _begin(hunt: Hunt) -> None:
    quest, plan = hunt.quest, hunt.plan
    if hunt.may_probe and plan.recipes[OPENER].turns.address:
        opener = open_search(quest, plan, hunt.lead, 0, ALL_SHORTCUTS)
        take_style(opener, OPENER)
        opener.credit = -hunt.unit  # dead ends are seldom worth a look in so short a search
        _advance(hunt, opener, hunt.unit * _OPENING // 100, 0)
        close_search(opener)
    if is_open(quest):
        hunt.main = open_search(quest, plan, hunt.lead, 0, ALL_SHORTCUTS)
        take_style(hunt.main, MAIN)
        _advance(hunt, hunt.main, hunt.unit * _HEAD_START // 100, 0)
        # Where each position has many children, it takes more states to get anywhere.
        size = hunt.unit * _USUAL_YIELD // max(_yield_of(hunt.main), 1)
        hunt.size = min(max(size, hunt.unit), 3 * hunt.unit)


@native
def _draw(hunt: Hunt, bound: int) -> int:
    hunt.chance = next_state(hunt.chance)
    return remainder(mix(hunt.chance), bound)


@inlined
def _yield_of(search: Search) -> int:
    """How many in a hundred of its positions a search has expanded."""
    return 100 * max(search.expanded, 1) // max(search.states, 1)


@inlined
def _main_share(hunt: Hunt) -> int:
    """The work that the main search gets for each hundred of the probes'.

    Where searches expand nearly all that they find, or a probe has run dry for all its few habits,
    play is narrow and a proof is likely near.
    """
    done = max(_yield_of(hunt.main), 100 * hunt.expanded // max(hunt.probed, 1) - 10)
    share = 6 if done < 35 else 15 if done < 55 else 50 if done < 75 else 200
    return share * (4 if hunt.dry_habits & (1 << _NO_HURRY + 1) - 1 else 1)


@inlined
def _open_probe(hunt: Hunt, cut: int) -> Search:
    """A probe takes each deal as a move of its own, unless the passes never end."""
    shortcuts = ALL_SHORTCUTS & ~(notes.POSTPONED_DEALS if hunt.plan.passes else 0)
    return open_search(hunt.quest, hunt.plan, hunt.lead, cut, shortcuts)


@native
def _probe(hunt: Hunt, style: int, cut: int, states: int) -> bool:
    """Search on from after so many moves of the lead, and say whether that gave a new one."""
    search = _open_probe(hunt, cut)
    take_style(search, style)
    while _would_run_dry(hunt, search.scout.habits):
        search.scout.habits ^= 1 << bit_length(search.scout.habits) - 1
    _run_probe(hunt, search, cut, states)
    close_search(search)
    return not hunt.failures


@native
def _run_probe(hunt: Hunt, search: Search, cut: int, states: int) -> int:
    """As `advance`. Its best line may become the lead."""
    quest, scout, kept, expanded = hunt.quest, search.scout, search.states, search.expanded
    status, hunt.failures = _advance(hunt, search, states, cut), hunt.failures + 1
    kept, expanded = search.states - kept, search.expanded - expanded
    hunt.effort += kept * (_UNWINDING_COST if scout.taste.lifted else 1)
    hunt.probed, hunt.expanded = hunt.probed + kept, hunt.expanded + expanded
    if quest.limit == asked.MEMORY:  # what is left of that goes to the main search
        quest.limit, hunt.may_probe = asked.NO_LIMIT, 0
    elif is_open(quest) and search.peak:
        if search.best > hunt.lead_worth or (not cut and hunt.failures > _PATIENCE):
            hunt.lead = _after_lead(hunt, cut, line_to(search, search.peak, True))
            hunt.lead_style, hunt.lead_worth, hunt.failures = search.style, search.best, 0
            hunt.hopeful = len(hunt.lead) * 7 // 8
        if status == EXHAUSTED and cut and not scout.habits & HURRIES_HOME:
            hunt.hopeful = cut
    return status


@inlined
def _would_run_dry(hunt: Hunt, habits: int) -> bool:
    for dry in range(1, habits + 1):  # noqa: SIM110
        if hunt.dry_habits >> dry & 1 and habits & dry == dry:
            return True
    return False


@native
def _after_lead(hunt: Hunt, cut: int, moves: Ints) -> Ints:
    line = scratch(hunt.quest.arena, cut + len(moves))
    copy_moves(line, hunt.lead, cut)
    copy_moves(line + cut, moves, len(moves))
    return line


@native
def _advance(hunt: Hunt, search: Search, states: int, cut: int) -> int:
    quest, scout, status = hunt.quest, search.scout, advance(search, states)
    if status == WON:
        quest.verdict, hunt.winner = asked.WINNABLE, search.style
        quest.moves = line_to(search, search.win, False)
        if cut:
            copy_position(scout.board, quest.start)
            scout.board.turns_everywhere = 1
            quest.moves = tidied(quest.arena, scout, _after_lead(hunt, cut, quest.moves), False)
    elif status == EXHAUSTED and not cut:  # later on, it shows only that the lead is lost
        hunt.dry_habits |= 1 << scout.habits
        quest.verdict = asked.UNKNOWN if scout.habits else asked.UNWINNABLE
    return status
