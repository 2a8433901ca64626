"""The core as WebAssembly gives the answers that it gives natively."""

import json
import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from datetime import date

import pytest

import kabale
from export_support import install, pair_in, run_script
from game_support import tallied
from kabale.export import dumps
from kabale.export.advice import MODULE
from kabale.export.checksums import checksum
from kabale.solver import difficulty, last_winnable_move, playout, solve, winnable_deal
from support import CLASSICS, ROOT, SHIPPED, rules_of

sys.path.insert(0, str(ROOT / "tools"))
import write_module

VARIED = ["klondike-draw-3", "freecell", "golf", "fifteens"]

ADVISE = """
    return given.slugs.map((slug) => {
      const game = new Game(new Rules(file(slug)), { deal: given.deal });
      const verdict = game.winnable({ states: given.states, seconds: Infinity });
      const ends = [];
      for (let move; game.moves.length < given.moves && (move = game.hint()); ) {
        game.play(move);
        if (given.ends) ends.push([game.status(), game.canFinish()]);
      }
      return { slug, verdict, hints: game.moves, ends };
    });
"""


def advice_in_python(slug, deal, states, moves, ends):
    game = kabale.Game(rules_of(slug), deal)
    found, noted = solve(game.position, states=states), []
    while len(game.moves) < moves and (move := kabale.solver.hint(game, seconds=None)):
        game.play(move)
        noted += [[game.status(), game.can_finish()]] if ends else []
    verdict = {"verdict": found.verdict, "moves": [*map(str, found.moves)], "states": found.states}
    return {"slug": slug, "verdict": verdict, "hints": [*map(str, game.moves)], "ends": noted}


def compare(folder, slugs, **given):
    install(folder, **{slug: rules_of(slug) for slug in slugs})
    answers = run_script(folder, ADVISE, {"slugs": slugs, **given})
    for slug, answer in zip(slugs, answers, strict=True):
        assert answer == advice_in_python(slug, **given)
    return answers


def test_the_module_is_that_of_the_source():
    if write_module.PYTHON not in write_module.LAYOUT.read_text("utf-8"):
        pytest.skip("the module's version is a digest of another Python's bytecode")
    stale = "run python tools/write_module.py"
    assert write_module.LAYOUT.read_text("utf-8") == write_module.layout(), stale
    assert MODULE.read_bytes().endswith(write_module.version().encode()), stale


def test_verdicts_hints_and_endings_are_the_same_in_both(tmp_path):
    answers = compare(tmp_path, VARIED, deal=4, states=40_000, moves=300, ends=True)
    ends = {tuple(end) for answer in answers for end in answer["ends"]}
    assert {("playing", False), ("playing", True), ("won", False)} <= ends
    assert answers[2]["hints"] == [*map(str, playout(rules_of("golf").deal(4)).moves)]


def test_they_are_the_same_in_games_with_marks(tmp_path):
    answers = compare(tmp_path, ["cluj", "treasure-peaks"], deal=4, states=9000, moves=8, ends=True)
    assert [len(answer["hints"]) for answer in answers] == [8, 8]


@pytest.mark.slow
@pytest.mark.parametrize("part", range(5))
def test_they_are_the_same_in_every_classic(tmp_path, part):
    compare(tmp_path, CLASSICS[part::5], deal=11, states=60_000, moves=60, ends=True)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(12))
def test_they_are_the_same_in_every_game(tmp_path, part):
    compare(tmp_path, SHIPPED[part::12], deal=12, states=3000, moves=1, ends=False)


def test_deals_ratings_and_turning_points_are_the_same_in_both(tmp_path):
    rules = rules_of("golf")
    script = """
        const rules = new Rules(file("golf")), game = new Game(rules, { deal: given });
        for (let made = 0; made < 14; made++) game.play("deal");
        const deals = [{}, { first: 9, difficulty: "hard" }, { first: new Date(2027, 0, 8) }];
        return [deals.map((each) => Number(rules.winnableDeal(each))), game.start.difficulty(),
          game.lastWinnableMove(), refused(() => rules.winnableDeal({ seconds: 0 }))];
    """
    deals = [winnable_deal(rules), winnable_deal(rules, 9, difficulty="hard")]
    deals.append(winnable_deal(rules, date(2027, 1, 8)))
    game = kabale.Game(rules, deals[0])
    for _ in range(14):
        game.play("deal")
    point = last_winnable_move(game)
    assert point.lost == point.winnable + 1
    assert run_script(install(tmp_path, golf=rules), script, deals[0]) == [
        deals,
        difficulty(game.start),
        vars(point) | {"moves": [*map(str, point.moves)]},
        "no such deal of 'Golf' was found in time",
    ]


def test_a_hint_does_not_change_with_cards_that_were_never_seen(tmp_path):
    script = """
        const rules = new Rules(file("klondike")), start = rules.deal(3).toJSON();
        const hints = (mapping) => {
          const game = new Game(rules, { position: rules.position(mapping) });
          for (let made = 0; made < 30 && game.position.pile("t7").length > 3; made++)
            game.play(game.hint());
          return game.moves;
        };
        const [first, second, ...others] = start.t7.split(" ");
        return [hints(start), hints({ ...start, t7: [second, first, ...others].join(" ") })];
    """
    one, other = run_script(install(tmp_path, klondike=rules_of("klondike")), script)
    assert one == other
    assert len(one) == 30


def test_the_engine_finishes_and_gives_verdicts(tmp_path):
    start = {"t1": "3S 2H", "t2": "2S", "waste": "AS AH 3H"}
    with pair_in(install(tmp_path, klondike=rules_of("klondike"))) as pair:
        pair.ask("new", ruleset="klondike", position=start, partial=True)
        assert pair.javascript("winnable")["verdict"] == "winnable"
        assert pair.ask("status")["can_finish"]
        assert pair.ask("finish")["events"][-1] == {"kind": "won"}
        assert pair.ask("finish")["events"] == []
        assert not pair.javascript("winnable", seconds=0)["ok"]


@pytest.mark.parametrize(("times", "status"), [(-1, "dead-end"), (1, "playing")])
def test_a_tally_hides_no_dead_end_in_either(tmp_path, times, status):
    with pair_in(install(tmp_path, game=tallied(times))) as pair:
        start = {"t1": "<AS> 9S 8H", "t2": "9C"}
        pair.ask("new", spec=tallied(times).to_dict(), position=start, partial=True)
        assert pair.ask("status")["status"] == status


def test_a_hosts_cards_get_advice_if_the_exported_pack_has_them(tmp_path):
    golf, chooser = rules_of("golf"), random.Random(1)
    codes = [card.code for card in golf.deck.pack()]
    collection = [*codes, "AS", "AS", "9H"]
    lists = [chooser.sample(collection, 52) for _ in range(3)]
    script = """
        const [collection, lists] = given, rules = new Rules(file("all"));
        const advice = lists.map((cards) => {
          const game = new Game(rules.withCards(cards), { deal: 1 }), { verdict } = game.winnable();
          for (let move; (move = game.hint()); ) game.play(move);
          return [verdict, game.status()];
        });
        const game = new Game(new Rules(file("golf")).withCards(collection), { deal: 1 });
        return [advice, game.status(), refused(() => game.hint())];
    """
    folder = install(tmp_path, golf=golf, all=golf.with_cards(collection))
    advice, status, refusal = run_script(folder, script, [collection, lists])
    verdicts = [solve(golf.with_cards(cards).deal(1)).verdict for cards in lists]
    assert [verdict for verdict, _ in advice] == verdicts
    assert "playing" not in [status for _, status in advice]
    assert status == "playing"
    assert refusal.startswith("'Golf' was exported without 'AS AS 9H': for advice, export")


@pytest.mark.slow
def test_no_verdict_on_part_of_a_pack_goes_against_pythons(tmp_path):
    chooser, lists, verdicts = random.Random(2), {}, {}
    for slug in CLASSICS:
        codes = [card.code for card in rules_of(slug).deck.pack()]
        cards = chooser.sample(codes, len(codes) - chooser.choice([0, 1, 4]))
        with suppress(kabale.KabaleError):  # a deal may need the cards that are missing
            verdicts[slug] = solve(rules_of(slug).with_cards(cards).deal(1), states=5000).verdict
            lists[slug] = cards
    script = """
        return Object.entries(given).map(([slug, cards]) =>
          new Game(new Rules(file(slug)).withCards(cards), { deal: 1 })
            .winnable({ states: 5000 }).verdict);
    """
    found = run_script(install(tmp_path, **{slug: rules_of(slug) for slug in lists}), script, lists)
    pairs = Counter(zip(verdicts.values(), found, strict=True))
    assert pairs["winnable", "unwinnable"] == pairs["unwinnable", "winnable"] == 0
    assert min(pairs["winnable", "winnable"], pairs["unwinnable", "unwinnable"]) >= 5


def resummed(file, **changes):
    sums = {key: checksum(value) for key, value in changes.items()}
    return file | changes | {"checksums": file["checksums"] | sums}


def test_a_file_without_fitting_advice_plays_and_says_to_export_again(tmp_path):
    file, other = (json.loads(dumps(rules_of(name))) for name in ("golf", "klondike"))
    advice, study = file["advice"], file["advice"]["study"]
    files = [
        json.loads((ROOT / "tests/formats/compiled-1.json").read_text("utf-8")),
        resummed(file, advice=advice | {"core": "0" * 16}),
        resummed(file, advice=advice | {"study": study[:200] + study[204:]}),
        resummed(file, advice=other["advice"]),
    ]
    script = """
        return given.map((each) => {
          const game = new Game(new Rules(each), { deal: 1 });
          game.play(game.position.legalMoves()[0]);
          return [game.status(), game.canFinish(), game.finish(), refused(() => game.hint())];
        });
    """
    for *ending, message in run_script(install(tmp_path), script, files):
        assert ending == ["playing", False, []]
        assert "export it again" in message


def test_a_study_that_lies_about_its_size_is_refused(tmp_path):
    file = json.loads(dumps(rules_of("golf")))
    keys = "deck piles counters actions sets after_move win lose score".split()
    seal = checksum(["//////8/", *(file["checksums"][key] for key in keys)])
    forged = resummed(file, advice=file["advice"] | {"study": "//////8/", "seal": seal})
    script = "return refused(() => new Game(new Rules(given), { deal: 1 }).hint());"
    assert "damaged" in run_script(install(tmp_path), script, forged)


def test_without_webassembly_a_game_plays_and_says_why_it_has_no_hint(tmp_path):
    script = """
        delete globalThis.WebAssembly;
        const game = new Game(new Rules(file("golf")), { deal: 1 });
        game.play("deal");
        return [game.status(), refused(() => game.hint())];
    """
    status, message = run_script(install(tmp_path, golf=rules_of("golf")), script)
    assert (status, "needs WebAssembly" in message) == ("playing", True)


def test_export_needs_no_numba(tmp_path):
    code = (
        "import sys; sys.modules.update(numba=None, numpy=None, llvmlite=None)\n"
        "import kabale.export; print(kabale.export.dumps(kabale.load('golf')), end='')"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert run.stdout == dumps(rules_of("golf")), run.stderr
