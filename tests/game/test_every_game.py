"""What a front end relies on, for every shipped rule set."""

import json
import random

import pytest

import kabale
from game_support import FrontEnd, random_moves
from kabale.game import Shuffled, hints
from support import SHIPPED, rules_of


@pytest.fixture(autouse=True)
def short_plans(monkeypatch):
    for effort in "_EFFORT", "_OPEN_EFFORT", "_LAST_EFFORT":
        monkeypatch.setattr(hints, effort, 1)


@pytest.mark.parametrize("name", SHIPPED)
def test_history_events_saves_and_secrets(name):
    game = kabale.Game(rules_of(name), deal=7)
    front_end, views, played = FrontEnd(game), [game.view()], []
    for move in random_moves(game, 6):
        played.append(game.play(move))
        views.append(game.view())
    front_end.assert_shows(game)
    positions = game.positions

    for at in reversed(range(len(played))):
        game.undo()
        assert (game.position, game.view()) == (positions[at], views[at])
        assert front_end.piles == views[at]["piles"]
    for at, events in enumerate(played, 1):
        assert game.redo() == events
        assert (game.position, front_end.piles) == (positions[at], views[at]["piles"])

    game.undo()
    assert kabale.Game.loads(game.dumps()) == game
    assert_keeps_its_secrets(game, [event for events in played[:-1] for event in events])


def assert_keeps_its_secrets(game, events):
    """Exchange two cards that the game has never shown, play it again, and compare."""
    if any(isinstance(event, Shuffled) for event in events):
        game.restart()  # a shuffle hides cards that were seen
    piles, first = game.view()["piles"], kabale.Game(game.rules, position=game.start).view()
    unseen = {piles[pile][place]["id"] for pile, place in game.unseen()}
    places = [
        (pile, place)
        for pile, cards in first["piles"].items()
        for place, card in enumerate(cards)
        if card["id"] in unseen
    ]
    if len(places) < 2:
        return
    mapping = game.start.to_dict()
    cards = {pile: mapping[pile].split() for pile in piles}
    (a, i), (b, j) = places[-1], random.Random(0).choice(places[:-1])
    cards[a][i], cards[b][j] = cards[b][j], cards[a][i]
    twin = kabale.Game(game.rules, position=game.rules.position(mapping | cards))
    for move in game.moves:
        twin.play(move)
    assert json.dumps(twin.view()) == json.dumps(game.view())
    assert twin.hint() == game.hint()
