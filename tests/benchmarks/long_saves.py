"""Time and memory to save and load a game of 10,000 moves, and one of 100,000.

python tests/benchmarks/long_saves.py
"""

import random
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import kabale

SIZES = 10_000, 100_000
MOST_GROWTH = 15  # linear growth is 10, and quadratic 100


def long_game(moves):
    game, chooser = kabale.Game(kabale.load("klondike"), deal=1), random.Random(1)
    for _ in range(moves):
        # Leaving the waste alone keeps the stock turning, so the game never ends.
        game.play(chooser.choice([m for m in game.position.legal_moves() if m.source != "waste"]))
    return game


def seconds(action):
    start = time.process_time()
    action()
    return time.process_time() - start


def peak_megabytes(action):
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure(moves, path):
    game = long_game(moves)
    figures = {
        "save, CPU s": min(seconds(lambda: game.save(path)) for _ in range(3)),
        "save, peak MB": peak_megabytes(lambda: game.save(path)),
        "file, MB": path.stat().st_size / 1e6,
        "load, CPU s": seconds(lambda: kabale.Game.load(path)),
        # `load` reserves a buffer for the largest file allowed, which would hide the growth.
        "load, peak MB": peak_megabytes(lambda: kabale.Game.loads(path.read_text("utf-8"))),
    }
    assert kabale.Game.load(path) == game
    return figures


def main():
    with tempfile.TemporaryDirectory() as folder:
        short, long = (measure(moves, Path(folder, "game.json")) for moves in SIZES)
    print(f"{'moves':14}{SIZES[0]:10,}{SIZES[1]:10,}    growth")
    for name in short:
        print(f"{name:14}{short[name]:10.3f}{long[name]:10.3f}{long[name] / short[name]:10.1f}")
    return int(any(long[name] / short[name] > MOST_GROWTH for name in short))


if __name__ == "__main__":
    sys.exit(main())
