"""Whether a player peeks: two games that differ only in what has not been seen."""

import random

import kabale
from kabale.game.outlook import appearance
from kabale.kernel.internal import counters_of, position_from, stacks_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.solver import playout


def disguised(start, moves, seed=0):
    """The start with another seed, and with the cards that these moves do not show exchanged."""
    game, chooser = kabale.Game(start.rules, position=start), random.Random(seed)
    ever_seen = game._history[0].seen
    for move in moves:
        game.play(move)
        ever_seen |= game._history[-1].seen
    cards = [card for stack in stacks_of(start) for card in stack]
    places = [at for at in range(len(cards)) if not ever_seen >> at & 1]
    for at, card in zip(places, chooser.sample([cards[at] for at in places], len(places))):  # noqa: B905
        cards[at] = card
    dealt, counters = iter(cards), list(counters_of(start))
    if tables_of(start.rules).counters[SEED].shown:
        counters[SEED] = chooser.getrandbits(32)
    stacks = tuple(tuple(next(dealt) for _ in stack) for stack in stacks_of(start))
    return position_from(start.rules, stacks, tuple(counters))


def moves_played_alike(start, player, moves=20, play=playout):
    """How many moves disguised games shared. It fails if one parts before it looks different.

    The first is disguised from the start, and the second keeps the cards that the moves show.
    """
    real = play(start, player).moves[:moves]
    others = {disguised(start, shown) for shown in ((), real)} - {start}
    return sum(_alike(start, other, real, player, play) for other in others)


def _alike(start, other, real, player, play):
    games = [kabale.Game(start.rules, position=each) for each in (start, other)]
    theirs = play(other, player).moves
    for at, move in enumerate(real):
        if len({(appearance(game.position), _known(game)) for game in games}) > 1:
            return at
        assert theirs[at : at + 1] == (move,), f"{player} peeks in {start.rules.name}, move {at}"
        for game in games:
            game.play(move)
    return len(real)


def _known(game):
    return game._outlook().position
