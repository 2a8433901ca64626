"""Places in layers, and the neighbours and covers that follow from them."""

import random
from cmath import rect
from math import radians

import pytest

import kabale
from kabale.kernel.internal import tables_of
from kabale.spec.compiler.places import Place, is_neighbour
from kabale.web.upright import spec_of, upright_piles
from support import after, faults, given, legal, spec


def covers(rules):
    piles = tables_of(rules).piles
    return {p.name: [piles[at].name for at in p.covered_by] for p in piles if p.covered_by}


def places(rules):
    piles = [pile for pile in rules.piles if pile.role == "tableau"]
    return [(p.x - piles[0].x, p.y - piles[0].y, p.layer) for p in piles]


def test_rows_a_picture_and_points_give_the_same_layers():
    ways = [
        "[[2, 2, [-1, 0.5]], [1]]",
        "[['  o o', '  o o', [0, 0.5]], ['   v']]",
        "[[[0, 0], [1, 0], [0, 1], [1, 1], [-1, 0.5]], [[0.5, 0.5]]]",
    ]
    for layers in ways:
        rules = spec(f"tableau: {{layers: {layers}, deal: 1}}")
        square = [(0, 0, 1), (1, 0, 1), (0, 1, 1), (1, 1, 1)]
        assert places(rules) == [*square, (-1, 0.5, 1), (0.5, 0.5, 2)]
        assert covers(rules) == {f"t{n}": ["t6"] for n in (1, 2, 3, 4)}


def test_a_card_turns_up_when_nothing_overlaps_it_at_any_height():
    rules = spec("tableau: {layers: [[2], [[0, 0]], [[0.5, 0]]], deal: 1, face: down}")
    assert covers(rules) == {"t1": ["t3", "t4"], "t2": ["t4"], "t3": ["t4"]}
    position = after(given(rules, t1="<2S>", t2="<3S>", t3="<4S>", t4="AS"), "t4-f1")
    assert [position.to_dict()[name] for name in ("t1", "t2", "t3")] == ["<2S>", "3S", "4S"]


@pytest.mark.parametrize(("angle", "is_over"), [(0, False), (5, True), (-90, True), (180, False)])
def test_a_turned_card_covers_what_its_corner_reaches(angle, is_over):
    rules = spec(f"tableau: {{layers: [[[0, 0]], [[1, 0, {angle}]]], deal: 1}}")
    assert covers(rules) == ({"t1": ["t2"]} if is_over else {})
    assert rules.piles[1].angle == angle


def test_overlap_agrees_with_the_points_that_both_cards_hold():
    def holds(place, point, slack):
        own = (point - complex(place.x, place.y * 1.4)) * rect(1, -radians(place.angle))
        return abs(own.real) < 0.475 + slack and abs(own.imag) < 0.665 + slack

    chooser, seen = random.Random(1), set()
    grid = [complex(x, y) / 20 for x in range(-18, 19) for y in range(-18, 19)]
    for _ in range(150):
        lower = Place(0, 0, chooser.uniform(-180, 180), 1)
        upper = Place(
            chooser.uniform(-1.6, 1.6), chooser.uniform(-1.3, 1.3), chooser.random() * 90, 2
        )
        is_over = is_neighbour("over", lower, upper)
        slack = 0.04 if is_over else 0
        assert any(holds(lower, p, slack) and holds(upper, p, slack) for p in grid) == is_over
        assert is_neighbour("under", upper, lower) == is_over
        seen.add(is_over)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("shape", "word", "named"),
    [
        ("shape: [2, 3, 2]", "touching", "t1 t2 t3 t5 t6 t7"),
        ("shape: [2, 3, 2]", "[above-left, below-right]", "t1 t7"),
        ("shape: [2, 3, 2]", "[above-right, below-left]", "t2 t6"),
        ("shape: [3, 3, 3]", "[above-right, below-left]", "t2"),
        ("layers: [[[0, 0], [0, 1], [0, 2], [1, 0.5]], [[2, 0.5]]]", "left", "t1 t2"),
        ("layers: [[[0, 0], [0, 1], [0, 2], [1, 0.5]], [[2, 0.5]]]", "right", ""),
        ("layers: [[3], [[0.5, 0]]]", "under", "t1 t2"),
    ],
)
def test_the_neighbours_of_the_fourth_pile(shape, word, named):
    piles = tables_of(spec(f"tableau: {{{shape}, build: any, from: {word}}}")).piles
    assert [piles[at].name for at in sorted(piles[3].accepts[0].sources)] == named.split()


def test_an_author_may_say_that_layers_cover_nothing():
    rules = spec("tableau: {layers: [[1], [1]], deal: 1, covered_by: none}")
    assert "t1-f1" in legal(given(rules, t1="AS", t2="5H"))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("layers: [[2], [1]], shape: [3]", "leave shape out"),
        ("layers: [[2], ['  ']]", "layer 2 has no pile"),
        ("layers: [[2, 'o o']]", "numbers or texts for its rows, but not both"),
        ("layers: [[2], [1]], count: 4", "count gives 4 piles, but layers gives 3"),
        ("layers: [[512], [512]]", "more than the limit of 512 piles"),
        ("shape: [2, 2], covered_by: over", "'over' is for a group with layers"),
        ("layers: [[2]], names: [over, other]", "'over' means the piles on top"),
    ],
)
def test_a_faulty_shape_is_named(keys, cause):
    said = faults(f"format: 2\nname: X\npiles:\n  tableau: {{{keys}}}\n  foundations: {{}}\n")
    assert any(":4:" in line and cause in line for line in said), said


def test_only_the_group_that_is_too_wide_for_a_phone_is_folded():
    rules = spec("{tableau: {shape: [18, 18], from: left}, reserve: {shape: [4, 4]}}")
    registry = kabale.Registry()
    piles = upright_piles(rules, spec_of(rules, registry), registry)
    rows = [len({p.y for p in piles if p.role == role}) for role in ("tableau", "reserve")]
    assert rows == [4, 2]
