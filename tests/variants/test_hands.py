"""The value of a poker or cribbage hand, held to scorers that know nothing of amounts."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import kabale
from support import rules_of

RANKS, SUITS = "A23456789TJQK", "CDHS"


def rank(card):
    return RANKS.index(card[0]) + 1


def poker(cards):
    ranks = sorted(map(rank, cards))
    shape = sorted(Counter(ranks).values(), reverse=True)
    flush = len(cards) == 5 and len({card[1] for card in cards}) == 1
    broadway = ranks == [1, 10, 11, 12, 13]
    if broadway or (len(shape) == 5 and ranks[4] - ranks[0] == 4):
        return (100 if broadway else 75) if flush else 15
    kinds = {(4,): 50, (3, 2): 25, (3,): 10, (2, 2): 5, (2,): 2, (): 20 * flush}
    return kinds[tuple(size for size in shape if size > 1)]


def cribbage(hand, starter=None):
    ranks = [rank(card) for card in [*hand, starter] if card]
    subsets = [sorted(some) for size in range(2, 6) for some in combinations(ranks, size)]
    points = 2 * sum(sum(min(each, 10) for each in some) == 15 for some in subsets)
    points += 2 * sum(len(some) == 2 and some[0] == some[1] for some in subsets)
    runs = [len(s) for s in subsets if s[2:] and s == list(range(s[0], s[0] + len(s)))]
    points += sum(length for length in runs if length == max(runs))
    if len(hand) == 4 and len({card[1] for card in hand}) == 1:
        points += 4 + bool(starter and starter[1] == hand[0][1])
    return points + bool(starter and "J" + starter[1] in hand)


def hands():
    """Every choice of up to five ranks, in random suits; and in one suit, where that can be."""
    chooser = random.Random(0)
    for size in range(6):
        for ranks in combinations_with_replacement(RANKS, size):
            counts = Counter(ranks)
            if max(counts.values(), default=0) <= 4:
                yield [r + suit for r, n in counts.items() for suit in chooser.sample(SUITS, n)]
            if len(counts) == size >= 4:
                suit = chooser.choice(SUITS)
                yield [each + suit for each in ranks]


@pytest.mark.parametrize(
    ("use", "scorer"),
    [
        ("poker: {hand: tableau}", lambda places: poker([*filter(None, places)])),
        (
            "cribbage: {hand: [t1, t2, t3, t4], starter: t5}",
            lambda places: cribbage([*filter(None, places[:4])], places[4]),
        ),
    ],
    ids=["poker", "cribbage"],
)
@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_every_choice_of_ranks_has_its_value(use, scorer, stride):
    rules = kabale.loads(
        "{format: 1, name: One hand, piles: {tableau: {count: 5}, stock: {}}, win: {empty: stock},"
        f" score: {{amount: {{use: {{{use}}}}}}}}}"
    )
    chooser, seen = random.Random(1), set()
    for hand in list(hands())[::stride]:
        places = chooser.sample(hand + [None] * (5 - len(hand)), 5)
        mapping = {f"t{at}": card for at, card in enumerate(places, 1)}
        assert rules.position(mapping, partial=True).score() == scorer(places), places
        seen.add(scorer(places))
    assert len(seen) >= (10 if stride == 1 else 8)


def test_the_scorers_know_the_famous_hands():
    assert cribbage(["5C", "5D", "5H", "JS"], "5S") == 29
    assert cribbage(["4C", "4D", "5H", "6S"], "6D") == 24
    assert poker(["AS", "KS", "QS", "JS", "TS"]) == 100
    assert poker(["KS", "AS", "2S", "3S", "4D"]) == 0


@pytest.mark.parametrize("name", ["poker-square", "cribbage-square", "cribbage-square-waste"])
def test_a_square_scores_its_rows_and_columns_after_every_move(name):
    side = 5 if name == "poker-square" else 4
    chooser, position = random.Random(name), rules_of(name).deal(3)
    while moves := position.legal_moves():
        position = position.apply(chooser.choice(moves))
        grid = [[c.code for c in position.pile(f"t{at + 1}")] for at in range(side * side)]
        lines = [grid[at * side : at * side + side] for at in range(side)]
        lines += [grid[at::side] for at in range(side)]
        lines = [[card for pile in line for card in pile] for line in lines]
        if side == 5:
            assert position.score() == sum(map(poker, lines))
        else:
            starter = position.pile("stock")[0].code if all(grid) else None
            heels = 2 * bool(starter and starter[0] == "J")
            assert position.score() == heels + sum(cribbage(line, starter) for line in lines)
    assert all(grid)


def test_a_save_of_a_hand_game_opens_with_no_plugin():
    game = kabale.Game(rules_of("cribbage-square"), deal=1)
    opened = kabale.Game.loads(game.dumps(), kabale.Registry(installed=False))
    assert (opened, opened.rules.describe()) == (game, game.rules.describe())
    assert opened.dumps() == game.dumps()


def scored_by(use):
    return kabale.loads(f"{{format: 1, name: x, extends: golf, score: {{amount: {{use: {use}}}}}}}")


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        ("{poker: {hand: t1..t7}}", "one to five piles, not 7"),
        ("{poker: {hand: [t1..t5, waste]}}", "one to five piles, not 6"),
        ("{poker: {hand: []}}", "one to five piles, not 0"),
        ("{cribbage: {hand: [t1, t1, t2, t3]}}", "four different piles"),
        ("{cribbage: {hand: t1..t5}}", "four different piles"),
    ],
)
def test_a_hand_of_the_wrong_size_is_refused(use, cause):
    with pytest.raises(kabale.SpecError, match=cause):
        scored_by(use)


def test_a_cribbage_hand_may_be_a_range():
    rules = scored_by("{cribbage: {hand: t1..t4, starter: waste}}")
    cards = {"t1": "5C", "t2": "5D", "t3": "5H", "t4": "JS", "waste": "5S"}
    assert rules.position(cards, partial=True).score() == 29
