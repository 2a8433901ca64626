"""The CPU time of everything that users call, with the worst gaps first.

    python tests/benchmarks/calls [INTERFACE...] [-k NAME] [--games GAME...] [--grow WHAT...]
    python tests/benchmarks/calls python --catalogue [EVERY]

With no options it takes a few shipped games, drawn by the seed, and games of its own that nothing
was tuned on. Each of its own comes twice: as usual, and with ten times the cards, the moves, the
file or the games. `--catalogue` makes the cheap calls in each shipped game, or in one of EVERY.

A gap is a call that takes longer than a user would expect, whose cost grows faster than its job, or
that is far slower in one game than in the median game. Ctrl-C reports what has been timed so far.
"""

import argparse
import gc
import importlib
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from cases import GROWTHS, Case, grown_cases
from report import print_report
from timing import Clock

import kabale

INTERFACES = "python", "shell", "protocol", "javascript", "table", "page"
DRAWN = 4

sys.path.append(str(Path(__file__).parents[2]))  # the tests' own helpers


def options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("interfaces", nargs="*", metavar="|".join(INTERFACES))
    parser.add_argument("-k", action="append", default=[], help="only calls with this in the name")
    parser.add_argument("--games", nargs="+", default=[], help="names, or paths of specs")
    parser.add_argument("--grow", nargs="+", default=[], choices=GROWTHS)
    parser.add_argument("--catalogue", nargs="?", type=int, const=1, metavar="EVERY")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--gaps", type=int, default=25, help="how many to print")
    given = parser.parse_args()
    if unknown := set(given.interfaces) - set(INTERFACES):
        parser.error(f"there is no interface {unknown.pop()}")
    return given


def cases_for(given, folder):
    games, growths, shipped = given.games, given.grow, list(kabale.rulesets())
    if given.catalogue:
        games = shipped[given.seed % given.catalogue :: given.catalogue]
    elif not games and not growths:
        games, growths = random.Random(given.seed).sample(shipped, DRAWN), GROWTHS
    yield from (Case(Path(game).stem, game, folder) for game in games)
    for growth in growths:
        yield from grown_cases(growth, folder)


def main():
    given, timings = options(), []
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        cases = list(cases_for(given, Path(folder)))
        for interface in given.interfaces or INTERFACES:
            for case in cases:
                print(f"\r{interface}: {case.name:40}", end="", file=sys.stderr, flush=True)
                for scene in importlib.import_module(f"in_{interface}").SCENES:
                    if scene.suits(case, is_sweep=bool(given.catalogue)):
                        scene.play(case, Clock(interface, scene, case, given.k, timings))
                case.forget()
                gc.collect()
                gc.freeze()  # or each collection would visit the timings so far
    print(file=sys.stderr)
    print_report(timings, given.gaps)


if __name__ == "__main__":
    main()
