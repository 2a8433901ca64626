"""Where the piles lie."""

from itertools import combinations
from math import dist

import pytest

import kabale
from kabale.web.upright import spec_of, upright_piles
from support import SHIPPED, rules_of, spec

REGISTRY = kabale.Registry()


def box(pile):
    left = pile.x - (pile.room - 1 if pile.fan == "left" else 0)
    width = pile.room if pile.fan in ("left", "right") else 1
    return left, pile.y, left + width, pile.y + (pile.room if pile.fan == "down" else 1)


def overlaps(rules, piles):
    """Pairs that share space, though neither covers any pile or is covered."""
    covers = [pile.covered_by for pile in rules._tables.piles]
    layered = {each for at, over in enumerate(covers) if over for each in (at, *over)}
    is_round = spec_of(rules, REGISTRY).deck.look == "marbles"  # those nest between each other
    boxes = [(at, pile.name, *box(pile)) for at, pile in enumerate(piles)]
    return [
        (one[1], other[1])
        for one, other in combinations(boxes, 2)
        if min(one[4], other[4]) - max(one[2], other[2]) > 0.01
        and min(one[5], other[5]) - max(one[3], other[3]) > 0.01
        and not {one[0], other[0]} <= layered
        and not (is_round and dist(one[2:4], other[2:4]) > 0.99)
    ]


def upright(rules):
    return upright_piles(rules, spec_of(rules, REGISTRY), REGISTRY)


def places(piles):
    return {pile.name: (pile.x, pile.y) for pile in piles}


def variant(parent, text):
    return kabale.loads(f"format: 1\nname: Mine\nextends: {parent}\n{text}")


@pytest.mark.slow
def test_no_piles_overlap_but_those_that_cover_and_none_is_off_the_table():
    faults = {}
    for name in SHIPPED:
        rules = rules_of(name)
        for piles in rules.piles, upright(rules):
            assert [pile.name for pile in piles] == [pile.name for pile in rules.piles]
            assert min(min(box(pile)) for pile in piles) > -0.001, name
            if found := overlaps(rules, piles):
                faults[name] = found[:3]
    assert faults == {}


def test_the_overlap_check_can_fail():
    rules = variant("freecell", "piles: {cells: {shape: [oo o o]}}")
    assert overlaps(rules, rules.piles) == [("r1", "r2")]


def test_the_usual_table_lines_its_top_row_up_with_the_columns():
    at = places(rules_of("klondike").piles)
    assert [at[name] for name in ("stock", "waste", "f1", "f4")] == [(0, 0), (1, 0), (3, 0), (6, 0)]
    assert [at[f"t{n}"] for n in range(1, 8)] == [(x, 1) for x in range(7)]


def test_a_pyramid_overlaps_by_half_and_has_the_stock_in_its_corner():
    at = places(variant("pyramid", "layout: null").piles)
    assert [at[name] for name in ("t1", "t2", "stock")] == [(3, 0), (2.5, 0.5), (0, 0)]


@pytest.mark.parametrize(
    ("game", "pile", "fan"),
    [
        ("klondike", "waste", "none"),
        ("klondike-draw-3", "waste", "right"),
        ("canfield", "r1", "none"),
        ("montana", "t1", "none"),
        ("aces-up", "t1", "down"),
    ],
)
def test_a_pile_spreads_when_there_is_something_to_see(game, pile, fan):
    assert next(each.fan for each in rules_of(game).piles if each.name == pile) == fan


def test_a_written_layout_comes_first_and_changes_no_rule():
    rules = variant("freecell", "layout: [t1..t4 . t5..t8]\npiles: {tableau: {fan: left}}")
    at = places(rules.piles)
    assert [at[name] for name in ("t1", "t4", "t5")] == [(3, 0), (15, 0), (19.5, 0)]
    assert min(at["f1"][1], at["r1"][1]) == 1
    assert rules._tables == rules_of("freecell")._tables
    with pytest.raises(kabale.SpecError, match="4:10: there is no pile or group 'cels'"):
        variant("freecell", "layout: [cels]")


@pytest.mark.parametrize("game", ["bakers-dozen", "beleaguered-castle", "fan", "accordion"])
def test_a_wide_game_is_narrow_when_upright(game):
    assert max(box(pile)[2] for pile in upright(rules_of(game))) <= 9


@pytest.mark.parametrize(
    "game", ["cockroach", "big-storeroom", "mughal-circles", "dashavatara-circles", "well"]
)
def test_a_shipped_layout_is_no_taller_than_a_laptop_has_room_for(game):
    assert max(box(pile)[3] for pile in rules_of(game).piles) <= 6.5


def test_an_upright_table_keeps_rows_that_the_rules_speak_of():
    piles = upright(rules_of("montana"))
    assert len({pile.y for pile in piles if pile.role == "tableau"}) == 4


def test_a_covering_pile_overlaps_wherever_an_unrelated_pile_lies():
    for third in "[3, 0]", "[3, 0.5]":
        shape = f"shape: [[0, 0], [0, 1], {third}]"
        at = places(spec(f"tableau: {{{shape}, deal: 1, covered_by: below}}").piles)
        assert (at["t2"][0] - at["t1"][0], at["t2"][1] - at["t1"][1]) == (0, 0.5)


def test_rows_too_long_for_a_phone_are_folded_and_stand_apart():
    piles = upright(rules_of("magic-montana"))
    first, tenth, next_row = (piles[at] for at in (0, 9, 18))
    assert (first.x, first.y + 1) == (tenth.x, tenth.y)
    assert next_row.y > tenth.y + 1
    assert max(box(pile)[2] for pile in piles) <= 9
