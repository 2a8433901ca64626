"""The expert's wins and CPU time in a few deals of every shipped game.

    python tests/benchmarks/expert_catalogue.py [GAME...] [--deal 8001] [--deals 3]

It uses only public names, so that another release can run it too. One number gives the same order
of cards in every game with the same deck, so each game adds its own to it.
"""

import argparse
import time
from zlib import crc32

import kabale
from kabale.solver import playout


def games_of(name, options):
    rules, first = kabale.load(name), options.deal + crc32(name.encode()) % 100_000
    for number in range(first, first + options.deals):
        began, run = time.process_time(), playout(rules.deal(number))
        yield run.won, run.score, time.process_time() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deal", type=int, default=8001)
    parser.add_argument("--deals", type=int, default=3)
    options, wins, times = parser.parse_args(), [], []
    playout(kabale.load("freecell").deal(1))  # compiling is not on the clock
    for name in options.games or kabale.rulesets():
        won, scores, seconds = zip(*games_of(name, options), strict=True)
        wins, times = [*wins, *won], [*times, *seconds]
        score = "" if scores[0] is None else f"; mean score {sum(scores) / len(scores):.1f}"
        print(f"{name}: won {sum(won)}{score}; at most {max(seconds):.2f} s", flush=True)
    mean = sum(times) / len(times)
    print(f"won {sum(wins)} of {len(wins)}; mean {mean:.2f} s, most {max(times):.2f} s")
