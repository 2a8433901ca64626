import os
import pickle
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

import kabale
from kabale import Registry
from kabale.plugins import Condition, Effect, Limit, Options, Relation, Shuffle, hookimpl
from kabale.spec.schema import json_schema
from support import ROOT, given, legal, refusal

EXAMPLE = ROOT / "docs" / "examples" / "kabale-parity"
HEAD = "format: 1\nname: X\nextends: whitehead\n"
SUPERMOVE = HEAD + "piles: {tableau: {unit: {order: down, limit: supermove}}}"


def plugin(*words, folder=None):
    return SimpleNamespace(
        kabale_words=hookimpl(lambda: words),
        kabale_rulesets=hookimpl(lambda: [folder] if folder else []),
    )


def load(text, *words):
    return kabale.loads(HEAD + text, registry=Registry({"mine": plugin(*words)}))


def kabale_with(site, *arguments):
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "kabale", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_without_the_freecell_plugin_supermove_is_unknown():
    registry = Registry(installed=["whitehead"])
    assert kabale.rulesets(registry=registry) == ["whitehead"]
    with pytest.raises(kabale.SpecError, match="4:46: unknown limit 'supermove'"):
        kabale.loads(SUPERMOVE, registry=registry)
    with pytest.raises(kabale.SpecError, match="needs the plugin 'freecell'"):
        kabale.from_spec(kabale.loads(SUPERMOVE).to_dict(), registry=registry)


def test_a_name_that_two_plugins_claim_needs_its_long_form():
    registry = Registry({"mine": plugin(Limit("supermove", "one", lambda cells, spaces: 1))})
    with pytest.raises(kabale.SpecError, match=r"4:46: .*freecell:supermove or mine:supermove"):
        kabale.loads(SUPERMOVE, registry=registry)
    rules = kabale.loads(SUPERMOVE.replace("supermove", "mine:supermove"), registry=registry)
    assert "only 1 can" in refusal(given(rules, t1="8S 7S"), "t1-t2x2").reason


def test_a_plugins_own_names_come_first_even_under_extends(tmp_path):
    (tmp_path / "klondike.yaml").write_text(SUPERMOVE)
    (tmp_path / "child.yaml").write_text("{format: 1, name: Child, extends: klondike}")
    mine = plugin(Limit("supermove", "one", lambda cells, spaces: 1), folder=tmp_path)
    registry = Registry({"mine": mine})
    text = "{format: 1, name: Y, extends: child}"
    unit = kabale.loads(text, registry=registry).to_dict()["piles"]["tableau"]["unit"]
    assert unit["limit"] == "mine:supermove"
    assert {"mine:klondike", "catalogue:klondike"} <= set(registry.rulesets())
    with pytest.raises(kabale.SpecError, match="catalogue:klondike or mine:klondike"):
        kabale.load("klondike", registry=registry)


def test_no_shipped_game_changes_when_a_plugin_claims_the_same_names(tmp_path):
    for name in "freecell", "whitehead", "klondike", "spider":
        (tmp_path / f"{name}.yaml").write_text("broken")
    words = Limit("supermove", "one", max), Shuffle("microsoft", "Sorted", sorted)
    registry = Registry({"mine": plugin(*words, folder=tmp_path)})
    for name in "bakers-game", "simple-simon", "beleaguered-castle", "klondike-draw-3":
        assert kabale.load(name, registry=registry) == kabale.load(name)


def test_relations_and_limits_are_tabulated_once():
    calls = []
    odd = Relation("odd", "it is odd", lambda card, onto: calls.append(1) or card.rank.value % 2)
    rules = load("piles: {tableau: {build: {colour: same, relation: odd}}}", odd)
    assert len(calls) == 52 * 52
    position = given(rules, t1="7D", t2="2H", t3="2S")
    assert {m for m in legal(position) if m[-2:] in ("t1", "t2", "t3")} == {"t1-t2"}
    assert refusal(position, "t2-t1").reason.endswith("the rule is that it is odd")
    assert (len(calls), rules._tables.python_words) == (52 * 52, ())
    assert pickle.loads(pickle.dumps(position)) == position


def test_conditions_and_effects_see_the_position_and_the_move():
    def is_even(position, move):
        return len(position.pile(move.source)) % 2 == 0

    def bury(table, move):
        table.move(move.target, "waste")
        table.turn("t7", face_up=False)
        table.set_counter("buried", table.position.to_dict()["buried"] + 1)

    rules = load(
        "counters: {buried: 0}\n"
        "piles: {cells: {when: {test: even}, then: {do: bury}}, tableau: {turn_up: false}}",
        Condition("even", "the source holds an even number of cards", is_even),
        Effect("bury", "put the card on the waste", bury),
    )
    position = given(rules, t1="9S 2D", t7="5C")
    assert refusal(position, "t7-r1").reason.endswith("the source holds an even number of cards")
    cards = position.apply("t1-r1").to_dict()
    assert (cards["waste"], cards["r1"], cards["t7"], cards["buried"]) == ("2D", "", "<5C>", 1)
    assert rules._tables.python_words == ("mine:bury", "mine:even")
    assert "put the card on the waste" in str(rules.describe())


def test_an_effect_cannot_overflow_a_counter_in_silence():
    def after_setting(value, counter="0"):
        effect = Effect(
            "award", "award points", lambda table, _: table.set_counter("points", value)
        )
        rules = load(f"counters: {{points: {counter}}}\nafter_move: {{do: award}}", effect)
        return given(rules, t1="9S").apply("t1-t2").to_dict()["points"]

    with pytest.raises(kabale.PluginError, match="'12000', but that runs from 0 to 9,999"):
        after_setting(12000)
    assert after_setting(12000, "{max: 1000000}") == 12000
    assert (after_setting(-1), after_setting(3.0)) == (0, 3)


def test_options_are_checked_described_and_in_the_schema():
    class Most(Options):
        cards: int = 2

    word = Limit("most", "{cards} cards", lambda cells, spaces, options: options.cards, Most)
    assert "at most 3 cards" in str(
        load("piles: {tableau: {unit: {order: any, limit: {most: {cards: 3}}}}}", word).describe()
    )
    with pytest.raises(kabale.SpecError, match="4:41: unknown key 'crads'; did you mean 'cards'"):
        load("piles: {tableau: {unit: {limit: {most: {crads: 3}}}}}", word)
    assert "mine:most" in str(json_schema(registry=Registry({"mine": plugin(word)})))


@pytest.mark.parametrize(
    ("text", "word", "message"),
    [
        ("after_deal: {sink: K, when: {test: w}}", Condition("w", "w", lambda p, m: None), "None"),
        ("shuffle: w", Shuffle("w", "w", lambda cards, n: cards[1:]), "did not return the cards"),
        ("piles: {cells: {unit: {limit: w}}}", Limit("w", "w", lambda c, s: None), "gave 'None'"),
        ("piles: {cells: {build: {relation: w}}}", Relation("w", "w", divmod), "mine:w failed"),
        (
            "after_deal: {do: w}",
            Effect("w", "w", lambda t, m: t.move("f1", "t1")),
            r"mine:w failed at .*test_registry.py:\d+: it took cards",
        ),
    ],
)
def test_a_word_that_fails_is_named(text, word, message):
    with pytest.raises(kabale.SpecError, match=message):
        load(text, word)


@pytest.mark.parametrize(
    "broken",
    [
        SimpleNamespace(),
        SimpleNamespace(kabale_wrods=hookimpl(lambda: None)),
        SimpleNamespace(kabale_words=hookimpl(lambda surprise: [])),
        SimpleNamespace(kabale_words=hookimpl(lambda: 1 / 0)),
        plugin("supermove"),
        plugin(Limit("a", "a", max), Limit("A", "a", max)),
        plugin(folder="no such folder"),
        "no-such-file.py",
    ],
)
def test_a_broken_plugin_that_is_passed_in_is_an_error(broken):
    with pytest.raises(kabale.PluginError, match="the plugin 'mine' failed to load"):
        Registry({"mine": broken}, installed=False)


def install(site, package, points, **modules):
    info = site / f"{package}-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    (info / "entry_points.txt").write_bytes(points.encode("latin-1"))
    for name, code in modules.items():
        (site / f"{name}.py").write_text(code)


def python_with(site, code):
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


HOOK = """
from kabale.plugins import Limit, hookimpl

@hookimpl
def kabale_words():
    {}
    return [Limit("most", "most", max)]
"""
LOAD = "import kabale; GOLF = kabale.load('golf')"
USE = f"import kabale; print(kabale.loads({SUPERMOVE.replace('supermove', 'most')!r}).name)"


@pytest.mark.parametrize("package", ["aaa", "zzz"])
def test_kabales_own_plugins_keep_their_names(tmp_path, package):
    install(tmp_path, package, "[kabale]\nCatalogue = theirs\n", theirs=HOOK.format(""))
    done = kabale_with(tmp_path, "show", "golf")
    assert done.returncode == 0
    assert f"'Catalogue' of the package '{package}' is left out" in done.stderr


@pytest.mark.parametrize(
    ("first", "modules"),
    [
        ("import kabale; kabale.Registry()", {"theirs": LOAD + HOOK.format("")}),
        ("import theirs", {"theirs": LOAD + HOOK.format("")}),
        ("import helper", {"theirs": "from helper import GOLF" + HOOK.format(""), "helper": LOAD}),
        ("pass", {"theirs": HOOK.format(LOAD)}),
        ("pass", {"theirs": HOOK.format("") + USE.replace("print", "")}),
    ],
    ids=["on import", "imported first", "through a helper", "in its hook", "with its own word"],
)
def test_a_plugin_may_load_a_game_while_it_loads(tmp_path, first, modules):
    install(tmp_path, "theirs", "[kabale]\ntheirs = theirs\n", **modules)
    assert python_with(tmp_path, f"{first}; {USE}") == "X"


@pytest.mark.parametrize("points", ["[console_scripts]\nno equals sign\n", "[x]\nr\xf8d = a\n"])
def test_a_malformed_package_elsewhere_gets_a_warning(tmp_path, points):
    install(tmp_path, "other", points)
    done = kabale_with(tmp_path, "show", "freecell", "--json")
    assert (done.returncode, done.stdout[:1]) == (0, "{"), done.stderr
    assert done.stderr.startswith(f"warning: the package 'other' in {tmp_path} has a malformed")
    assert python_with(tmp_path, f"{LOAD}; print(GOLF.name)") == "Golf"


def test_a_broken_installed_plugin_is_reported_and_stops_no_other(tmp_path):
    broken = "raise RuntimeError('out of order')"
    install(tmp_path, "aaa", "[kabale]\naaa = aaa_plugin\n", aaa_plugin=broken)
    done = kabale_with(tmp_path, "show", "freecell", "--json")
    assert (done.returncode, done.stdout[0]) == (0, "{")
    assert done.stderr == "warning: the plugin 'aaa' failed to load: RuntimeError: out of order\n"


@pytest.mark.slow
def test_the_example_plugin_installs_and_plays(tmp_path):
    source = shutil.copytree(EXAMPLE, tmp_path / "source")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "--target", tmp_path / "site", source], check=True)
    done = kabale_with(tmp_path / "site", "rules", "odds-and-evens")
    assert "one rank is odd and the other even" in " ".join(done.stdout.split()), done.stderr


def test_a_plugin_file_needs_no_packaging():
    registry = Registry([EXAMPLE / "kabale_parity" / "__init__.py"])
    position = given(kabale.load("odds-and-evens", registry=registry), t1="4D", t2="9H", t3="8H")
    assert ("t1-t2" in legal(position), "t1-t3" in legal(position)) == (True, False)


def test_one_plugin_or_one_name_needs_no_list():
    from kabale_variants import hands

    assert Registry(hands, installed="whitehead").plugins == ["hands", "whitehead"]
