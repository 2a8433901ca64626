import shutil
import sys
from pathlib import Path

import pytest

import kabale
from conformance_support import failures, pasted, run, scenario_file, variation, write
from kabale.conformance import checks
from support import ROOT, rules_of

EXAMPLE = ROOT / "docs" / "examples" / "freecell-engine.mjs"

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="there is no node")


def broken(old, new):
    code = EXAMPLE.read_text("utf-8")
    assert code.count(old) == 1
    Path("broken.mjs").write_text(code.replace(old, new), "utf-8")
    return "node broken.mjs"


def disagreement(target, engine, **options):
    (text,) = failures(target, "engine", engine=engine, **{"deals": 1} | options).values()
    return text


@needs_node
def test_the_javascript_example_passes():
    result = run("check", "freecell", "--engine", f'node "{EXAMPLE.as_posix()}"', "--deals", 2)
    assert result.exit_code == 0
    assert "freecell-engine.mjs agrees in 20 scenarios" in result.stdout


@needs_node
def test_it_fails_once_it_counts_the_destination_in_a_supermove():
    engine = broken(" && pile !== target", "")
    text = disagreement("freecell", engine)
    assert "freecell.scenarios.yaml:" in text
    assert "need more room: only 2 can move now (tableau.unit)" in text
    # Seeded play finds it with no scenario to help, and writes one.
    text = disagreement(rules_of("freecell"), engine, deals=6)
    assert "need more room" in text
    assert pasted(text, "freecell")


@needs_node
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return size === 1 && !top;", "return false;", "the engine does not list t1-r1"),
        ('"CDHS"', '"CSHD"', "deal 1: t1 is JD KD"),
        ("splice(-found.size)", "slice(-found.size)", "the engine's position cannot be"),
        ("won: [...COLUMNS, ...CELLS].every", "won: CELLS.every", "calls the game won"),
        ('return refuse("illegal-move", `${move} is not legal`)', "return", "the engine accepts"),
        ("if (!found) return", "if (!found) lay({});\nif (!found) return", "after refusing"),
        ("if (!found) return", 'if (!found || move[3] == "r") return', "the engine refuses"),
        ('refuse("illegal-move"', 'refuse("no"', 'the code "illegal-move" was expected'),
        ("[...legalMoves().keys()]", "legalMoves().size", 'a list of "moves" was expected'),
        ("if (position) return lay(position);", 'return refuse("no", "never");', "cannot start"),
    ],
)
def test_each_kind_of_disagreement_is_reported(old, new, cause):
    assert cause in disagreement(rules_of("freecell"), broken(old, new))


@needs_node
def test_an_engine_need_not_deal_by_number():
    engine = broken("deal < 2 ** 31", "false")
    assert checks(rules_of("freecell"), engine=engine, deals=1)[-1]().endswith("deal by number")


def test_kabale_agrees_with_itself_on_a_spec_that_it_is_sent():
    file = variation("klondike", "piles: {stock: {draw: 2, passes: 2}}")
    engine = [sys.executable, "-m", "kabale", "engine"]
    assert failures(file, "engine", engine=engine, deals=1) == {}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import time; time.sleep(60)", "hangs: no whole line came back in 0.5 s"),
        ("import sys; sys.exit('it broke')", "died: exit status 1"),
        ("import sys; sys.exit('it broke')", "standard error:\n  it broke"),
        ("input(); print('Welcome!\\x1b[2J')", "printed rubbish: 'Welcome!\\x1b[2J'"),
        ("input(); print([1])", "rubbish: '[1]', where an object with \"ok\""),
        ('input(); print(\'{"ok": true, "protocol": 2}\')', '"protocol": 1 was expected'),
        ("import sys\nwhile True: sys.stdout.buffer.write(b'\\xff' * 2**20)", "printed rubbish"),
    ],
)
def test_an_engine_that_hangs_dies_or_prints_rubbish_is_reported_as_such(code, cause):
    engine = [sys.executable, "-S", write("engine.py", code)]
    text = disagreement("golf", engine, timeout=0.5 if "hangs" in cause else 30)
    assert cause in text
    assert 'request: {"op": "hello"}' in text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"engine": "no-such-program-here x"}, "there is no program 'no-such-program-here'"),
        ({"engine": ""}, "there is no program"),
        ({"engine": "node 'open"}, "no closing quotation"),
        ({"engine": [sys.executable], "timeout": float("nan")}, "a timeout is more than 0"),
    ],
)
def test_a_command_that_cannot_run_is_bad_input(options, cause):
    with pytest.raises(kabale.KabaleError, match=cause):
        checks("golf", **options)


def altered(change):
    """kabale's own engine, with a statement run on each `reply` to the op `position`."""
    code = f"""
        import json, sys
        from kabale.adapters.jsonl import Engine

        engine = Engine()
        for line in sys.stdin:
            reply = json.loads(engine.reply(line))
            if "position" in reply:
                {change}
            print(json.dumps(reply), flush=True)
    """
    return [sys.executable, write("engine.py", code)]


def engine_outcome(change, ruleset="vegas-klondike", play="t1-f1"):
    scenario = f"- {{name: one, given: {{t1: AS, t2: 2S, waste: 5D}}, play: {play}}}"
    return checks(scenario_file(scenario, ruleset), engine=altered(change), deals=1)[-1].run()


@pytest.mark.slow
def test_a_score_is_compared_or_reported_as_not_checked():
    assert engine_outcome("pass").text.endswith(" positions")
    silent = engine_outcome('del reply["score"]')
    assert silent.passed
    assert silent.text.endswith("but omits the score, which was not checked")
    wrong = engine_outcome('reply["score"] = -52')
    assert not wrong.passed
    assert "after t1-f1: the score is -47 in the rules, but -52 in the engine" in wrong.text
    assert 'a number as "score" was expected' in engine_outcome('reply["score"] = "-52"').text


def test_a_wrong_score_in_seeded_play_is_written_as_a_scenario():
    text = disagreement(rules_of("vegas-klondike"), altered('reply["score"] = -52'))
    assert "score: " in text
    assert pasted(text, "vegas-klondike")


def test_a_counter_that_the_engine_omits_is_reported_as_omitted():
    game = variation("klondike", "piles: {stock: {passes: 500}}")
    moved = engine_outcome('del reply["position"]["pass"]', game, play="deal")
    assert not moved.passed
    assert "the engine omits the counter pass, which is 2 in the rules" in moved.text
    game = variation("golf", "counters: {idle: 3}")
    idle = checks(game, engine=altered('del reply["position"]["idle"]'), deals=1)[-1]()
    assert idle.endswith("but omits the counter idle")
