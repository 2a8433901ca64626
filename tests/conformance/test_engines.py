import re
import shlex
import sys
from pathlib import Path

import pytest

import kabale
from conformance_support import failures, pasted, run, scenario_file, variation, write
from export_support import needs_node
from kabale.conformance import checks
from support import ROOT, rules_of

EXAMPLE = ROOT / "docs" / "examples" / "freecell-engine.mjs"


def broken(old, new):
    code = EXAMPLE.read_text("utf-8")
    assert code.count(old) == 1
    Path("broken.mjs").write_text(code.replace(old, new), "utf-8")
    return "node broken.mjs"


def disagreement(target, engine, **options):
    (text,) = failures(target, "engine", engine=engine, **{"deals": 1} | options).values()
    return text


def case_in(text):
    return re.split(r"\n +(?:skip|the variant)", text)[0]


@needs_node
def test_the_javascript_example_passes():
    result = run("check", "freecell", "--engine", f'node "{EXAMPLE.as_posix()}"', "--deals", 2)
    assert result.exit_code == 0
    assert "freecell-engine.mjs, in 20 scenarios" in result.stdout


@pytest.mark.slow
@needs_node
def test_it_fails_once_it_counts_the_destination_in_a_supermove():
    engine = broken(" && pile !== target", "")
    text = disagreement("freecell", engine)
    assert "FAIL  engine: tableau.unit\n" in text
    # Seeded play finds it with no scenario to help, and writes one.
    text = disagreement(rules_of("freecell"), engine, deals=6)
    assert "illegal: [" in text
    assert pasted(case_in(text), "freecell")


@pytest.mark.slow
@needs_node
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return size === 1 && !top;", "return false;", "the engine does not list"),
        ('"CDHS"', '"CSHD"', "deal numbers"),
        ("splice(-found.size)", "slice(-found.size)", "the result of"),
        ("won: [...COLUMNS, ...CELLS].every", "won: CELLS.every", "calls the game won"),
        ('return refuse("illegal-move", `${move} is not legal`)', "return", "the engine accepts"),
        ("if (!found) return", "if (!found) lay({});\nif (!found) return", "a refused move"),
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
    assert checks(rules_of("freecell"), engine=engine, deals=1)[-1]().count("the dealer") == 2


def test_kabale_agrees_with_itself_on_a_spec_that_it_is_sent():
    file = variation("klondike", "piles: {stock: {draw: 2, passes: 2}}")
    engine = [sys.executable, "-m", "kabale", "engine"]
    assert failures(file, "engine", engine=engine, deals=1) == {}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import time; time.sleep(60)", "hangs: no whole line came back in 0.5 s"),
        ("import sys; sys.exit('it broke')", "died: exit status 1"),
        ("import sys; sys.exit('it broke')", "standard error:\n          it broke"),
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
    assert "the score" not in engine_outcome("pass").text
    silent = engine_outcome('del reply["score"]')
    assert silent.passed
    assert "the score (the engine gives none)" in silent.text
    wrong = engine_outcome('reply["score"] = -52')
    assert not wrong.passed
    assert "in the rules, but -52 in the engine" in wrong.text
    assert 'a number as "score" was expected' in engine_outcome('reply["score"] = "-52"').text


def test_a_wrong_score_in_seeded_play_is_written_as_a_scenario():
    text = disagreement(rules_of("vegas-klondike"), altered('reply["score"] = -52'))
    assert "score: " in text
    assert pasted(case_in(text), "vegas-klondike")


def test_a_counter_that_the_engine_omits_is_reported_as_omitted():
    game = variation("klondike", "piles: {stock: {passes: 500}}")
    moved = engine_outcome('del reply["position"]["pass"]', game, play="deal")
    assert moved.passed
    assert "the counter pass (the engine omits it)" in moved.text
    game = variation("golf", "counters: {idle: 3}")
    idle = checks(game, engine=altered('del reply["position"]["idle"]'), deals=1)[-1]()
    assert "the counter idle (the engine omits it)" in idle


@needs_node
def test_an_engine_that_exits_on_an_op_that_it_lists_is_started_again_for_the_rest():
    engine = broken("const ops = {", "const ops = {undo: () => process.exit(3), restart() {},")
    report = checks(rules_of("freecell"), engine=engine, deals=1)[-1]._report()
    assert [each.name for each in report.failures] == ["undo", "restart"]
    assert "died: exit status 3" in report.failures[0].text


@pytest.mark.slow
@needs_node
def test_an_engine_that_dies_of_one_sort_of_move_is_tested_on_the_others():
    engine = broken("if (!found) return", 'if (found?.size > 1) throw "no";\nif (!found) return')
    report = checks("freecell", engine=engine, deals=1)[-1]._report()
    assert [each.name for each in report.failures] == ["play"]
    assert "some games" not in {each.name for each in report.untested}


GOLF_IN_JAVASCRIPT = """
    const { serve } = await import(process.env.KABALE_ADAPTER);
    const rank = (card) => "A23456789TJQK".indexOf(card[0]);
    class Refusal extends Error {}
    serve({
      start: (piles) => ({ piles, past: [] }),
      position: (game) => game.piles,
      refusals: Refusal,
      async play(game, { source, target, size }) {
        console.log("an engine may print");
        const { piles } = game;
        const [from, top] = [piles[source || "stock"], piles.waste.at(-1)];
        if (!from.length) return false;
        const fits = top && Math.abs(rank(top) - rank(from.at(-1))) === 1;
        if (source && !(source[0] === "t" && target === "waste" && size === 1 && fits))
          throw new Refusal("it does not fit");
        game.past.push(structuredClone(piles));
        piles.waste.push(from.pop().replace(/[<>]/g, ""));
      },
      undo: (game) => (game.piles = game.past.pop() ?? game.piles),
      save: (game) => game,
      load: (save) => save.missing.key,
    });
"""


@needs_node
def test_a_javascript_engine_needs_only_a_few_functions():
    engine = ["node", write("golf.mjs", GOLF_IN_JAVASCRIPT)]
    report = checks(rules_of("golf"), engine=engine, deals=1)[-1]._report()
    assert [each.name for each in report.failures] == ["save"]
    assert "crashed: TypeError" in report.failures[0].text
    assert "undo" not in {each.name for each in report.untested}


def test_a_python_adapter_can_be_served_to_the_command():
    code = f"""
        import sys
        sys.path.insert(0, {str(ROOT / "tests")!r})
        import kabale
        from engine_support import adapter_of
        adapter_of(kabale.load("golf"), redo=print).serve()
    """
    engine = shlex.join([Path(sys.executable).as_posix(), write("engine.py", code)])
    arguments = "check", "golf", "--deals", 1, "--engine", engine
    result = run(*arguments, "--known", write("known.txt", "redo"))
    assert result.exit_code == 0
    assert result.stdout.endswith("checks passed, with 1 known disagreement\n")
