"""Games won by following `kabale.solver.hint`, beside `Game.hint`, and the CPU time of a hint.

    python tests/benchmarks/searched_hints.py [--cold] [--deals N] [RULESET...]

With --cold the compiled search is not loaded, as before Numba's first compile. Hints run without
their time limit, so the wins are the same on every machine and the times are those of the budget.
"""

import argparse
import statistics
import time

import kabale
from kabale.solver import hint
from kabale.solver.loading import prepare_for


def follow(rules, deal, advise, times):
    game = kabale.Game(rules, deal)
    while True:
        started = time.process_time()
        move = advise(game)
        times.append(time.process_time() - started)
        if move is None:
            return game.position.is_won()
        game.play(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rulesets", nargs="*", default=["freecell", "whitehead", "klondike"])
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--cold", action="store_true")
    given = parser.parse_args()
    for rules in map(kabale.load, given.rulesets):
        if not given.cold:
            prepare_for(rules)
        deals, times = range(1, given.deals + 1), []
        plain = sum(follow(rules, deal, kabale.Game.hint, []) for deal in deals)
        searched = sum(
            follow(rules, deal, lambda g: hint(g, seconds=None), times) for deal in deals
        )
        print(
            f"{rules.name:20} of {given.deals} deals: plain {plain}, searched {searched}; "
            f"{len(times)} hints, median {statistics.median(times):.3f} s, most {max(times):.3f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
