"""What takes turns with the main search: rollouts, easier games, and other threads."""

import threading
from collections import Counter
from itertools import count

import pytest

import kabale
from kabale.advice import limits
from kabale.kernel.analysis.goals import emptied_to_win
from kabale.kernel.analysis.parts import parts_of
from kabale.kernel.analysis.waiting import waiting_of
from kabale.kernel.internal import counters_of, position_from, stacks_of, tables_of
from kabale.solver import playout, solve
from solver_support import Drawer, compare_verdicts, drawn_rules
from support import rules_of


def rules_with_parts(seed):
    """Random rules that build in suit or in colour, and now and then by a rule that mixes them."""
    drawer = Drawer(seed)
    spec = drawer.spec(False, "building")
    build = {"order": "down", **drawer.pick({"suit": "same"}, {"suit": "same"}, {"colour": "same"})}
    spec["piles"]["tableau"] |= {"build": build, "unit": drawer.pick(build, build, 1, "any")}
    try:
        return kabale.from_spec(spec)
    except kabale.SpecError:
        return drawn_rules(seed)


def comes_out(start, part):
    """False only if these cards alone cannot leave the piles that the win empties."""
    emptied = emptied_to_win(tables_of(start.rules))
    stacks = [[card for card in pile if part >> max(card, ~card) & 1] for pile in stacks_of(start)]
    for stack, pile in zip(stacks, tables_of(start.rules).piles, strict=True):
        if stack and pile.turns_up:
            stack[-1] = max(stack[-1], ~stack[-1])
    waiting = [position_from(start.rules, tuple(map(tuple, stacks)), counters_of(start))]
    seen = set(waiting)
    while waiting and len(seen) < 300:
        position = waiting.pop()
        if not any(stacks_of(position)[at] for at in emptied):
            return True
        later = [each for each in map(position.apply, position.legal_moves()) if each not in seen]
        seen.update(later)
        waiting += later
    return bool(waiting)


def test_every_part_of_a_winnable_deal_comes_out():
    met = Counter()
    for rules in map(rules_with_parts, range(100)):
        for start in map(rules.deal, (1, 2, 3) if parts_of(tables_of(rules)) else ()):
            is_open = all(comes_out(start, part) for part in parts_of(tables_of(rules))[:4])
            met[solve(start, states=5000, prune=False).verdict, is_open] += 1
    assert not met["winnable", False]
    assert min(met["winnable", True], met["unwinnable", False]) > 8


@pytest.mark.parametrize("probe", [4, 40])
def test_no_turn_changes_a_verdict(monkeypatch, probe):
    monkeypatch.setattr(limits, "PROBE", probe)  # so that small games get to every kind of turn
    games = [rules_with_parts(seed) for seed in range(probe, probe + 36)]
    verdicts = Counter(compare_verdicts(rules.deal(n), 3000) for rules in games for n in (1, 2, 3))
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 15


@pytest.mark.parametrize("probe", [2, 12])
def test_no_win_is_lost_by_the_moves_that_wait(monkeypatch, probe):
    monkeypatch.setattr(limits, "PROBE", probe)
    games = [drawn_rules(seed, make="waiting") for seed in range(50 * probe, 50 * probe + 40)]
    starts = [rules.deal(n) for rules in games if waiting_of(tables_of(rules)) for n in range(1, 9)]
    verdicts = Counter(compare_verdicts(start, 5000) for start in starts)
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 20


@pytest.mark.parametrize(
    ("name", "may_wait"),
    [("klondike-draw-3", True), ("canfield", False), ("spider", False), ("golf", False)],
)
def test_moves_wait_only_where_no_step_moves_cards(name, may_wait):
    assert bool(waiting_of(tables_of(rules_of(name)))) == may_wait


@pytest.mark.parametrize(
    ("name", "parts"),
    [("bakers-game", 10), ("whitehead", 2), ("freecell", 0), ("scorpion", 0), ("khedive", 0)],
)
def test_a_deck_has_parts_only_where_no_rule_ties_them(name, parts):
    assert len(parts_of(tables_of(rules_of(name)))) == parts


def test_a_stock_that_is_drawn_by_threes_ties_the_suits():
    assert parts_of(tables_of(rules_of("contradance")))
    spec = "format: 2\nname: Threes\nextends: contradance\npiles: {stock: {draw: 3}}"
    assert not parts_of(tables_of(kabale.loads(spec)))


def test_one_suit_proves_a_loss_that_millions_of_states_would_not():
    assert solve(rules_of("contradance").deal(85972), states=1_000_000).verdict == "unwinnable"


@pytest.mark.parametrize(("name", "deal"), [("ladybug", 40678), ("locked-cards", 34924)])
def test_rollouts_win_where_the_estimate_misleads(name, deal):
    assert solve(rules_of(name).deal(deal), states=1_000_000).verdict == "winnable"


@pytest.mark.parametrize("aim", ["win", "short"])
@pytest.mark.parametrize(("deal", "verdict"), [(11982, "unwinnable"), (617, "winnable")])
def test_threads_come_to_the_same_verdict(deal, verdict, aim):
    polls = count()
    stop = (lambda: next(polls) > 100) if aim == "short" and verdict == "winnable" else None
    result = solve(rules_of("freecell").deal(deal), aim=aim, jobs=3, stop=stop)
    assert (result.verdict, result.limit) == (verdict, stop and "stop")
    assert not [each for each in threading.enumerate() if each.name.startswith("kabale-hunt")]


def test_only_the_callers_thread_is_asked_whether_to_stop():
    askers = []

    def stop():
        askers.append(threading.current_thread())
        hunters = [each for each in threading.enumerate() if each.name.startswith("kabale-hunt")]
        return len(hunters) == 2

    result = solve(rules_of("robert").deal(53184), jobs=3, stop=stop)
    assert (result.verdict, result.limit) == ("unknown", "stop")
    assert set(askers) == {threading.current_thread()}


def test_threads_take_no_memory_that_a_proof_needs():
    start, sizes = rules_of("freecell").deal(11982), range(8 << 20, 64 << 20, 2 << 20)
    least = next(size for size in sizes if not solve(start, memory=size).limit)
    assert solve(start, memory=least, jobs=3).verdict == "unwinnable"


def test_a_budget_of_states_takes_one_job():
    start = rules_of("forty-thieves").deal(1)
    alone, together = (solve(start, states=150_000, jobs=jobs) for jobs in (1, 4))
    assert (alone.moves, alone.states) == (together.moves, together.states)


@pytest.mark.parametrize("jobs", [0, -1, 65, 1.5, True, None, "2"])
def test_a_bad_number_of_jobs_is_refused(jobs):
    with pytest.raises(kabale.KabaleError, match="jobs must be"):
        solve(rules_of("freecell").deal(1), jobs=jobs)


@pytest.mark.slow
def test_the_expert_places_cards_for_points_that_come_later():
    start = rules_of("poker-square").deal(1)
    assert playout(start, "expert").score > playout(start, "casual").score + 10


@pytest.mark.slow
def test_cards_that_never_show_do_not_keep_the_expert_from_the_solver():
    assert playout(rules_of("poker-shuffle").deal(6)).won
