"""Fit one column of the table of weights to some games, by an evolution strategy.

    python tests/benchmarks/fit_weights.py search open beleaguered-castle --seconds 60
    python tests/benchmarks/fit_weights.py beam drawing forty-thieves --states 60000
    python tests/benchmarks/fit_weights.py plan cycling klondike canfield --deals 30

Each step draws some columns near the present one, plays the same fresh deals with all of them, and
moves toward those that did best. The deals start at 5,000,001, far from those of the benchmarks.
For `plan` the expert makes no trials, which is some thirty times as fast and nearly as good.
"""

import argparse
import itertools
import math
import random
import time

import kabale
from kabale.advice import limits
from kabale.advice.asking import FlatStudy, ask
from kabale.advice.budget import Budget
from kabale.advice.core import asked
from kabale.advice.weights import WEIGHTS
from kabale.game.outlook import distance
from kabale.kernel.internal import stacks_of

PAIRS = 5  # of columns in a step, on opposite sides of the present one
FLOOR = 2  # added before taking a logarithm, so that a weight can reach 0 and leave it


def face_down(position):
    return sum(card < 0 for stack in stacks_of(position) for card in stack)


def loss(study, start, options):
    """For a search, the logarithm of its work. For a player, a loss, less its share of the way."""
    if options.use in ("search", "beam"):
        answer = ask(study, asked.SOLVE, start, Budget(states=options.states))
        return math.log((answer.states if answer.value else 3 * options.states) + 200)
    player, end = asked.CASUAL if options.use == "play" else asked.EXPERT, start
    for move in ask(study, asked.PLAY, start, Budget(), choice=player).moves:
        end = end.apply(move)
    left = sum(measure(end) / max(1, measure(start)) for measure in (distance, face_down))
    return 0 if end.is_won() else 1 + left / 2


def total_loss(weights, deals, options):
    WEIGHTS[options.use, options.column] |= weights
    total = 0
    for starts in deals:
        study = FlatStudy(starts[0].rules, starts[0].score() is not None)
        total += sum(loss(study, start, options) for start in starts)
    return total / sum(map(len, deals))


def weights_of(point):
    return {name: max(0, round(math.exp(place) - FLOOR)) for name, place in point.items()}


def mean(points, shares):
    pairs = list(zip(points, shares, strict=True))
    return {name: sum(p[name] * share for p, share in pairs) / sum(shares) for name in points[0]}


def fit(games, options):
    column = WEIGHTS[options.use, options.column]
    free = sorted({*filter(column.get, column), *options.free})
    path = [{name: math.log(column.get(name, 0) + FLOOR) for name in free}]
    chooser, numbers = random.Random(1), itertools.count(5_000_001)
    end = time.process_time() + options.seconds
    while time.process_time() < end:
        centre, points = path[-1], []
        for _ in range(PAIRS):
            step = {name: chooser.gauss(0, options.spread) for name in centre}
            points += [{name: centre[name] + way * step[name] for name in step} for way in (1, -1)]
        deals = [[rules.deal(next(numbers)) for _ in range(options.deals)] for rules in games]
        losses = [total_loss(weights_of(point), deals, options) for point in points]
        ranked = [points[at] for at in sorted(range(len(points)), key=losses.__getitem__)]
        path.append(mean([centre, *ranked[:PAIRS]], [sum(range(PAIRS)), *range(PAIRS, 0, -1)]))
        print(f"{sum(losses) / len(losses):.2f}", end=" ", flush=True)
    late = path[len(path) * 3 // 4 :]
    print(f"\nafter {len(path) - 1} steps: {weights_of(mean(late, [1] * len(late)))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("use", choices=["search", "beam", "play", "plan"])
    parser.add_argument("column", help="a kind of game, or the name of a probe's weights")
    parser.add_argument("games", nargs="+")
    parser.add_argument("--free", nargs="*", default=[], help="weights that may rise from 0")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--states", type=int, default=10_000, help="the budget of each search")
    parser.add_argument("--deals", type=int, default=4, help="of each game, for each step")
    parser.add_argument("--spread", type=float, default=0.5, help="of a weight's logarithm")
    options, limits.TRIALS = parser.parse_args(), 0
    fit(list(map(kabale.load, options.games)), options)
