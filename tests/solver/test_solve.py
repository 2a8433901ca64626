"""Verdicts, budgets, and the two searches behind `solve`."""

import _thread
import gc
import pickle
import subprocess
import sys
import threading
import tracemalloc
import warnings
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from types import SimpleNamespace

import pytest

import kabale
from kabale.advice.core.entry import CORE
from kabale.kernel import Move
from kabale.native import cache
from kabale.plugins import Condition, hookimpl
from kabale.solver import slow_search, solve
from kabale.solver.loading import fallback_reason, prepare
from kabale.solver.result import Result
from support import SHIPPED, rules_of

both_searches = pytest.mark.parametrize("compiled", [True, False], ids=["compiled", "kernel"])


@pytest.fixture(scope="module")
def hard():
    """A position that no search here comes near to deciding."""
    prepare()
    spec = "{format: 1, name: Hard, extends: spider, win: {some: tableau, size: 105}}"
    return kabale.loads(spec).deal(1)


@both_searches
@pytest.mark.parametrize("name", ["freecell", "klondike-draw-3", "whitehead"])
def test_a_win_comes_with_moves_that_play(name, compiled):
    starts = map(rules_of(name).deal, range(1, 20))
    start = next(each for each in starts if solve(each, states=1000).moves)
    result = solve(start, compiled=compiled)
    assert (result.verdict, result.limit, result.fast) == ("winnable", None, compiled)
    assert reduce(kabale.Position.apply, result.moves, start).is_won()
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("deal", [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948])
def test_the_unwinnable_microsoft_deals_are_proved_so(deal):
    result = solve(rules_of("freecell").deal(deal), states=200_000)
    assert (result.verdict, result.moves) == ("unwinnable", ())


@both_searches
def test_a_won_position_needs_no_moves_and_a_stuck_one_is_lost(compiled):
    klondike = rules_of("klondike")
    won = solve(klondike.position({"f1": "AS"}, partial=True), compiled=compiled)
    stuck = solve(klondike.position({"t1": "AS 5S"}, partial=True), compiled=compiled)
    assert (won.verdict, won.moves, stuck.verdict) == ("winnable", (), "unwinnable")


@both_searches
@pytest.mark.parametrize("states", [0, 1, 50])
def test_a_budget_of_states_that_runs_out_is_no_verdict(states, compiled):
    result = solve(rules_of("freecell").deal(1), states=states, compiled=compiled)
    assert (result.verdict, result.limit, result.states) == ("unknown", "states", states)


def test_a_budget_of_states_gives_the_same_answer_every_time_and_in_every_thread():
    starts = [rules_of("streets-and-alleys").deal(number) for number in range(1, 9)]

    def answer(start, **budget):
        result = solve(start, states=10_000, **budget)
        return result.verdict, result.moves, result.states

    alone = [answer(start) for start in starts]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, starts)) == alone
    assert [answer(start, memory=5_000_000) for start in starts] == alone


@both_searches
def test_the_time_runs_out(hard, compiled):
    result = solve(hard, seconds=0.05, compiled=compiled)
    assert (result.verdict, result.limit) == ("unknown", "seconds")
    assert result.seconds >= 0.05


@pytest.mark.parametrize("compiled", [True, False])
def test_a_win_that_can_never_hold_is_not_reached(compiled):
    spec = """
        format: 2
        name: Never
        deck: {ranks: [A], suits: [H, S]}
        piles: {tableau: {count: 2, deal: 1}, foundations: {}}
        counters: {n: {max: 3}}
        win: {amount: n, at_least: 5}
    """
    with warnings.catch_warnings(action="ignore"):
        start = kabale.loads(spec).deal(1)
    assert solve(start, compiled=compiled).verdict == "unwinnable"


@pytest.mark.parametrize(("compiled", "memory"), [(True, 8_000_000), (False, 2_000_000)])
@pytest.mark.slow
def test_the_memory_budget_holds(hard, compiled, memory):
    solve(hard, states=10, compiled=compiled)
    gc.collect()  # empties Python's free lists, whose memory tracemalloc would not see
    tracemalloc.start()
    try:
        result = solve(hard, memory=memory, compiled=compiled)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (result.verdict, result.limit) == ("unknown", "memory")
    assert memory / 3 < peak < memory * 1.02


@both_searches
def test_no_memory_at_all_is_no_verdict(hard, compiled):
    assert solve(hard, memory=0, compiled=compiled).limit == "memory"


@both_searches
def test_another_thread_can_stop_the_search(hard, compiled):
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    assert solve(hard, stop=stop.is_set, compiled=compiled).limit == "stop"


def test_ctrl_c_gets_through(hard):
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        solve(hard)


@pytest.mark.parametrize(
    "budget",
    [{"seconds": -1}, {"seconds": float("nan")}, {"states": "9"}, {"memory": None}, {"stop": 1}],
)
def test_a_bad_budget_is_refused_by_name(budget):
    with pytest.raises(kabale.KabaleError, match=next(iter(budget))):
        solve(rules_of("freecell").deal(1), **budget)


def test_only_a_position_can_be_solved():
    with pytest.raises(kabale.KabaleError, match=r"rules\.deal"):
        solve(rules_of("freecell"))


def test_a_win_that_the_kernel_refuses_is_never_returned(monkeypatch):
    for moves in (Move("t1", "t2"),), (Move("t1", "r1"),):
        monkeypatch.setattr(slow_search, "verdict_of", lambda *_, m=moves: Result("winnable", m))
        with pytest.raises(RuntimeError, match="does not replay"):
            solve(rules_of("freecell").deal(1), compiled=False)


@pytest.mark.parametrize("name", SHIPPED[::12])
def test_both_searches_start_on_any_kind_of_game(name):
    start = rules_of(name).deal(1)
    verdicts = {solve(start, states=30, compiled=compiled).verdict for compiled in (True, False)}
    assert verdicts != {"winnable", "unwinnable"}


def test_a_python_word_is_solved_on_the_kernel_and_the_result_says_so():
    word = Condition("roomy", "t1 has cards", lambda position, move: bool(position.pile("t1")))
    registry = kabale.Registry(
        [SimpleNamespace(__name__="own", kabale_words=hookimpl(lambda: [word]))]
    )
    spec = "{format: 1, name: Own, extends: freecell, piles: {cells: {when: {test: roomy}}}}"
    position = kabale.loads(spec, registry=registry).position({"t1": "AS 2S"}, partial=True)
    result = solve(position)
    assert (result.verdict, result.fast) == ("winnable", False)
    assert "roomy" in result.fallback


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("sys.modules['numba'] = sys.modules['numpy'] = None", "is not installed: pip install"),
        ("sys.modules['llvmlite'] = None", "failed to compile the search"),
    ],
)
def test_without_a_working_numba_the_kernel_searches_and_the_result_says_why(damage, reason):
    script = (
        f"import sys; {damage}\n"
        "import kabale; from kabale.solver import solve\n"
        "result = solve(kabale.load('freecell').deal(2)); print(result.verdict, result.fallback)"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert printed.startswith(f"winnable Numba {reason}")


def test_compiling_is_announced_and_can_be_called_off(monkeypatch):
    monkeypatch.setattr(CORE, "_run", None)
    monkeypatch.setattr(cache, "load", lambda name, source: None)
    with pytest.raises(ZeroDivisionError):
        prepare(lambda: 1 / 0)
    assert fallback_reason(rules_of("freecell")) is None
