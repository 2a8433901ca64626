from functools import cache

import kabale
from support import given, legal, refusal, rules_of


@cache
def advised():
    return kabale.loads("format: 1\nname: Advised\nextends: whitehead\nadviser: whitehead\n")


def hint(**piles):
    filler = {f"t{n}": card for n, card in zip(range(4, 8), "KS KC KD KH".split(), strict=True)}
    position = advised().position(filler | piles, partial=True)
    return str(kabale.Game(advised(), position=position).hint())


def test_the_deal():
    start = rules_of("whitehead").deal(1)
    assert [len(start.pile(f"t{n}")) for n in range(1, 8)] == [1, 2, 3, 4, 5, 6, 7]
    assert all(card.face_up for n in range(1, 8) for card in start.pile(f"t{n}"))
    assert (len(start.pile("stock")), start.pile("waste")) == (24, ())


def test_columns_build_down_in_the_same_colour():
    moves = legal(given("whitehead", t1="7D", t2="8H", t3="8S"))
    assert ("t1-t2" in moves, "t1-t3" in moves) == (True, False)


def test_only_a_run_of_one_suit_moves_and_it_lands_by_colour():
    moves = legal(given("whitehead", t1="8H 7D 6D", t2="9H", t3="8D"))
    assert {"t1-t3x2", "t1-t4x2", "t1-t4"} <= moves
    assert not {"t1-t2x3", "t1-t4x3"} & moves
    assert "t1-t2x2" in legal(given("whitehead", t1="7D 6D", t2="8H"))


def test_the_stock_is_gone_through_once():
    position = given("whitehead", stock="<9D> <7S>").apply("deal")
    assert position.to_dict()["waste"] == "7S"
    assert "no redeal" in refusal(position.apply("deal"), "deal").reason


def test_the_adviser_prefers_the_same_suit():
    assert hint(t1="QS 7H", t2="QC 8D", t3="JC 8H") == "t1-t3"


def test_the_adviser_empties_a_column():
    assert hint(t1="JS 7D", t2="7H", t3="QC 8H") == "t2-t3"


def test_the_adviser_digs_toward_an_ace():
    assert hint(t1="QS 7H", t2="AS 5C", t3="QC 8H", t4="JC 6C") == "t2-t4"


def test_the_adviser_moves_before_it_turns_a_card():
    assert hint(t1="QS 7H", t2="QC 8H", t3="JC 3D", stock="<2C>") == "t1-t2"
    assert hint(t1="QS 7H", t2="QC 8C", t3="JC 3D", stock="<2C>") == "deal"


def test_klondike_hides_all_but_the_top_cards_and_open_klondike_none():
    assert [card.face_up for card in rules_of("klondike").deal(1).pile("t3")] == [
        False,
        False,
        True,
    ]
    assert all(card.face_up for card in rules_of("open-klondike").deal(1).pile("t3"))


def test_klondike_moves_any_part_of_a_run_and_fills_spaces_with_kings():
    moves = legal(given("klondike", t1="<2C> KS QH JS", t2="QD", t3="KC"))
    assert {"t1-t2", "t1-t3x2", "t1-t4x3"} <= moves
    assert not {"t1-t4", "t1-t4x2", "t1-t4x4"} & moves
