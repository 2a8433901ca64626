"""Other programs' boards."""

import json
import pickle
from types import SimpleNamespace

import pytest

import kabale
from board_support import (
    as_columns,
    as_deck,
    as_digits,
    as_named_lines,
    as_rows,
    as_solvitaire,
    homeward,
    piles,
    read,
    refusal,
    spaced,
    unordered_homes,
)
from kabale.plugins import BoardFormat, hookimpl
from support import SHIPPED, playout, rules_of

FREECELL, KLONDIKE = rules_of("freecell"), rules_of("klondike")


@pytest.mark.parametrize(
    ("game", "respell"),
    [
        *[(game, as_columns) for game in "golf black-hole all-in-a-row simple-simon".split()],
        *[(game, as_columns) for game in "klondike spider eight-off seahaven-towers".split()],
        *[(game, as_digits) for game in "klondike klondike-draw-3 whitehead".split()],
        *[(game, as_solvitaire) for game in "klondike black-hole spider eight-off golf".split()],
        *[(game, as_deck) for game in "relaxed-pyramid three-peaks".split()],
    ],
)
def test_a_deal_reads_back_without_a_guess(game, respell):
    for position in map(rules_of(game).deal, (2, 30, 400)):
        for line_end in "\n", "\r\n":
            text = respell(position).replace("\n", line_end)
            assert read(position.rules, text) == (position, [])


# Imaginary Thirteen builds anything on anything, so its columns look as disordered as rows.
QUICK = {*SHIPPED[::12], "imaginary-thirteen", "jane"}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[] if n in QUICK else pytest.mark.slow) for n in SHIPPED]
)
def test_every_game_reads_its_example_and_a_later_position(name):
    rules = rules_of(name)
    example = refusal(rules, "").partition("looks like this:\n")[2]
    assert read(rules, example) == (rules.deal(1), [])
    *_, later = playout(rules.deal(2), 25)
    assert read(rules, str(later)) == (later, [])
    found, guesses = read(rules, as_named_lines(later))
    assert (found, guesses) == (later, [])


def test_an_authors_game_reads_boards_without_asking():
    rules = kabale.loads(
        "{format: 1, name: Mine, deck: {ranks: [A, 2, 3]}, piles: {cells: {count: 1},"
        " tableau: {count: 3, deal: 4}, foundations: {empty: 3, build: {order: down, suit: same}}}}"
    )
    position, guesses = read(rules, "Foundations: H-2\nFC: AH\nAC 2C 3C AD 2D\n\n3D AS 2S 3S\n")
    assert (position.to_dict()["f1"], position.pile("t2"), guesses) == ("3H 2H", (), [])


@pytest.mark.parametrize(
    "game",
    "freecell klondike canfield bisley beleaguered-castle forty-thieves double-freecell".split(),
)
def test_the_rules_say_what_lies_under_a_foundations_top_card(game):
    for seed in range(2):
        position = homeward(rules_of(game).deal(seed), 80, seed)
        for respell in as_columns, as_solvitaire:
            found, _ = read(position.rules, respell(position))
            assert unordered_homes(found) == unordered_homes(position)


def test_lonelybots_foundations_keep_their_places():
    position = homeward(KLONDIKE.deal(5), 80)
    assert any(piles(position, "foundations"))
    assert read(KLONDIKE, as_solvitaire(position, nested=True)) == (position, [])


def test_a_finished_suit_of_simple_simon():
    rules = rules_of("simple-simon")
    columns = [
        [c for c in column if c.suit.code != "H"] for column in piles(rules.deal(1), "tableau")
    ]
    position, _ = read(rules, "Foundations: H-K C-0\n" + "\n".join(map(spaced, columns)))
    assert position.to_dict()["f1"] == "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"


@pytest.mark.parametrize(("game", "pile"), [("golf", "waste"), ("black-hole", "f1")])
def test_the_missing_cards_lie_under_the_one_pile_played_to(game, pile):
    *_, position = playout(rules_of(game).deal(3), 5)
    found, guesses = read(position.rules, as_columns(position))
    assert found.to_dict() | {pile: ""} == position.to_dict() | {pile: ""}
    assert found.pile(pile)[-1] == position.pile(pile)[-1]
    assert guesses == []


def test_nothing_lies_under_the_card_that_starts_the_black_hole():
    start = rules_of("black-hole").deal(1)
    assert "7D is missing" in refusal(start.rules, as_columns(start).replace("7D", ""))


# The lines grow no longer, and the first has eight cards, just as rows would.
TAPERING = [
    "AC 2C 3C 4C 5C 6C 8D 7C",
    "8C 9C TC JC QC KC AD",
    "2D 3D 4D 5D 6D 7D 9D",
    "TD JD QD KD AH 2H 3H",
    "4H 5H 6H 7H KS 9H 8H",
    "TH JH QH KH AS 2S",
    "3S 4S 5S 6S 7S 8S",
]
HEADER = "Foundations: H-0\nFreecells: 9S TS JS QS\n"


@pytest.mark.parametrize("empty", range(8))
@pytest.mark.parametrize("end", ["\n", ""])
def test_a_blank_line_is_an_empty_column_wherever_it_stands(empty, end):
    columns = [*TAPERING[:empty], "", *TAPERING[empty:]]
    position, _ = read(FREECELL, HEADER + "\n".join(columns) + end)
    assert list(map(spaced, piles(position, "tableau"))) == columns


def test_blank_lines_that_could_mean_two_things_are_refused():
    lines = "\n".join(TAPERING[::-1]) + "\n"
    assert refusal(FREECELL, f"{HEADER}\n{lines}\n").startswith("4:1: the board has 9 lines for 8")
    assert read(FREECELL, f"{HEADER}\n{lines}")[0].pile("t1") == ()
    assert read(FREECELL, f"{HEADER}\n{lines}:\n")[0].pile("t8") == ()


@pytest.mark.parametrize("game", ["freecell", "simple-simon", "yukon", "beleaguered-castle"])
def test_rows_with_the_deals_shape_are_the_deal(game):
    start = rules_of(game).deal(9)
    homes = "Foundations: " + spaced(sum(piles(start, "foundations"), ()))
    assert read(start.rules, f"{homes}\n\n{as_rows(start)}") == (start, [])


@pytest.mark.parametrize("margin", ["    ", "   ", "\t", ","])
def test_a_margin_does_not_turn_columns_into_rows(margin):
    columns = [spaced(column) for column in piles(FREECELL.deal(9), "tableau")]
    text = "".join(f"{margin}{column.replace(' ', margin[0])}\n" for column in columns)
    assert read(FREECELL, text) == (FREECELL.deal(9), [])


@pytest.mark.parametrize("respell", [as_columns, as_digits, as_solvitaire])
@pytest.mark.parametrize(
    "wrap", ["```text\n{}\n```\n", "// saved\n{}", "\x1b[32m{}\x1b[0m", "-=-=-=-\n\n{}\n\n====\n"]
)
def test_what_is_pasted_along_with_a_board_is_ignored(respell, wrap):
    start = KLONDIKE.deal(4)
    assert read(KLONDIKE, wrap.format(respell(start).strip())) == (start, [])


@pytest.mark.parametrize("wrap", ["```json\n{}\n```\n", "// saved\n{}"])
def test_a_positions_json_may_be_pasted_too(wrap):
    start = KLONDIKE.deal(4)
    assert read(KLONDIKE, wrap.format(json.dumps(start.to_dict()))) == (start, [])


def test_rows_from_a_spreadsheet_keep_their_gaps():
    position = homeward(FREECELL.deal(4), 30)
    columns = piles(position, "tableau")
    rows = [[c[at].label if at < len(c) else "" for c in columns] for at in range(20)]
    header = "".join(as_columns(position).splitlines(keepends=True)[:-8])
    for separator in ",;\t":
        found, _ = read(FREECELL, header + "\n".join(map(separator.join, rows)))
        assert piles(found, "tableau") == columns


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("golf", "Dear diary", "no format"),
        ("golf", '{"piles": []}', "no pile or counter 'piles'"),
        ("golf", as_columns(FREECELL.deal(1)), "9:1: .* 8 columns"),
        ("freecell", as_digits(KLONDIKE.deal(1)), "1:1: a string of digits deals"),
        ("freecell", as_columns(KLONDIKE.deal(1)), "1:1: this game has no stock"),
        ("klondike", as_digits(KLONDIKE.deal(1))[3:], "1:1: there are 153 digits"),
        ("klondike", "011145" + "011" * 50, "1:4: '145' is not a card"),
        ("klondike", '{"tableau piles": [[]]}', "1:2: the board has 1 columns"),
        ("klondike", '{"tableau piles": [', "1:20: expected JSON"),
        ("klondike", '{"tableau piles": [[7],[],[],[],[],[],[]]}', "must hold cards"),
        ("pyramid", as_deck(rules_of("pyramid").deal(1)).replace("7d", "7h"), "7D is missing"),
    ],
    ids=lambda value: value[:8],
)
def test_a_refusal_names_the_fault_and_shows_a_board_that_fits(game, text, cause):
    rules = rules_of(game)
    with pytest.raises(kabale.PositionError, match=cause) as caught:
        rules.read_board(text)
    assert rules.read_board(str(caught.value).partition("like this:\n")[2]) == rules.deal(1)


def test_a_plugins_format_is_offered_to_every_game_and_rules_still_pickle():
    numbered = BoardFormat(
        "numbered",
        "A deal number",
        lambda text, rules: rules.deal(int(text[1:])),
        recognises=lambda text, rules: text.startswith("@"),
    )
    plugin = SimpleNamespace(kabale_words=hookimpl(lambda: [numbered]))
    rules = kabale.load("golf", registry=kabale.Registry({"mine": plugin}))
    assert rules.read_board("@5") == rules.deal(5)
    assert pickle.loads(pickle.dumps(rules)).read_board(as_columns(rules.deal(5))) == rules.deal(5)


def test_a_format_that_a_spec_names_gets_all_text_that_is_not_json():
    numbered = BoardFormat("numbered", "A deal number", lambda text, rules: rules.deal(len(text)))
    registry = kabale.Registry({"mine": SimpleNamespace(kabale_words=hookimpl(lambda: [numbered]))})
    rules = kabale.loads("{format: 1, name: X, extends: golf, boards: numbered}", registry=registry)
    text = as_columns(rules.deal(5))
    assert rules.read_board(text) == rules.deal(len(text))
    assert rules.read_board(json.dumps(rules.deal(5).to_dict())) == rules.deal(5)


@pytest.mark.parametrize("game", ["klondike", "bakers-dozen", "black-hole", "spider"])
def test_a_deck_in_order_is_dealt_by_the_games_own_opening(game):
    rules = rules_of(game)
    assert rules.deal_cards(rules.deck.shuffled(8)) == rules.deal(8)
    with pytest.raises(kabale.PositionError, match="is missing"):
        rules.deal_cards(rules.deck.shuffled(8)[1:])
