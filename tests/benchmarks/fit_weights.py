"""Fit one column of the solver's weights to some games, by simultaneous perturbation.

    python tests/benchmarks/fit_weights.py freecell bakers-game --seconds 60

Each step nudges every weight up or down, solves the same fresh deals both ways, and moves toward
the side that took fewer states. The deals start at 1,000,001, far from those of the benchmarks.
"""

import argparse
import itertools
import math
import random
import time

import kabale
from kabale.solver.budget import Budget
from kabale.solver.search import compiled_search, planning, styles

DEALS_A_STEP = 4


def effort(position, style, states):
    """The logarithm of the states that a win took, or None for a deal that has no win."""
    plan = planning.plan_for(position, style=style)
    result = compiled_search.search(position, plan, Budget(states=states))
    if result.verdict == "unwinnable":
        return None
    return math.log(result.states * (3 if result.verdict == "unknown" else 1) + states / 30)


def nudged(weights, signs, way):
    moved = {name: w + way * signs[name] * (0.3 * w + 1) for name, w in weights.items()}
    return styles.style_of({name: max(0, round(weight)) for name, weight in moved.items()})


def fit(games, seconds, states, rate):
    name = styles.style_name(games[0]._tables)
    weights = {feature: float(weight) for feature, weight in styles.WEIGHTS[name].items()}
    free = [feature for feature, weight in weights.items() if weight]
    chooser, numbers, history = random.Random(1), itertools.count(1_000_001), []
    end = time.process_time() + seconds
    while time.process_time() < end:
        rules = chooser.choice(games)
        signs = {feature: chooser.choice((-1, 1)) for feature in weights}
        signs = {feature: sign * (feature in free) for feature, sign in signs.items()}
        up, down, gain = nudged(weights, signs, 1), nudged(weights, signs, -1), 0.0
        for position in map(rules.deal, itertools.islice(numbers, DEALS_A_STEP)):
            if first := effort(position, up, states):
                gain += (effort(position, down, states) or first) - first
        for feature in free:
            step = rate * gain * signs[feature] * (0.3 * weights[feature] + 1)
            weights[feature] = max(0.0, weights[feature] + step)
        history.append(dict(weights))
    late = history[len(history) * 2 // 3 :]
    fitted = {
        feature: round(sum(each[feature] for each in late) / len(late)) for feature in weights
    }
    print(f"{name}, after {len(history)} steps: {fitted}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="+")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--states", type=int, default=10_000, help="the budget of each search")
    parser.add_argument("--rate", type=float, default=0.04)
    options = parser.parse_args()
    fit(list(map(kabale.load, options.games)), options.seconds, options.states, options.rate)
