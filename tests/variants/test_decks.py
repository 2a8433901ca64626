"""The named decks: their cards, their words, their faces, and finding their games."""

import json
from collections import Counter

import pytest

import kabale
from conformance_support import run
from kabale.cli.legend import suit_legend
from kabale.cli.playing.moves import read_move
from kabale.kernel.internal import voice_of
from kabale.web.empty_piles import marks_of
from kabale.web.faces import emblems_of, faces_of
from support import given, rules_of

SIZES = {"tarock": 78, "hanafuda": 48, "hex-a-deck": 68, "mughal": 96, "dashavatara": 120}
COLOURINGS = [f"{n}-{way}" for n in ("mughal", "dashavatara") for way in ("alternating", "paired")]


def text_with(deck):
    piles = "{tableau: {count: 4, deal: 3, build: {order: down}}, foundations: {}, stock: {}}"
    return f"format: 2\nname: Trial\ndeck: {deck}\npiles: {piles}\n"


def game_with(deck):
    return kabale.loads(text_with(deck))


@pytest.mark.parametrize(("deck", "size"), SIZES.items())
def test_one_line_gives_the_deck_and_each_card_a_face_of_its_own(deck, size):
    rules = game_with(deck)
    faces = faces_of(rules)
    assert len(rules.deck) == size
    assert len({(face["rank"], face["symbol"]) for face in faces.values()}) == size
    drawn = emblems_of([*faces.values()])
    assert {face["symbol"] for face in faces.values()} <= {*drawn, *"♣♦♥♠"}
    assert len({json.dumps(shapes) for shapes in drawn.values()}) == len(drawn)


@pytest.mark.parametrize("deck", [*SIZES, *COLOURINGS])
def test_a_deck_is_whole_in_each_language(deck, tmp_path):
    (file := tmp_path / "trial.yaml").write_text(text_with(deck))
    rules = kabale.load(file)
    english = {text for texts in rules.describe().values() for text in texts}
    for code in "da", "nb":
        assert english.isdisjoint(t for texts in rules.describe(lang=code).values() for t in texts)


@pytest.mark.parametrize("deck", ["hanafuda", "{use: mughal-paired, packs: 2}"])
def test_a_game_on_a_named_deck_is_saved_and_opened(deck):
    game = kabale.Game(game_with(deck), 1)
    assert kabale.Game.loads(game.dumps()).position == game.position


def test_the_ganjifa_suits_are_coloured_in_three_ways():
    def colours(deck):
        return [suit.colour for suit in game_with(deck).deck.suits]

    assert colours("mughal") == ["red"] * 4 + ["black"] * 4
    assert colours("dashavatara-alternating") == ["red", "black"] * 5
    paired = colours("dashavatara-paired")
    assert paired[::2] == paired[1::2]
    assert set(Counter(paired).values()) == {2}


def test_a_trump_and_a_month_show_their_order():
    trumps = [face for code, face in faces_of(game_with("tarock")).items() if code[-1] == "M"]
    assert [face["rank"] for face in trumps] == [str(n) for n in range(1, 23)]
    assert not any(face["picture"] for face in trumps)
    months = faces_of(game_with("hanafuda"), "da")
    assert [months[f"1{suit}"]["month"] for suit in "PUCWIBHSKMRL"] == list(map(str, range(1, 13)))
    assert months["2P"]["caption"] == "fyr"


def test_only_a_suit_with_no_symbol_gets_an_emblem():
    assert emblems_of([*faces_of(rules_of("klondike")).values()]) == {}
    faces = faces_of(
        game_with("{suits: [{code: P, name: pine}, {code: G, name: gold, symbol: $}]}")
    )
    assert list(emblems_of([*faces.values()])) == [faces["AP"]["symbol"]]
    assert (faces["AG"]["symbol"], faces["AP"].get("month")) == ("$", None)


def test_the_list_filters_by_deck(tmp_path, monkeypatch):
    decks = {
        "a": "mughal",
        "b": "{use: mughal-paired, packs: 2}",
        "c": "tarock",
        "d": "{jokers: 0}",
    }
    for name, deck in (decks | {"e": "{suits: [{code: R, name: roses}]}"}).items():
        (tmp_path / f"{name}.yaml").write_text(text_with(deck))
    plugin = tmp_path / "mine.py"
    plugin.write_text(
        "from kabale.plugins import hookimpl\n"
        f"@hookimpl\ndef kabale_rulesets(): return [{str(tmp_path)!r}]\n"
    )
    monkeypatch.setattr(kabale.Registry, "rulesets", lambda _: list("abcde"))

    def listed(*options):
        games = json.loads(run("list", "--plugin", plugin, "--json", *options).stdout)
        return [(game["slug"], game["deck"], game["packs"]) for game in games]

    assert listed("--deck", "Mughal") == [("a", "mughal", 1), ("b", "mughal", 2)]
    assert [deck for _, deck, _ in listed()[2:]] == ["tarock", "french", "own"]
    assert "did you mean 'tarock'" in run("list", "--plugin", plugin, "--deck", "tarok").stderr


@pytest.mark.parametrize(
    ("word", "decks"),
    [("ganjifa", {"mughal", "dashavatara"}), ("hex", {"hex-a-deck"}), ("spider", None)],
)
def test_a_deck_is_found_by_its_family_or_its_first_word(word, decks, monkeypatch):
    games = ["narasimha", "mughal-circles", "hex-a-klon", "spider"]
    monkeypatch.setattr(kabale.Registry, "rulesets", lambda _: games)
    result = run("list", "--json", "--deck", word)
    if decks:
        assert {game["deck"] for game in json.loads(result.stdout)} == decks
    else:
        assert "expected dashavatara, french, hex-a-deck or mughal" in result.stderr


def test_a_tap_and_an_empty_foundation_know_the_month_that_the_win_wants():
    position = given("flower-clock", t1="4C", t2="4L", t3="1P 4U", f2="4P")
    game = kabale.Game(position.rules, position=position)
    assert [str(game.tap(pile)) for pile in ("t1", "t2")] == ["t1-f3", "t2-f12"]
    assert [str(read_move(game, text)) for text in ("4c f", "4c f1")] == ["t1-f3", "t1-f1"]
    marks = marks_of(position, faces_of(position.rules))
    assert (marks["f1"], marks["f11"]) == ("4 pine 1", "4 willow 11")


def test_foundations_for_aces_and_the_first_trump_show_an_ace():
    rules = rules_of("klondike-nouveau")
    assert marks_of(rules.deal(1), faces_of(rules))["f1"] == "A"


def test_trumps_are_read_and_typed_by_number():
    position = given(game_with("tarock"), t1="QM", t2="KM", t3="AM", t4="QS")
    game, voice = kabale.Game(position.rules, position=position), voice_of(position.rules, "en")
    labels = [voice.label(position.pile(f"t{n}")[0]) for n in range(1, 5)]
    assert labels == ["13★", "14★", "1★", "Q♠"]
    typed = [str(read_move(game, text)) for text in ("13m 14★", "qm km", "1m")]
    assert typed == ["t1-t2", "t1-t2", "t3-f1"]


@pytest.mark.parametrize("ranks", ["[A, 2, 3, 4, 5]", "[3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A, 2]"])
def test_other_ladders_that_end_on_a_number_keep_their_letters(ranks):
    rules = game_with(f"{{ranks: {ranks}}}")
    assert voice_of(rules, "en").label(rules.deck.card("AS")) == "A♠"


@pytest.mark.parametrize(
    ("name", "lang", "entry"),
    [
        ("matsukiri", "en", "R: willow (11)"),
        ("matsukiri", "da", "U: blomme (2)"),
        ("narasimha", "en", "X: axes (green)"),
        ("trumps-row", "en", "★: trumps (purple)"),
    ],
)
def test_the_legend_names_each_unusual_suit(name, lang, entry):
    rules = rules_of(name)
    legend = suit_legend(rules, voice_of(rules, lang), by_symbol=True)
    assert entry in legend
    assert not any("hearts" in each for each in legend)


def test_the_legend_stands_under_the_table():
    assert "L: paulownia (12)" in run("show", "matsukiri").stdout


def test_an_example_of_a_rule_names_no_trump_by_a_colour():
    rules = kabale.loads(text_with("tarock").replace("down}", "down, colour: alternate}"))
    (text,) = (text for texts in rules.describe().values() for text in texts if "such as" in text)
    assert "purple" not in text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("matsukiri", "Except in willow, a four may also go on the two of its month"),
        ("matsukiri-strict", "Only a whole month may go to the foundation"),
        ("matsukiri", "11 willow (an umbrella)"),
        ("mughal-circles", "Silver is drawn as a moon"),
        ("narpati", "built down on any other colour"),
        ("klondike-nouveau", "built down on any other colour"),
        ("drawbridge", "a run built down on any other colour"),
        ("fools-up", "The ranks in trumps, from low to high, are 1 to 22."),
        ("trumps-row", "the trumps run from 2 to 22"),
        ("magic-montana", "That includes the one of wizards"),
    ],
)
def test_the_rules_say_what_a_player_needs(name, words):
    assert any(words in text for texts in rules_of(name).describe().values() for text in texts)


def test_a_wizard_is_wild_in_building_but_not_in_a_run_as_the_rules_say():
    position = given("hex-a-klon", t1="9S 2W", t2="4S 3W", t3="AH", t4="5H")
    moves = {str(move) for move in position.legal_moves()}
    assert {"t1-t3", "t2-t4x2"} <= moves
    assert "t1-t3x2" not in moves
    assert "a wizard is not wild" in str(position.rules.describe())
