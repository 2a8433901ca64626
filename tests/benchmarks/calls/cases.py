"""What the calls are made on: a game, a play of it, and a number of games for a batch."""

import json
import random
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import kabale

GROWTHS = "cards", "moves", "file", "games"
DEAL = 90_001  # nothing was fitted to this one
SAMPLES = 8  # the positions at which a call for each move is timed
_RANDOM_MOVES = 40
_RUN = {"order": "down", "colour": "alternate"}


@dataclass
class Case:
    name: str
    ruleset: str
    folder: Path
    growth: str = ""
    usual: str = ""  # the name of the case that this is ten times
    rounds: int = 0  # of the stock, which make the history long and leave the table as it was
    games: int = 10

    @cached_property
    def rules(self):
        """For setting a scene. A scene that times the first use of rules takes `fresh` ones."""
        return self.fresh()

    def fresh(self):
        return kabale.load(self.ruleset)

    @cached_property
    def moves(self):
        chooser, position, moves = random.Random(DEAL), self.rules.deal(DEAL), []
        for _ in range(self.rounds):
            start = position
            while (position := position.apply("deal")).to_dict() != start.to_dict():
                moves.append("deal")
            moves.append("deal")
        for _ in range(_RANDOM_MOVES):
            if not (legal := position.legal_moves()):
                break
            moves.append(str(chooser.choice(legal)))
            position = position.apply(moves[-1])
        return moves

    @cached_property
    def asked_at(self):
        """The numbers of the moves before which a player asks for things."""
        late = range(max(0, len(self.moves) - _RANDOM_MOVES), len(self.moves))
        return late[:: -(-len(late) // SAMPLES) or 1]

    def pile_of(self, move):
        """A pile to ask about at this move: the one that it takes from, if there is one."""
        names, source = [pile.name for pile in self.rules.piles], move.partition("-")[0]
        return source if source in names else names[0]

    def wrong_move(self, move):
        """One that is seldom legal."""
        return f"{self.pile_of(move)}-{self.rules.piles[-1].name}"

    def game(self):
        game = kabale.Game(self.rules, DEAL)
        for move in self.moves:
            game.play(move)
        return game

    def forget(self):
        vars(self).pop("rules", None)


def grown_cases(growth, folder):
    """Pairs of cases: one of the usual size, and one with ten times the `growth`."""

    def written(name, spec):
        path = folder / f"{name.replace(' ', '-')}.yaml"
        path.write_text(json.dumps({"format": 2, "name": name} | spec, indent=1), encoding="utf-8")
        return Case(name, str(path), folder, growth)

    for make in {"cards": (digging, sorting, pairing), "file": (wordy,)}.get(growth, (digging,)):
        name = f"{make.__name__} {growth}"
        usual = written(name, make(1))
        grown = replace(usual, name=f"{name} x10")
        if growth == "moves":
            usual.rounds, grown.rounds = 40, 400
        elif growth == "games":
            grown.games *= 10
        else:
            grown = written(grown.name, make(10))
        yield from (usual, replace(grown, usual=usual.name))


# With ten times the cards, these have three times the columns, and so about ten times the moves.


def digging(packs):
    columns = _columns(packs, 7)
    tableau = {"count": columns, "deal": 28 * packs // columns, "face": "top"}
    tableau |= {"build": {"order": "down", "suit": "different"}, "unit": _RUN}
    piles = {"tableau": tableau, "foundations": {}, "stock": {"draw": 1, "passes": "unlimited"}}
    return {"deck": {"packs": packs}, "piles": piles}


def sorting(packs):
    columns = _columns(packs, 9)
    deal = [len(range(column, 52 * packs, columns)) for column in range(columns)]
    tableau = {"deal": deal, "build": _RUN | {"wrap": True}, "unit": "single"}
    piles = {"tableau": tableau, "cells": {"count": columns // 3}, "foundations": {}}
    return {"deck": {"packs": packs}, "piles": piles}


def pairing(packs):
    columns = _columns(packs, 12)
    tableau = {"count": columns, "deal": 36 * packs // columns, "empty": "none"}
    piles = {
        "tableau": tableau | {"pair": {"sum": 14}},
        "foundations": {"count": 1, "empty": "none", "build": "none"},
        "stock": {"passes": 2},
        "waste": {"pair": {"sum": 14}},
    }
    return {"deck": {"packs": packs}, "piles": piles, "win": {"empty": "tableau"}}


def wordy(times):
    """A game with many counters and actions, as one with boosters has."""
    spec, names = digging(1), [f"charm_{a}{b}" for a in "abcdefghij"[:times] for b in "abcde"]
    actions = {
        name: {
            "when": {"counter": {name: 1}, "filled": f"t{at % 7 + 1}"},
            "then": [{"add": {name: -1}}, {"deal": 1, "from": f"t{at % 7 + 1}", "to": "waste"}],
        }
        for at, name in enumerate(names)
    }
    return spec | {"counters": dict.fromkeys(names, 1), "actions": actions}


def _columns(packs, usual):
    return usual if packs == 1 else 3 * usual
