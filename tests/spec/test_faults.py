"""Specs that are good YAML but bad rules."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kabale
from support import faults, playout, rules_of

HEAD = "format: 1\nname: X\nextends: whitehead\n"


def test_every_fault_is_reported_at_once_with_its_place_and_the_nearest_word():
    text = """\
format: 1
nmae: X
piles:
  tablaeu:
    deal: [1, 2, x]
    bild: {order: down}
    unit: {order: dwon, limit: supermoove}
    empty: kign
  foundations: {also: {empty: any, when: {emty: stock}}, then: [{dael: 1}]}
  stock: {passes: unlimted}
"""
    assert [line.removeprefix("<spec>:") for line in faults(text)] == [
        "2:1: unknown key 'nmae'; did you mean 'name'?",
        "4:3: the group 'tablaeu' is not named after a role, so it needs one; "
        "did you mean 'tableau'?",
        "5:18: deal: expected a whole number from 0 to 1,024, not 'x'; "
        "piles that get different numbers take a list, such as [1, 2, 3]",
        "6:5: unknown key 'bild'; did you mean 'build'?",
        "7:19: order: unknown word 'dwon'; did you mean 'down'?",
        "7:32: unknown limit 'supermoove'; did you mean 'supermove'?",
        "8:12: 'kign' is not a rank, suit, colour or card of this deck; did you mean 'king'?",
        "9:43: unknown key 'emty'; did you mean 'empty'?",
        "9:66: unknown key 'dael'; did you mean 'deal'?",
        "10:19: passes: unknown word 'unlimted'; did you mean 'unlimited'?",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "piles: {tableau: {deal: [30, 30]}}",
            "4:25: the deal needs 60 cards, but the deck has only 52",
        ),
        ("piles: {stock: null}", "uses 28 of the 52 cards, and there is no stock"),
        ("piles: {tableau: {count: 6}}", "4:26: count gives 6 piles, but deal gives 7"),
        ("piles: {tableau: {deal: 3}}", "needs a count"),
        ("piles: {foundations: null}", "needs a win"),
        ("piles: {foundations: {count: 5, start: A}}", "no such card left for f5 to start with"),
        ("piles: {tableau: {passes: 2}}", "'passes' is for the stock alone"),
        ("piles: {stock: {to: tableau, draw: 0}}", "a draw is at least one card"),
        ("piles: {stock: {to: stock}}", "cannot deal to itself"),
        ("piles: {stock: {draw: [3, 2]}}", "one for each of the passes"),
        ("piles: {stock: {to: none, passes: 2}}", "needs redeal"),
        ("piles: {more: {role: stock, names: [talon]}}", "only one stock"),
        ("piles: {tableau: {refill: wsate}}", "no pile or group 'wsate'; did you mean 'waste'?"),
        ("piles: {tableau: {build: {suit: same, wrap: true}}}", "wrap needs the order"),
        ("piles: {tableau: {build: [down]}}", "build: expected a mapping, not 'down'"),
        ("piles: {tableau: {empty: {rank: hearts}}}", "'hearts' is not a rank"),
        ("piles: {tableau: {also: {from: waste}}}", "this takes no card"),
        ("piles: {tableau: {when: {can_play: {}}}}", "can_play cannot decide"),
        ("piles: {tableau: {when: {pass: 2}}}", "passes are counted only if"),
        ("piles: {tableau: {when: {counter: {n: 1}}}}", "no counter 'n'; declare it"),
        ("piles: {cells: {names: [t1]}}", "the name 't1' is already taken"),
        ("piles: {cells: {names: [pass]}}", "the name 'pass' is already taken"),
        ("piles: {cells: {names: [t1x2]}}", "could be read as 2 cards to t1"),
        ("piles: {cells: {names: [t]}}", "both a pile and a prefix"),
        ("piles: {cells: {names: [a-b]}}", "cannot name a pile"),
        ("piles: {stock: {},\n  cels: {}}", "5:3: the group 'cels'"),
        ("counters: {a: 0,\n  pass: 0}", "5:3: 'pass' cannot name a counter"),
        ("after_move: {add: {goes: 1}}", "4:20: there is no counter 'goes'"),
        ("piles: {cels: null}", "no inherited group 'cels' to remove"),
        ("piles: {tableau: {bild: null}}", "unknown key 'bild'"),
        ("piles: {tableau: {build: down}}", "a card rule is a mapping, such as {order: down"),
        ("piles: {tableau: {build: {order:down}}}", "put a space after the colon"),
        ("piles: {tableau: {build: {suit: alternate}}}", "write colour: alternate"),
        ("piles: {tableau: {empty: 'K, Q'}}", "written as a list"),
        ("piles: {stock: {redeals: 2}}", "passes: 3 for two redeals"),
        ("piles: {cells: 2}", "a group is a mapping"),
        ("piles: {cells: {unit: {limit: mine:x}}}", "install it or pass --plugin FILE"),
        ("scenarios: []", "this is a scenario file"),
        ("win: {size: 0}", "say which with every"),
        ("win: {empty: left}", "needs a pile to start from"),
        ("win: {empty: source}", "there is no move here"),
        ("win: {empty: source..target}", "is for the when and then of a way"),
        ("win: {empty: self..next}", "needs a pile to start from"),
        ("win: {every: tableau}", "every needs something to ask"),
        ("win: {total: waste, size: {min: 3, max: 2}}", "min is greater than max"),
        ("counters: {seed: 0}", "cannot name a counter"),
        ("after_deal: {repeat: {rotate: t7}}", "never end"),
        (
            "piles: {stock: null}\n"
            "after_deal: {play: t1, when: {every: stock, can_play: {from: self}}}",
            "'self' needs a pile to start from",
        ),
        ("after_move: [{to: waste}]", "a step needs one of"),
        ("layout: [tableau fondations]", "did you mean 'foundations'?"),
        ("deck: {suits: [hart]}", "unknown suit 'hart'; did you mean 'hearts'?"),
        ("deck: {ranks: [A, A]}", "a rank is given twice"),
    ],
)
def test_what_cannot_work_is_caught(text, fault):
    assert any(fault in line for line in faults(HEAD + text)), faults(HEAD + text)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("piles: {tableau: {empty: 13}}", "did you mean 'K'?"),
        ("piles: {tableau: {face: \uff54\uff4f\uff50}}", "did you mean 'top'?"),
        ("piles: {tableau: {empty: 15}}", "its ranks run from A to K"),
        ("piles: {tableau: {empty: 2-9}}", "a range of ranks is written 2..9"),
        ("piles: {tableau: {empty: K or Q}}", "'K or Q' is not a rank"),
        ("piles: {tableau: {empty: K or Q}}", "written as a list, [K, Q]"),
        ("piles: {tableau: {refill: Waste and Stock}}", "written as a list, [Waste, Stock]"),
        ("piles: {tableau: {match: {sum: 13}}}", "unknown key 'match'; pair says"),
        ("piles: {tableau: {deal: 8, count: 6, each: [{}]}}", "each needs an entry for every pile"),
        ("piles: {stock: null, tableau: {deal: 13, count: 4, each: [{}]}}", "each gives 1"),
        ("piles: {stock: null, tableau: {deal: 13}}", "needs a count"),
        (
            "piles: {waste: {unit: {size: 1, when: {every: target, empty: left}}}}",
            "'left' cannot start from the target",
        ),
        (
            "deck: {ranks: [A, {code: C}], packs: 9, without: C}",
            "'C' is both a rank and a suit; list the cards themselves",
        ),
    ],
)
def test_one_mistake_is_one_fault_that_names_its_cause(text, fault):
    (line,) = faults(HEAD + text)
    assert fault in line


def test_a_card_whose_code_ends_in_s_is_no_plural():
    deck = "deck: {ranks: [A, 15], packs: 9, without: [15S]}"
    assert "15S" not in {card.code for card in kabale.loads(HEAD + deck).deck.pack()}
    assert len(kabale.loads(HEAD + deck).deck) == 63


def test_a_fault_in_a_dict_names_its_path():
    with pytest.raises(kabale.SpecError, match=r"piles\.cells\.count: expected"):
        kabale.from_spec({"format": 1, "name": "X", "piles": {"cells": {"count": 1.5}}})


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(kabale.SpecError, match="no rule set 'whitehaed'; did you mean 'whitehead'"):
        kabale.load("whitehaed")


GAMES = "freecell whitehead canfield montana pyramid spider accordion osmosis cruel calculation"
SPECS = [rules_of(name).to_dict() for name in GAMES.split()]


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


PARTS = [(key, node[key]) for each in SPECS for node, key in places(each)]
ODD = [None, True, 0, -1, 1, 2, 52, 600, 1.5, "", "x", "all", "none", "self", "source", [], {}]


@pytest.mark.filterwarnings("ignore::kabale.KabaleWarning")
@settings(max_examples=200)
@given(st.data())
def test_a_mutated_spec_is_refused_or_playable(data):
    spec = copy.deepcopy(data.draw(st.sampled_from(SPECS)))
    for _ in range(data.draw(st.integers(1, 3))):
        node, key = data.draw(st.sampled_from(list(places(spec))))
        other_key, other = copy.deepcopy(data.draw(st.sampled_from(PARTS)))
        how = data.draw(st.sampled_from(["odd", "part", "graft", "drop"]))
        if how == "drop":
            del node[key]
        elif how == "graft" and isinstance(node, dict):
            node[other_key] = other
        else:
            node[key] = copy.deepcopy(data.draw(st.sampled_from(ODD))) if how == "odd" else other
    try:
        rules = kabale.from_spec(spec)
        for position in playout(rules.deal(2), 15):
            assert rules.position(position.to_dict()) == position
    except kabale.SpecError as error:
        assert error.problems  # noqa: PT017


@pytest.mark.filterwarnings("ignore::kabale.KabaleWarning")
@settings(max_examples=150)
@given(st.data())
def test_mangled_text_is_refused_or_playable(data):
    text = (
        HEAD
        + "piles:\n  cells: {count: 2}\n  tableau:\n    unit: &u {order: down}\n    build: *u\n"
    )
    at = data.draw(st.integers(0, len(text)))
    text = (
        text[:at] + data.draw(st.text(":-{}[],&*!|>'\"#\t\n 0a\\\0é", max_size=3)) + text[at + 1 :]
    )
    try:
        assert kabale.loads(text).deal(1).legal_moves()
    except kabale.SpecError as error:
        assert all(problem.line for problem in error.problems)  # noqa: PT017
