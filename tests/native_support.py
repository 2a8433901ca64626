"""Holds the Numba engine to the kernel, move for move."""

import random

from kabale.game.history import Entry
from kabale.native.boards import Boards


def assert_alike(boards, game, entry):
    position = entry.position
    assert boards.position(game) == position
    assert boards.legal_moves(game) == position.legal_moves()
    assert boards.won[game] == position.is_won()
    assert boards.scores[game] == (position.score() or 0)
    assert boards.seen(game) == tuple(tuple(map(entry.knows, ids)) for ids in entry.ids)


def play_alike(rules, numbers, steps):
    """Play these deals at random on both engines. Returns every entry of the kernel's games."""
    boards, chooser = Boards(rules, len(numbers)), random.Random(numbers[0])
    boards.deal(numbers)
    entries = [Entry.opening(rules.deal(number)) for number in numbers]
    met = []
    for _ in range(steps + 1):
        words = [0] * len(entries)
        for game, entry in enumerate(entries):
            assert_alike(boards, game, entry)
            met.append(entry)
            if legal := entry.position.legal_moves():
                # The last move is `deal` where there is one, so play comes to the redeals.
                move = legal[-1] if chooser.random() < 0.4 else chooser.choice(legal)
                words[game], entries[game] = boards.notation.word(move), entry.after(move)
        assert boards.step(words).tolist() == [word != 0 for word in words]
        if not any(words):
            break
    return met
