"""The fast paths must agree with the referee and the board, in every shipped game."""

import re

import pytest

import kabale
from kabale import Move
from kabale.kernel.play.memo import Memo
from support import FEW_QUICKLY, given, legal, playout, rules_of, spec


def judged(position):
    referee, piles = position._referee(), position.rules._tables.piles
    moves = [
        Move(giver.name, taker.name, size)
        for source, giver in enumerate(piles)
        for size in range(1, min(len(position._stacks[source]), longest(giver)) + 1)
        for target, taker in enumerate(piles)
        if taker.accepts and referee.judge(source, target, size)
    ]
    return moves + [Move("", "", 0)] * bool(referee.deal())


def is_plain(move):
    """The finder lists `deal` and moves from the top of one pile; other kinds list their own."""
    return re.fullmatch(r"deal|[^@+:]+-[^@+:]+", str(move))


def longest(pile):
    return max((lift.most for lift in pile.lifts), default=0)


@pytest.mark.parametrize("name", FEW_QUICKLY)
def test_listing_and_applying_go_by_the_book(name):
    start = next(filter(kabale.Position.legal_moves, map(rules_of(name).deal, range(3, 100))))
    for position in list(playout(start, 40, seed=3))[::20]:
        by_the_book = [] if position.is_lost() else judged(position)
        assert list(filter(is_plain, position.legal_moves())) == by_the_book
        for move in position.legal_moves()[-3:]:
            assert position.apply(move) == position._carry_out(move, [])


@pytest.mark.parametrize("name", ["freecell", "whitehead", "klondike-draw-3", "spider", "pyramid"])
def test_a_move_is_accepted_exactly_when_it_is_listed(name):
    compared = 0
    for position in list(playout(rules_of(name).deal(5), 60))[::20]:
        fresh, piles = position.rules.position(position.to_dict()), position.rules.piles
        accepted = set()
        for source in piles:
            for target in piles:
                for size in range(1, min(len(fresh.pile(source.name)), 6) + 2):
                    try:
                        accepted.add(str(fresh.move(Move(source.name, target.name, size))))
                    except kabale.IllegalMove as error:
                        assert error.reason  # noqa: PT017
        assert accepted == legal(position) - {"deal"}
        compared += len(accepted)
    assert compared


def test_twin_cards_in_one_pile_lead_different_units():
    rules = spec("tableau: {count: 2, build: {order: down}, unit: any}", deck={"packs": 2})
    assert legal(given(rules, t1="7D 2S 7D", t2="8S")) == {"t1-t2", "t1-t2x3"}


def test_a_memo_does_not_grow_without_limit():
    memo = Memo(str)
    assert [memo[n] for n in range(5000)][-1] == "4999"
    assert len(memo) <= 2048
