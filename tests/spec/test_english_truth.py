"""The rules text says only what is so, in the names that players see, and a player can read it."""

import pickle
import re
import subprocess
import sys
from copy import copy
from dataclasses import replace

import pytest

import kabale
from kabale.conformance import CheckFailed, check
from kabale.conformance.claims import check_claims
from kabale.kernel.internal import prose_of, tables_of, voice_of
from kabale.kernel.messages import say
from kabale.kernel.prose import Paragraph, Section
from kabale.solver.loading import prepare_for
from kabale.spec.prose import claims
from support import SHIPPED, given, refusal, rules_of, spec


def text_of(rules, **options):
    return " ".join(line for lines in rules.describe(**options).values() for line in lines)


def game(text):
    return kabale.loads(f"format: 1\nname: X\n{text}")


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("grandfathers-clock", "foundation 1 ends on a five, foundation 2 on a six", "13 cards"),
        ("bisley", "they meet in the middle", "and so on to"),
        ("bisley-13", "they meet in the middle", "and so on to"),
        ("double-bisley", "they meet in the middle", "and so on to"),
        ("hospital-patience", "they meet in the middle", "and so on to"),
        ("salic-law", "runs ace, two, three and so on to jack", "so on to king"),
        ("montana", "leave a gap after each run", "belongs"),
        ("sly-fox", "you must lay all twenty before you play from the heaps", "begun"),
        ("pyramid", "To pair two cards", "build"),
        ("calculation", "In all of these rules the ranks wrap from king to ace.", "wrapping"),
        ("windmill", "and so on round to king, with 52 cards in all", "king, ace, two"),
    ],
)
def test_shipped_games_that_were_misdescribed(name, said, unsaid):
    text = text_of(rules_of(name))
    assert said in text
    assert unsaid not in text


UNEVEN = """
deck: {ranks: [1, 2, 3, 4], suits: [{code: R, name: roses}, {code: M, name: moons}], without: [4R]}
piles: {foundations: {suits: [R, M]}, stock: {}}
"""


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        (
            "piles: {foundations: {only: A..9}, stock: {}}\nwin: {total: foundations, size: 36}",
            "and so on to nine",
            "so on to king",
        ),
        (
            "piles: {foundations: {}, stock: {}}\nwin: {total: foundations, size: 36}",
            "All 52 cards form the stock",
            "When complete",
        ),
        (UNEVEN, "foundation 1 runs 1, 2, 3. When complete, foundation 2 runs 1, 2, 3, 4", "two,"),
        (UNEVEN, "The suits are roses and moons.", "(r)"),
        (
            "piles: {foundations: {start: 2, build: {order: up, wrap: true, suit: same}},"
            " stock: {}}",
            "runs two, three, four and so on to ace",
            "empty",
        ),
        (
            "piles: {tableau: {count: 2, deal: 1, face: [up, down], turn_up: false, build: any},"
            " foundations: {}, stock: {}}",
            "No card may be played on a face-down card in a column.",
            "is turned up",
        ),
        (
            "piles: {tableau: {count: 2, build: any, then: {deal: 1, from: target, to: waste}},"
            " foundations: {}, stock: {}}",
            "from the receiving pile to the waste",
            "to to",
        ),
    ],
)
def test_only_what_is_so(text, said, unsaid):
    rules = game(text)
    assert said in text_of(rules)
    assert unsaid not in text_of(rules)
    assert check_claims(rules, 2)


def test_an_example_is_a_move_that_those_piles_allow():
    text = " ".join(rules_of("virginia-reel").describe()["Threes piles"])
    assert re.search(r"such as the (six|nine|queen) of \w+ on the (three|six|nine) of", text)


def planted(rules, claim):
    section = Section(
        say("heading-terms"), (Paragraph(say("as-is", text="a false thing"), claims=(claim,)),)
    )
    narrator, draft = copy(rules._narrator), rules._narrator._drafted(False)
    narrator._drafts = {False: draft._replace(sections=(*draft.sections, section))}
    return replace(rules, _narrator=narrator)


def false_claims():
    rules = rules_of("klondike")
    ranks, card, move = rules.deck.ranks, rules.deck.card, rules.deal(1).legal_moves()[0]
    columns, first = tuple(range(7)), tables_of(rules).index["f1"]
    happenings = "is empty", "holds two cards", "holds a face-down card", "is built on"
    return [
        *(claims.Never(columns, each) for each in (*happenings, "gives several cards")),
        claims.Never((first,), "is filled"),
        claims.GoesOnlyTo(columns, frozenset(columns), 1, 1),
        claims.Ends(first, 13, ranks[::-1]),
        claims.StockStartsWith(25),
        claims.Example(1, (kabale.Move("t1", "t1"),), card("7H"), card("8S")),
        claims.Example(1, (move,), card("7H"), card("7H")),
    ]


@pytest.mark.parametrize("claim", false_claims(), ids=lambda claim: type(claim).__name__)
def test_a_planted_false_claim_fails(claim):
    with pytest.raises(CheckFailed, match=r"the rules say: A false thing\.\nbut in deal"):
        check_claims(planted(rules_of("klondike"), claim), 12)


@pytest.mark.parametrize("claim", [claims.Ends(0, 3, ()), claims.FallShort((0, 1), 7)])
def test_a_claim_that_only_a_won_game_belies_fails_check(claim):
    rules = game(UNEVEN.replace("[R, M]", "[M, R]").replace("stock: {}", "stock: {passes: 9}"))
    assert check(rules, deals=1)
    [failure] = check(planted(rules, claim), deals=1).failures
    assert (failure.kind, "A false thing" in failure.text) == ("text", True)


def test_a_label_is_the_name_in_the_rules_the_refusals_and_the_table():
    plain = spec("{tableau: {count: 2, deal: 1}}")
    rules = spec("{tableau: {count: 2, deal: 1, label: pile of spares}}")
    assert [pile.title for pile in rules.piles[:2]] == ["pile of spares 1", "pile of spares 2"]
    assert "Piles of spares" in rules.describe()
    assert refusal(given(rules), "t2-t1").reason == "pile of spares 2 is empty"
    assert tables_of(rules) == tables_of(plain)


def test_a_scenario_may_quote_a_refusal_with_the_piles_codes(tmp_path):
    scenarios = """
format: 1
ruleset: klondike
scenarios:
  - name: codes
    given: {t1: QS}
    illegal:
      - {move: t1-t2, reason: the empty t2 takes only a king}
      - {move: t1-waste, reason: played to waste}
      - {move: t3-t1, reason: %s is empty}
"""
    path = tmp_path / "codes.scenarios.yaml"
    for pile, passes in ("t3", True), ("column 3", True), ("t4", False):
        path.write_text(scenarios % pile)
        assert check(path).passed == passes


def test_an_authors_sentence_is_marked_and_is_not_inherited():
    rules = game("extends: freecell\nwording: {tableau.unit: Move what you can.}")
    assert "Move what you can. [author's wording]" in rules.describe()["Tableau (columns 1 to 8)"]
    assert "From the top of a column" not in text_of(rules)
    assert rules.describe(generated=True) == rules_of("freecell").describe()
    assert "author's" in text_of(rules_of("maze"))
    assert "author's" not in text_of(game("extends: maze"))


def test_a_sentence_for_no_rule_is_reported():
    with pytest.raises(kabale.SpecError, match=r"4:11: .*did you mean 'tableau\.unit'"):
        game("extends: freecell\nwording: {tableau.unti: Move.}")
    with pytest.raises(CheckFailed, match=r"wording\.after_move is never shown"):
        check_claims(game("extends: freecell\nwording: {after_move: Nothing.}"), 1)


def test_a_paragraph_knows_the_piles_that_it_speaks_of():
    rules = rules_of("klondike")
    spoken = {
        voice_of(rules).say(each.text): " ".join(rules.piles[at].name for at in each.piles)
        for section in prose_of(rules)
        for each in section.paragraphs
    }
    assert spoken["You win when every card is on a foundation."] == "f1 f2 f3 f4"
    assert [piles for text, piles in spoken.items() if "you may deal" in text] == ["stock waste"]
    assert spoken["Aces are low and kings are high."] == ""


def test_the_text_is_written_only_when_asked_for_and_survives_pickling():
    code = "import sys, kabale; kabale.load('klondike').deal(1); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "kabale.spec.compiler.rule_set" in loaded.stdout
    assert not re.search(r"spec\.prose|fluent|analysis\.(flow|contents|completion)", loaded.stdout)
    code = "import sys, kabale; kabale.load('klondike').describe(); print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "fluent.syntax" in said.stdout
    assert not re.search("babel|charset_normalizer", said.stdout)
    again = pickle.loads(pickle.dumps(game("extends: golf")))
    assert again.describe() == rules_of("golf").describe()


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_the_claims_of_a_shipped_game_hold(name):
    prepare_for(rules_of(name))
    assert check_claims(rules_of(name), 3)


TWO_LADDERS = """
deck: {suits: [C, {code: M, name: trumps, ranks: 1..22}]}
piles: {tableau: {count: 2, deal: 2, unit: {order: down}}, foundations: {}, stock: {}}
"""
KLONDIKE = "extends: klondike\ncounters: {sick: 0}\n"


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        (KLONDIKE + "piles: {tableau: {label: unpaired shelf}}", "an unpaired shelf", "To pair"),
        (
            KLONDIKE + "after_move: {set: {sick: {of: 1, when: {some: waste, top: hearts}}}}",
            "to 1 if the waste has a heart on top, and otherwise 0.",
            "'",
        ),
        (KLONDIKE + "piles: {cells: {also: {empty: any, size: 4}}}", "only one card", "four cards"),
        (
            KLONDIKE + "piles: {cells: {count: 1, when: {filled: self}}}",
            "holds only one card",
            "free cell takes",
        ),
        (TWO_LADDERS, "The rest are in sequence only with trumps", "never higher"),
        (
            KLONDIKE + "piles: {tableau: {each: [{label: locked card}, {}, {}, {}, {}, {}, {}]}}",
            "Each of these piles may be built",
            "these locked",
        ),
        (
            KLONDIKE + "piles: {aside: {deal: 3}}\nafter_move: {deal: 1, from: aside, to: t1}",
            "they leave it only as another rule says",
            "out of play",
        ),
        (
            "piles: {tableau: {shape: [1, 2], deal: 1, covered_by: below,"
            " each: [{label: locked card}, {}, {}]}, foundations: {}, stock: {}}",
            "while a pile overlapping it",
            "a locked card overlapping",
        ),
        (KLONDIKE + "piles: {aside: {deal: 3}}", "are out of play", "another rule"),
        ("extends: scoundrel", "To tap the stock is to choose Flee.", "You never deal"),
    ],
)
def test_nothing_false_is_implied(text, said, unsaid):
    assert said in text_of(game(text))
    assert unsaid not in text_of(game(text))


@pytest.mark.parametrize("heading", ["Shelves", "Boxes of keys", "Alleys", "Lobbies", "Roofs"])
def test_a_label_has_its_plural(heading):
    label = {"Shelves": "shelf", "Boxes of keys": "box of keys", "Lobbies": "lobby"}
    rules = spec(f"{{tableau: {{count: 2, label: {label.get(heading, heading[:-1].lower())}}}}}")
    assert heading in rules.describe()


def test_a_trick_of_the_spec_is_not_shown_as_a_rule():
    assert not re.search("100|118", text_of(rules_of("eighteens")))


def test_the_first_pile_of_a_role_is_number_one():
    rules = spec(
        "{tableau: {count: 2, deal: 1}, more: {role: tableau, prefix: m, count: 2, deal: 1}}"
    )
    titles = {pile.name: pile.title for pile in rules.piles}
    assert (titles["t1"], titles["m1"]) == ("tableau place 1", "tableau place 3")
