"""One deal of every shipped game, and the lengths of short wins.

    python tests/benchmarks/solver_catalogue.py verdicts [GAME...] [--deal 7001] [--seconds 2]
    python tests/benchmarks/solver_catalogue.py short klondike [--deal 7001] [--deals 21]

The seconds are CPU time, so that a busy machine gives about the same counts. They include the
analysis of each rule set. Nothing was fitted to deals from 7001 on. One number gives the same
order of cards in every game with the same deck, so for the verdicts each game adds its own to it.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from zlib import crc32

sys.path.insert(0, str(Path(__file__).parent.parent))

import kabale
from kabale.solver import solve
from support import SHIPPED


def solved(position, seconds, aim="win", jobs=1):
    if jobs > 1:
        return solve(position, aim=aim, seconds=seconds, jobs=jobs)
    end = time.process_time() + seconds
    return solve(position, aim=aim, stop=lambda: time.process_time() > end)


def verdicts(options):
    tally = Counter()
    for name in options.games or SHIPPED:
        position = kabale.load(name).deal(options.deal + crc32(name.encode()) % 100_000)
        began, result = time.process_time(), solved(position, options.seconds, jobs=options.jobs)
        tally[result.verdict] += 1
        print(name, result.verdict, result.states, f"{time.process_time() - began:.2f}", flush=True)
    print(f"{tally.total()} games: {dict(tally)}")


def short(options):
    for name in options.games:
        rules, lengths = kabale.load(name), []
        for number in range(options.deal, options.deal + options.deals):
            if first := solved(rules.deal(number), options.seconds).moves:
                moves = solved(rules.deal(number), options.seconds, "short").moves
                lengths.append((len(first), len(moves or first)))
        any_win, short_win = map(statistics.median, zip(*lengths, strict=True))
        print(f"{name}: {len(lengths)} wins, a median of {any_win} moves, and {short_win} if short")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("check", choices=["verdicts", "short"])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deal", type=int, default=7001)
    parser.add_argument("--deals", type=int, default=21)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--jobs", type=int, default=1, help="with more, the seconds are wall time")
    options = parser.parse_args()
    solve(kabale.load("freecell").deal(1))  # compiling is not on the clock
    {"verdicts": verdicts, "short": short}[options.check](options)
