"""The JavaScript runtime against Python, which is the reference."""

import json
import random
import shlex
import subprocess
from contextlib import nullcontext
from datetime import date
from pathlib import Path

import pytest

import kabale
from conformance_support import run
from drawn_words import rules_with_words
from export_support import install, node, pair_in, play_alike, run_script
from kabale.conformance.engines.examination import examine
from kabale.conformance.engines.process import EngineProcess
from kabale.conformance.subjects import subject_of
from kabale.export.writer import python_words
from kabale.kernel.autoplay import safe_moves
from solver_support import drawn_rules
from support import CLASSICS, ROOT, SHIPPED, rules_of

WORDS = sorted(p for p in (ROOT / "tests" / "words").glob("*.yaml") if p.suffixes == [".yaml"])
VARIED = "klondike freecell canfield pyramid spider montana joke-klon shenzhen".split()


def with_a_cell():
    spec = rules_of("klondike").to_dict()
    spec["piles"]["cells"] = {"count": 1}
    return kabale.from_spec(spec | {"name": "With a cell", "counters": {"coins": 2}})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    games = {name: rules_of(name) for name in (*VARIED, "flower-clock")} | {"cell": with_a_cell()}
    games |= {path.stem: kabale.load(path) for path in WORDS}
    return install(tmp_path_factory.mktemp("runtime"), **games)


@pytest.fixture(scope="module")
def pair(folder):
    with pair_in(folder) as pair:
        yield pair


def assert_agree(folder, targets):
    """`check --engine` on each game that exports, with one Node for all. Returns their number."""
    subjects = [each for each in map(subject_of, targets) if not python_words(each.rules)]
    install(folder, **{Path(each.label).stem: each.rules for each in subjects})
    with EngineProcess([node(), str(folder / "engine.mjs")], 120) as process:
        for subject in subjects:
            verdict = examine(subject, lambda: nullcontext(process), deals=1)
            assert not verdict.findings, subject.label
            assert verdict.untested.keys() <= {"its other ops", "the win"}, subject.label
    return len(subjects)


@pytest.mark.parametrize(
    "targets",
    [["canfield", "pyramid", *WORDS], pytest.param(VARIED, marks=pytest.mark.slow)],
    ids=["every word", "varied games"],
)
def test_the_runtime_passes_the_kit(tmp_path, targets):
    assert assert_agree(tmp_path, targets) == len(targets)


@pytest.mark.slow
def test_the_classics_pass_the_kit(tmp_path):
    games = [*CLASSICS, "footling"]
    assert assert_agree(tmp_path, games) == len(games)


def test_the_kit_notices_the_wrong_file(folder):
    words = [node(), str(folder / "engine.mjs"), str(folder / "games" / "klondike.json")]
    for name, status in ("klondike", 0), ("klondike-draw-3", 1):
        result = run("check", name, "--deals", "1", "--engine", shlex.join(words))
        assert result.exit_code == status, result.output


def test_events_views_refusals_and_autoplay_are_those_of_python(pair):
    games = [*map(rules_of, VARIED), *map(kabale.load, WORDS)]
    kinds = set().union(*(play_alike(pair, rules, 2, 30) for rules in games))
    assert kinds >= {"automatic", "moved", "turned", "dealt", "counted", "undone"}


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(12, 120), marks=pytest.mark.slow)])
def test_random_rules_agree(tmp_path, seeds):
    games = {
        f"game{seed}": rules_with_words(seed) if seed % 2 else drawn_rules(seed, seed // 2 % 4)
        for seed in seeds
    }
    with pair_in(install(tmp_path, **games)) as pair:
        told = [play_alike(pair, *each, 20) for each in zip(games.values(), seeds, strict=True)]
    assert sum("moved" in kinds for kinds in told) > len(seeds) / 2


@pytest.mark.slow
def test_autoplay_is_that_of_python_in_the_catalogue(tmp_path):
    """Each position is one that greedy play met, and in which Python has a safe move or not."""
    cases, games = [], {}
    for name in SHIPPED[::3]:
        rules = rules_of(name)
        game, chooser = kabale.Game(rules, 1001, autoplay=True), random.Random(1)
        met = False
        for _ in range(0 if python_words(rules) else 25):
            if moves := game.position.legal_moves():
                met |= bool(safe_moves(game.position.apply(move := chooser.choice(moves))))
                game.play(move)
        if met:
            games[name] = rules
            turns = json.loads(game.dumps())["moves"]
            cases.append([name, [turn.split()[0] for turn in turns], list(map(str, game.moves))])
    script = """
        for (const [slug, played, all] of given) {
          const game = new Game(new Rules(file(slug)), { deal: 1001, autoplay: true });
          played.forEach((move) => game.play(move));
          assert.deepEqual(game.moves, all, slug);
        }
    """
    assert len(cases) > 30
    run_script(install(tmp_path, **games), script, cases)


def random_change(chooser, view):
    pile, other = chooser.choices(list(view["piles"]), k=2)
    at = chooser.choice([{}, {"at": chooser.randrange(4)}, {"size": chooser.randrange(1, 4)}])
    card = chooser.choice(["{}", "<{}>"]).format(chooser.choice("AK5") + chooser.choice("CDHS"))
    return chooser.choice(
        [
            {"do": "move", "source": pile, "target": other, **at},
            {"do": "move", "source": pile, "target": other, "to": 0},
            {"do": "turn", "pile": pile, "face_up": chooser.random() < 0.5, **at},
            {"do": "shuffle", "pile": pile},
            {"do": "peek", "pile": pile, **at},
            {"do": "remove", "pile": pile, **at},
            {"do": "add", "pile": pile, "card": card},
            {"do": "set_counter", "name": "coins", "value": chooser.randrange(-1, 5)},
        ]
    )


def test_edits_and_their_saves_are_those_of_python(pair):
    specs, kinds = [rules_of("klondike").to_dict(), with_a_cell().to_dict()], set()
    for seed in range(6):
        chooser = random.Random(seed)
        pair.ask("new", spec=specs[0], deal=2**60 + seed, autoplay=True)
        for _ in range(60):
            view = pair.ask("view")["view"]
            changes = [random_change(chooser, view) for _ in range(chooser.randrange(3))]
            op, fields = chooser.choice(
                [
                    *[("edit", {"changes": changes})] * 3,
                    ("edit", {"changes": changes, "spec": chooser.choice(specs)}),
                    ("play", {"move": chooser.choice(view["legal"] or ["deal"])}),
                    (chooser.choice(["undo", "redo"]), {}),
                ]
            )
            kinds |= {event["kind"] for event in pair.ask(op, **fields).get("events", ())}
        pair.ask("meta", meta={"level": [seed, {"deal": 5}]} if seed % 2 else {})
        pair.ask("undo")
        ours, theirs = pair.python("save")["save"], pair.javascript("save")["save"]
        assert pair.python("load", save=theirs) == pair.javascript("load", save=ours)
        assert pair.ask("position")["deal"] == 2**60 + seed
        assert pair.ask("redo")["events"]
        pair.ask("restart")
    assert kinds >= {"added", "removed", "peeked", "shuffled", "opened", "closed", "rules-changed"}


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        ("klondike", [0, 2**53 + 1, 2**63 - 1, 2**63, -1]),
        ("freecell", [1, 11982, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1, 2**33]),
    ],
)
def test_deal_numbers_travel(pair, name, deals):
    for deal in deals:
        pair.ask("new", ruleset=name, deal=deal)
        pair.ask("position")


def test_the_example_in_the_manual_runs(folder):
    page = (ROOT / "docs" / "javascript.md").read_text(encoding="utf-8")
    example = page.partition("```js\n")[2].partition("```")[0]
    (folder / "example.mjs").write_text(example, encoding="utf-8")
    done = subprocess.run([node(), "example.mjs"], cwd=folder, capture_output=True, check=True)
    assert b"shuffled" in done.stdout


def test_a_day_has_the_same_deal(folder):
    script = "return new Rules(file('klondike')).daily(new Date(2031, 0, 9));"
    assert run_script(folder, script) == rules_of("klondike").daily(date(2031, 1, 9)).to_dict()


def test_the_stored_saves_open_with_their_rules_and_only_so(tmp_path):
    for name in "save-1.json", "save-2.json":
        text = (ROOT / "tests" / "formats" / name).read_text(encoding="utf-8")
        game = kabale.Game.loads(text)
        script = """
            const [first, last, other] = ["first", "last", "other"].map((n) => new Rules(file(n)));
            return [Game.load(given, [first, last]).view(), refused(() => Game.load(given, other))];
        """
        install(tmp_path, first=game.start.rules, last=game.rules, other=rules_of("golf"))
        view, refusal = run_script(tmp_path, script, text)
        assert view == game.view()
        assert "needs other rules: 'Klondike'" in refusal


def test_a_damaged_or_newer_file_is_refused(folder):
    script = """
        const text = file("klondike");
        const changed = (change) => { const data = JSON.parse(text); change(data); return data; };
        const reversed = (_, value) => value?.constructor === Object
          ? Object.fromEntries(Object.entries(value).reverse()) : value;
        return [
          text.slice(0, 900), "", null, "[]",
          changed((data) => (data.format = 3)),
          changed((data) => delete data.piles[3].lifts),
          changed((data) => (data.opening[0].count += "")),
          changed((data) => (data.relations[0].rows[5] = data.relations[0].rows[9])),
          changed((data) => delete data.checksums),
          "\\ufeff" + JSON.stringify(JSON.parse(text, reversed), null, 2),
          changed((data) => delete data.checksums.wording && (data.wording.empty = "tom")),
        ].map((each) => refused(() => new Rules(each)) ?? "accepted");
    """
    found = run_script(folder, script)
    wanted = ["damaged", *["not the text of a kabale-rules"] * 3, "format 3, which needs a newer"]
    wanted += ["'piles' is not", "'opening' is not", "'relations' is not", "no checksums"]
    for message, part in zip(found, [*wanted, "accepted", "accepted"], strict=True):
        assert part in message


def test_a_damaged_save_is_refused(folder):
    script = """
        const rules = new Rules(file("klondike"));
        const game = new Game(rules, { deal: 1 });
        game.play("deal");
        const save = JSON.parse(game.save());
        const odd = [null, 1.5, -1, "x", "", [null], [""], ["t1-t1"], [{ edit: [7] }], {}, [{}]];
        const load = (change) => Game.load(JSON.stringify({ ...save, ...change }), rules);
        return Object.keys(save).flatMap((key) => odd
          .filter((value) => !refused(() => load({ [key]: value })))
          .map((value) => [key, value]));
    """
    assert run_script(folder, script) == [["deal", None]]


def test_a_save_that_was_read_as_bytes_keeps_a_large_deal(folder):
    script = """
        const rules = new Rules(file("klondike"));
        const save = new Game(rules, { deal: given }).save();
        return `${Game.load(Buffer.from(save), rules).deal}`;
    """
    assert run_script(folder, script, str(2**60 + 1)) == str(2**60 + 1)


def test_bad_arguments_are_refused_and_change_nothing(folder):
    script = """
        const rules = new Rules(file("klondike"));
        const game = new Game(rules, { deal: 1 });
        const before = game.save();
        const messages = [
          () => rules.deal(2 ** 60), () => rules.deal("one"), () => dailyDeal("today"),
          () => new Game(file("klondike")), () => new Game(rules, 7), () => new Game(rules, null),
          () => new Game(rules, { seed: 7 }), () => game.edit([], rules),
          () => rules.position({ t1: "AS AS" }, { partial: true }), () => rules.position({}),
          () => game.play("t1-t9"), () => game.play(null), () => game.play(["deal", "t1-t1"]),
          () => game.tap("nowhere"), () => game.edit({}),
          () => game.edit([{ do: "remove", pile: "t1" }, { do: "remove", pile: "t1" }]),
          () => game.edit([{ do: "turn", pile: "t1", faceUp: false }]),
        ].map(refused);
        assert.equal(game.save(), before);
        game.meta.when = new Date();
        return [...messages, refused(() => game.save())];
    """
    assert all(run_script(folder, script))


def test_listeners_hear_every_event_in_order(folder):
    script = """
        const game = new Game(new Rules(file("klondike")), { deal: 1 });
        const heard = [];
        const stop = game.subscribe(() => { stop(); game.undo(); throw new Error("mine"); });
        game.subscribe((event) => heard.push(event.kind));
        assert.throws(() => game.play("deal"), /mine/);
        return heard;
    """
    there, back = ["played", "dealt", "moved", "turned"], ["undone", "turned", "moved"]
    assert run_script(folder, script) == there + back


def test_hints_end_win_some_games_and_never_peek(folder):
    script = """
        const rules = new Rules(file("klondike"));
        const statuses = [0, 1, 2, 3].map((deal) => {
          const game = new Game(rules, { deal });
          const { stock, ...rest } = game.position.toJSON();
          const position = rules.position({ ...rest, stock: stock.split(" ").reverse() });
          assert.equal(new Game(rules, { position }).hint(), game.hint());
          for (let move; (move = game.hint()); ) game.play(move);
          return game.status();
        });
        return statuses;
    """
    assert "won" in run_script(folder, script)


def test_a_tap_chooses_the_foundation_that_the_win_wants(pair):
    pair.ask("new", ruleset="flower-clock", position={"t1": "4C", "t2": "4L"}, partial=True)
    assert [pair.ask("tap", pile=pile)["move"] for pile in ("t1", "t2")] == ["t1-f3", "t2-f12"]


ORDERLY = """
format: 2
name: Orderly
deck: {ranks: [A, 2], suits: [H, S]}
piles:
  tableau: {count: 4, deal: 1}
  foundations: {take_back: false}
win: {all: [{every: foundations, size: 2}, {some: f1, top: hearts}]}
"""


@pytest.mark.parametrize(
    ("old", "new", "after_a_spade"),
    [
        ("", "", "dead-end"),
        ("take_back: false", "take_back: true", "playing"),
        ("win:", "score: {cards: {foundations: 1}}\nwin:", "playing"),
        ("win:", "actions: {back: {then: {gather: f1, to: t1}}}\nwin:", "playing"),
        ("take_back: false", "take_back: false, build: {order: up}", "playing"),
    ],
)
def test_a_card_that_is_on_the_wrong_foundation_for_good_is_a_dead_end(
    tmp_path, old, new, after_a_spade
):
    rules = kabale.loads(ORDERLY.replace(old, new))
    position = {"t1": "AH", "t2": "2H", "t3": "AS", "t4": "2S"}
    with pair_in(install(tmp_path, game=rules)) as pair:
        for move, status in ("t1-f1", "playing"), ("t3-f1", after_a_spade):
            pair.ask("new", spec=rules.to_dict(), position=position)
            pair.ask("play", move=move)
            assert pair.ask("status")["status"] == status


def test_a_month_on_another_months_foundation_is_a_dead_end(pair):
    pair.ask("new", ruleset="flower-clock", deal=1)
    move = next(move for move in pair.ask("legal")["moves"] if move.endswith("-f1"))
    assert pair.ask("status")["status"] == "playing"
    pair.ask("play", move=move)
    assert pair.ask("status")["status"] == "dead-end"


def test_a_tap_sends_cards_home_or_to_a_place_that_takes_them(pair):
    position = {"t1": "AS", "t2": "2H", "t3": "9C", "t4": "8D", "t5": "KD", "stock": "<4C>"}
    pair.ask("new", ruleset="klondike", position=position, partial=True)
    taps = {pile: pair.ask("tap", pile=pile)["move"] for pile in ("t1", "t2", "t4", "stock")}
    assert taps == {"t1": "t1-f1", "t2": None, "t4": "t4-t3", "stock": "deal"}
    pair.ask("drops", pile="t5")


def test_the_engine_answers_bad_lines(pair):
    lines = {
        "{": "bad-line",
        "[]": "bad-line",
        '{"op": "fly"}': "unknown-op",
        '{"op": "play"}': "bad-request",
        '{"op": "play", "move": 1}': "bad-request",
        '{"op": "new", "ruleset": "nothing"}': "bad-rules",
        '{"op": "new", "spec": "format: 1"}': "unsupported",
        '{"op": "load", "save": "{}"}': "bad-save",
    }
    assert {line: pair.line(line)["error"]["code"] for line in lines} == lines
