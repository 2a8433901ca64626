import pytest

import kabale
from kabale.kernel.autoplay import safe_moves
from support import rules_of

KEEPING = "{format: 1, name: Keeping, extends: freecell, piles: {foundations: {take_back: false}}}"


def home(suit, height):
    return " ".join(rank + suit for rank in "A23456789TJQK"[:height])


def safe(rules, clubs=0, spades=0, hearts=0, diamonds=0, **piles):
    heights = zip("CSHD", (clubs, spades, hearts, diamonds), strict=True)
    homes = {f"f{at}": home(*height) for at, height in enumerate(heights, 1)}
    rules = rules_of(rules) if isinstance(rules, str) else rules
    return [str(move) for move in safe_moves(rules.position(homes | piles, partial=True))]


@pytest.mark.parametrize(
    ("clubs", "spades", "diamonds", "with_take_back", "without"),
    [
        (3, 3, 2, True, True),
        (3, 2, 4, False, False),
        (3, 3, 1, False, False),
        (4, 4, 1, False, True),
    ],
)
def test_alternating_colours(clubs, spades, diamonds, with_take_back, without):
    for rules, goes in ("freecell", with_take_back), (kabale.loads(KEEPING), without):
        assert safe(rules, clubs, spades, 4, diamonds, t1="5H") == ["t1-f3"] * goes


def test_a_card_built_by_suit_always_goes():
    assert safe("bakers-game", hearts=11, r1="QH") == ["r1-f3"]


def test_a_card_built_in_any_suit_waits_for_every_foundation():
    assert safe("beleaguered-castle", 3, 3, 4, 3, t1="5H") == ["t1-f3"]
    assert safe("beleaguered-castle", 3, 3, 4, 2, t1="5H") == []


def test_a_card_built_by_colour_waits_for_its_colour_alone():
    assert safe("whitehead", hearts=4, diamonds=3, t1="5H") == ["t1-f3"]
    assert safe("whitehead", 9, 9, 4, 2, t1="5H") == []


def test_the_waste_keeps_its_cards_where_their_order_matters():
    assert safe("klondike", waste="9D AC", stock="<5S>") == ["waste-f1"]
    assert safe("klondike-draw-3", waste="9D AC", stock="<5S>") == []
    assert safe("klondike-draw-3", t1="AC", waste="9D", stock="<5S>") == ["t1-f1"]


def test_two_packs_wait_until_both_copies_have_a_place():
    assert safe("forty-thieves", clubs=1, t1="2C") == []
    assert safe("forty-thieves", clubs=1, f5="AC", t1="2C") == ["t1-f1"]


def test_a_card_stays_if_its_going_would_set_off_a_refill():
    rules = kabale.loads(
        "{format: 1, name: R, extends: klondike, piles: {tableau: {refill: reserve}, reserve: {}}}"
    )
    others = {f"t{at}": f"{at}H" for at in range(2, 8)}
    assert safe(rules, t1="AC", r1="9D", **others) == safe(rules, t1="5S AC", r1="9D") == []
    assert safe(rules, t1="AC") == safe(rules, t1="5S AC", r1="9D", **others) == ["t1-f1"]


@pytest.mark.parametrize("name", ["golf", "black-hole", "pyramid", "spider", "cruel", "aces-up"])
def test_nothing_is_safe_where_a_move_home_changes_what_else_can_happen(name):
    assert not any(safe_moves(rules_of(name).deal(number)) for number in range(1, 20))


def test_nothing_is_safe_on_foundations_that_the_rules_could_not_have_built():
    assert safe("freecell", f1="9S", t1="AH") == []
