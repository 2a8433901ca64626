"""Uneven suits, special cards and lists of cards."""

import pickle

import pytest

import kabale
from kabale.kernel import Special
from kabale.web.faces import faces_of

DRAGONS = "{code: RD, name: red dragon, colour: red, count: 2}, {code: GD, name: green dragon}"


def rules_with(deck, piles="foundations: {}"):
    return kabale.loads(
        f"{{format: 1, name: A, deck: {{{deck}}}, piles: {{{piles}, stock: {{}}}}}}"
    )


@pytest.mark.parametrize(
    ("deck", "pack"),
    [
        ("ranks: J..K, suits: [H]", "JH QH KH"),
        ("ranks: 9..11, suits: [H]", "9H TH 11H"),
        ("ranks: A..2, suits: [{code: M, ranks: 0..2}, H, S]", "AH AS 2H 2S 0M 1M 2M"),
        ("cards: [3H..AH, K, {code: qs, count: 2}]", "3H 2H AH KC KD KH KS QS QS"),
        ("cards: [A], suits: [H, H]", "AH AH"),
        ("cards: [A], without: red, packs: 2, jokers: 1", "AC AS AC AS JK"),
        (f"cards: [{DRAGONS}, AS]", "RD RD GD AS"),
    ],
)
def test_the_unshuffled_pack_is_as_written(deck, pack):
    rules = rules_with(deck)
    assert " ".join(map(str, rules.deck.pack())) == pack
    assert kabale.from_spec(rules.to_dict()).deck == rules.deck
    assert pickle.loads(pickle.dumps(rules.deck)) == rules.deck


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ("ranks: K..A", "a range from low to high"),
        ("ranks: 7", "a list of ranks"),
        ("suits: [{code: M, ranks: [1, 1]}]", "a rank is given twice"),
        ("suits: [{code: M, ranks: 0..999}, {code: N, ranks: 0..999}]", "more than the limit"),
        ("cards: [{code: AS, count: 1000}, any]", "more than the limit"),
        ("cards: [AS..KH]", "is not a rank, suit, colour or card"),
        ("cards: [none]", "the deck has no cards"),
        ("cards: [{code: XS}]", "give it a name"),
        ("cards: [{code: QS, value: 13}]", "is the queen of spades"),
        ("cards: [{code: X, name: a}, {code: x, name: b}]", "could be read two ways"),
        ("cards: [{code: JK, name: a}], jokers: 1", "could be read two ways"),
        ("jokers: {wild: always}", "expected true, false or remembers"),
    ],
)
def test_a_deck_that_cannot_be_made_is_refused(deck, cause):
    with pytest.raises(kabale.SpecError, match=cause):
        rules_with(deck)


@pytest.mark.parametrize(
    ("word", "codes", "english"),
    [
        ("RD", ["RD"], "a red dragon"),
        ("Red Dragon", ["RD"], "a red dragon"),
        ("dragons", ["RD", "GD"], "a dragon"),
        ("red", ["AH", "RD"], "a red card"),
        ("joker", ["BJ", "JK"], "a joker"),
    ],
)
def test_special_cards_answer_to_their_codes_and_names(word, codes, english):
    deck = f"cards: [AH, {DRAGONS}, {{code: BJ, name: big joker}}], jokers: 1"
    rules = rules_with(deck, f"reserve: {{}}, foundations: {{empty: {word}}}")
    positions = {c.code: rules.position({"r1": c.code}, partial=True) for c in rules.deck.cards}
    assert [code for code, position in positions.items() if position.legal_moves()] == codes
    assert f"takes only {english}." in str(rules.describe())


def test_a_special_card_keeps_its_traits_face_down_and_gives_them_to_the_browser():
    rules = rules_with(f"cards: [{DRAGONS}]")
    assert rules.deck.card("<rd>") == Special("RD", face_up=False, name="red dragon", colour="red")
    face = faces_of(rules)["RD"]
    assert (face["rank"], face["colour"], face["name"]) == ("RD", "red", "red dragon")


def test_a_suit_that_lacks_the_lowest_rank_gets_no_foundation_by_default():
    rules = rules_with("suits: [H, S, {code: M, ranks: 0..21}]")
    assert [pile.name for pile in rules.piles if pile.role == "foundations"] == ["f1", "f2"]


def test_two_suits_may_share_a_symbol_which_then_names_neither():
    suits = "[H, {code: R, name: roses, symbol: ♥}, S]"
    text = f"{{format: 2, name: X, extends: klondike, deck: {{suits: {suits}}}}}"
    deck = kabale.loads(text).deck
    assert [deck.card(code).label for code in ("AH", "AR", "A♤")] == ["A♥", "A♥", "A♠"]
    with pytest.raises(kabale.PositionError, match="could be AH or AR"):
        deck.card("A♥")
    with pytest.raises(kabale.SpecError, match="'♥' is not a rank, suit"):
        kabale.loads(text[:-1] + ", piles: {tableau: {empty: ♥}}}")
