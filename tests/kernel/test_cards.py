import subprocess
import sys
from collections import Counter

import pytest

import kabale
from kabale.kernel import CardRule, Deck, Rank, Suit
from support import faults, given, legal, spec

DECK = Deck()


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10♥", "T♡", "t♥\ufe0f", " TH "])
def test_every_spelling_is_the_same_card(text):
    assert str(DECK.card(text)) == "TH"


def test_brackets_mean_face_down():
    card = DECK.card("<ks>")
    assert (card.code, card.face_up, str(card), card.colour) == ("KS", False, "<KS>", "black")


@pytest.mark.parametrize("text", ["QX", "1H", "", "<KS", "KS>", "JK", "KSS"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(kabale.PositionError, match="not a card"):
        DECK.card(text)


def test_the_unshuffled_pack_runs_rank_by_rank_then_the_jokers():
    pack = [card.code for card in Deck(packs=2, jokers=1).pack()]
    assert pack[:6] == ["AC", "AD", "AH", "AS", "2C", "2D"]
    assert (pack[51], pack[52], pack[104:]) == ("KS", "AC", ["JK"])


def test_a_deck_cannot_be_changed():
    with pytest.raises(AttributeError, match="cannot be changed"):
        kabale.load("golf").deck.packs = 2


def test_suits_may_repeat_and_cards_may_be_left_out():
    rules = spec(
        "tableau: {count: 1}", deck={"suits": ["S", "S", "hearts"], "without": ["K", "2H"]}
    )
    counts = Counter(card.code for card in rules.deck.pack())
    assert (len(rules.deck), counts["AS"], counts["AH"], counts["KS"]) == (35, 2, 1, 0)


def test_a_stripped_pack_closes_the_gap_but_without_leaves_it():
    stripped = spec("tableau: {count: 1}", deck={"ranks": ["A", 7, 8]})
    gapped = spec("tableau: {count: 1}", deck={"without": "2..6"})
    assert legal(given(stripped, t1="7S", f1="AS")) == {"t1-f1"}
    assert legal(given(gapped, t1="7S", f1="AS")) == set()


def test_an_author_can_make_up_ranks_suits_and_colours():
    deck = {
        "ranks": [1, 2, {"code": "Ö", "name": "Ober"}],
        "suits": [
            {"code": "E", "name": "acorns", "colour": "brown"},
            {"code": "L", "name": "leaves", "colour": "green"},
            {"code": "B", "name": "bells", "colour": "brown"},
        ],
    }
    rules = spec("tableau: {count: 3, build: {order: down, colour: alternate}}", deck=deck)
    assert legal(given(rules, t1="2e", t2="öl", t3="ÖB")) == {"t1-t2"}
    assert len(rules.deal(1).pile("stock")) == 9


def test_codes_that_could_be_read_two_ways_are_refused():
    with pytest.raises(kabale.PositionError, match="two ways"):
        Deck(
            [Rank("1", "one", 1), Rank("11", "eleven", 11)], [Suit(c, c, c, c) for c in ("X", "1X")]
        )
    text = "format: 1\nname: X\nextends: klondike\ndeck: {jokers: {code: JS}}"
    assert faults(text) == ["<spec>:4:7: the card code 'JS' could be read two ways"]


@pytest.mark.parametrize(("wild", "moves"), [(True, {"t1-t2", "t2-t1"}), (False, set())])
def test_only_a_wild_joker_meets_a_card_rule(wild, moves):
    rules = spec("tableau: {count: 2, build: {order: down}}", deck={"jokers": {"wild": wild}})
    assert legal(given(rules, t1="JK", t2="9D")) == moves


@pytest.mark.parametrize(
    ("parts", "onto", "cards"),
    [
        ({"order": "down", "colour": "alternate"}, "8S", "7D 7H"),
        ({"order": "up", "suit": "same"}, "KS", ""),
        ({"order": "up", "suit": "same", "wrap": True}, "KS", "AS"),
        ({"order": "up", "step": 3, "wrap": True, "suit": "same"}, "QD", "2D"),
        ({"order": "either", "suit": "same"}, "8S", "7S 9S"),
        ({"order": "same", "suit": "different"}, "8S", "8C 8D 8H"),
        ({"order": "lower", "suit": "same"}, "3C", "AC 2C"),
        ({"order": "higher", "colour": "same"}, "QH", "KD KH"),
        ({"sums": (13,), "suit": "same"}, "JH", "2H"),
    ],
)
def test_a_card_rule_allows_exactly_these(parts, onto, cards):
    rule = CardRule(DECK, **parts)
    assert [c.code for c in DECK.cards if rule.allows(c, DECK.card(onto))] == cards.split()


def test_a_face_down_card_meets_no_rule():
    assert CardRule(DECK, order="down").is_run(DECK.parse("9S 8H 7H"))
    assert not CardRule(DECK, order="down").is_run(DECK.parse("<9S> 8H"))


def test_the_kernel_loads_no_other_package():
    code = "import sys, kabale.kernel; print({'pydantic', 'yaml', 'pluggy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
