"""Marks on cards: in the deck, in patterns and in positions."""

import pytest

import kabale
from kabale.kernel.internal import voice_of
from support import faults

MARKS = "{gold: {cards: [AH, K], group: finish}, glass: {group: finish}, locked: {shown: true}}"


def marked(deck=f"marks: {MARKS}", more=""):
    return kabale.loads(f"format: 2\nname: Marked\nextends: klondike\ndeck: {{{deck}}}\n{more}")


def test_a_marked_card_keeps_its_rank_and_suit():
    card = marked().deck.card("10♥:Locked:gold")
    assert (card.code, card.plain_code, card.marks) == ("TH:gold:locked", "TH", ("gold", "locked"))
    assert (card.rank.code, card.suit.code, card.label) == ("T", "H", "10♥")


def test_marks_change_no_deal_number():
    plain, gilt = kabale.load("klondike").deal(7), marked().deal(7)
    assert str(gilt).replace(":gold", "") == str(plain) != str(gilt)
    assert gilt.legal_moves() == plain.legal_moves()


def test_the_list_of_cards_may_have_marked_ones():
    deck = "packs: 2, without: 2C, cards: [any, 7H:glass, {code: 9S:locked, count: 2}]"
    codes = [card.code for card in marked(f"{deck}, marks: {MARKS}").deck.pack()]
    counts = [codes.count(code) for code in ("7H", "7H:glass", "9S:locked", "KS:gold", "KS")]
    assert (len(codes), counts) == (108, [2, 2, 4, 2, 0])


@pytest.mark.parametrize(
    ("pattern", "taken"),
    [
        ("gold", "AH:gold KS:gold"),
        ("marked", "AH:gold KS:gold 2C:locked"),
        ("K:gold", "KS:gold"),
        ("{colour: black, mark: [gold, glass]}", "KS:gold"),
        ("hearts", "AH:gold 5H"),
        ("2C", "2C:locked"),
        ("{not: marked}", "5H"),
    ],
)
def test_patterns_ask_for_marks(pattern, taken):
    marks = MARKS.replace("shown: true", "cards: 2C")
    rules = marked(f"marks: {marks}", f"piles: {{tableau: {{empty: {pattern}}}}}")
    cards = {"t1": "AH:gold", "t2": "KS:gold", "t3": "2C:locked", "t4": "5H"}
    moves = rules.position(cards, partial=True).legal_moves()
    assert " ".join(cards[move.source] for move in moves if move.target == "t7") == taken


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("7H:gold", "7H:gold cannot be in this game, whose deck has 7H"),
        ("AH", "AH cannot be in this game, whose deck has AH:gold"),
        ("AH:gold AH:gold", "duplicate card: AH:gold appears twice"),
        ("7H:glod", "has no mark 'glod'; did you mean 'gold'"),
        ("7H:gold:glass", "two marks of one group"),
    ],
)
def test_a_position_holds_only_cards_that_the_game_can_have(cards, cause):
    with pytest.raises(kabale.PositionError, match=cause):
        marked().position({"t1": cards}, partial=True)


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ("{red: {}}", "'red' already means a colour"),
        ("{7up: {}}", "cannot be the name of a mark"),
        ("{gold: {cards: kong}}", "did you mean 'king'"),
        ("{aa: {cards: K, group: g}, bb: {cards: KS, group: g}}", "KS cannot start both aa and bb"),
        ("{aa: {}, bb: {}, cc: {}, dd: {}, ee: {}}", "1,664 different cards.*one group"),
    ],
)
def test_faulty_marks_are_refused_at_their_line(marks, cause):
    with pytest.raises(kabale.SpecError, match=f":4:.*{cause}"):
        marked(f"marks: {marks}")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("after_move: {mark: gold}", "'self' needs a pile"),
        ("after_move: {mark: silver, in: t1}", "the deck has no mark 'silver'"),
        ("piles: {tableau: {empty: K:glod}}", "did you mean 'gold'"),
        ("piles: {tableau: {empty: {mark: red}}}", "'red' is not a mark"),
        ("piles: {waste: {after_turn_up: {mark: gold}}}", "draw_steps"),
        ("piles: {tableau: {turn_up: false, after_turn_up: {mark: gold}}}", "by itself"),
    ],
)
def test_a_faulty_rule_about_marks_is_refused_at_its_line(more, cause):
    with pytest.raises(kabale.SpecError, match=f"^<spec>:5:.*{cause}"):
        marked(more=more)


def test_a_pile_may_start_with_a_card_that_a_step_has_marked():
    more = "before_deal: {mark: glass, in: stock, count: 4}\npiles: {foundations: {start: glass}}"
    assert marked(more=more).deal(1).pile("f4")[0].marks == ("glass",)


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "The game starts with the ace of hearts and every king marked gold."),
        ("da", "Mærket låst ses også på et kort med bagsiden opad."),
        ("nb", "Et kort har høyst ett av merkene glass og gull, og et nytt erstatter det gamle."),
    ],
)
def test_the_rules_tell_of_marks(lang, said):
    words = "{words: {gold: gull, glass: glass, locked: låst}}"
    rules = marked(more=f"translations: {{da: {words}, nb: {words}}}")
    assert said in " ".join(text for each in rules.describe(lang=lang).values() for text in each)


@pytest.mark.parametrize(
    ("marks", "advice"), [("[gold]", "write marks: {gold: {}"), ("{gold: }", "write gold: {}")]
)
def test_marks_with_no_keys_are_shown_how_to_be_written(marks, advice):
    with pytest.raises(kabale.SpecError) as caught:
        kabale.loads(f"format: 2\nname: X\nextends: golf\ndeck: {{marks: {marks}}}")
    assert advice in str(caught.value)


@pytest.mark.parametrize(
    ("marks", "symbols"),
    [
        ("{wet: {}, lit: {}}", "L W"),
        ("{wet: {}, warm: {}, lit: {}}", "L Wa We"),
        ("{wet: {}, wetter: {}}", "Wet Wett"),
        ("{wet: {}, lit: {symbol: W}}", "W We"),
        ("{wet: {}, warm: {symbol: $}}", "$ W"),
    ],
)
def test_marks_with_no_symbol_look_different(marks, symbols):
    rules = marked(f"marks: {marks}")
    assert [voice_of(rules, "en").mark(mark)[1] for mark in rules.deck.marks] == symbols.split()


@pytest.mark.parametrize(
    ("card", "advice"),
    [
        ("<5H>:wet", "; write <5H:wet>"),
        ("5♥💧", "; write 5H:wet"),
        ("10♥★💧", "; write TH:lit:wet"),
        ("5X💧", ""),
    ],
)
def test_a_marked_card_in_another_spelling_is_shown_the_right_one(card, advice):
    deck = marked("marks: {wet: {symbol: 💧}, lit: {symbol: ★}}").deck
    with pytest.raises(kabale.PositionError, match=f"is not a card of this deck{advice}$"):
        deck.card(card)


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("deck: {marks: {wet: {label: soaked}}}", "'label'; expected cards, "),
        ("deck: {marks: {wet: {colour: #00f}}}", ":4:30: '#00f' starts a comment"),
        ("deck: {marks: {wet: {symbol: #, cards: K}}}", ":4:30: '#' starts a comment"),
        ("deck:\n  marks:\n    wet:\n      colour: #00f", ":7:15: '#00f' starts a comment"),
        ("deck: {marks: {wet: {}}}\npiles: {tableau: {only: unmarked}}", "write {not: marked}"),
        ("deck: {marks: {wet: {}}}\npiles: {tableau: {only: not wet}}", "write {not: wet}"),
    ],
)
def test_a_likely_slip_about_marks_is_told_its_mend(lines, advice):
    (fault,) = faults(f"format: 2\nname: Marked\nextends: klondike\n{lines}\n")
    assert advice in fault
