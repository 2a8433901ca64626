"""What a front end relies on, for every shipped rule set."""

import json
import random

import pytest

import kabale
from game_support import FrontEnd, random_moves
from kabale.game import Shuffled
from kabale.game.outlook import Outlook
from support import FEW_QUICKLY, rules_of


@pytest.mark.parametrize("name", FEW_QUICKLY)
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


def hints_see_through(name):
    """Whether a hint, at its full effort, changes when all the unseen cards are shuffled."""
    game, chooser = kabale.Game(rules_of(name), deal=5), random.Random(1)
    for _ in range(4):
        mapping, places = game.position.to_dict(), game.unseen()
        cards = {pile.name: mapping[pile.name].split() for pile in game.rules.piles}
        codes = [cards[pile][at] for pile, at in places]
        chooser.shuffle(codes)
        for (pile, at), code in zip(places, codes, strict=True):
            cards[pile][at] = code
        seed = {"seed": 99} if "seed" in mapping else {}
        tables = game.position, game.rules.position(mapping | cards | seed)
        if tables[0] == tables[1] or len(places) != str(tables[0]).count("<"):
            return False  # nothing is hidden, or a face-down card is remembered
        hint, other = (kabale.Game(game.rules, position=each).hint() for each in tables)
        if hint != other or hint is None:
            return hint != other
        game.play(hint)
    return False


@pytest.mark.parametrize("name", FEW_QUICKLY)
def test_hints_do_not_peek(name):
    assert not hints_see_through(name)


def test_a_hint_that_peeks_would_be_caught(monkeypatch):
    def open_outlook(entry):
        return Outlook(entry.position, tuple((False,) * len(ids) for ids in entry.ids))

    monkeypatch.setattr(Outlook, "of", open_outlook)
    assert any(map(hints_see_through, ["canfield", "klondike", "yukon", "spiderette"]))
