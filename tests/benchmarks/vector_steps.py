"""Steps a second of `make_vec`, beside the single environment and OpenSpiel, by CPU time.

    python tests/benchmarks/vector_steps.py [--games N] [RULESET...]

All play random legal moves, and only stepping is timed, never the choice of a move. OpenSpiel's
`solitaire` (pip install open-spiel) makes no observation and no mask: its step is `legal_actions`
and `apply_action`, and its chance nodes count as steps. The rounds take turns, so that other work
on the machine slows all alike.
"""

import argparse
import random
from importlib.util import find_spec
from statistics import harmonic_mean
from time import process_time

import numpy as np

from kabale.adapters.gym import make, make_vec

ROUNDS = 25


def vector_rates(name, games, steps=50):
    envs, chance = make_vec(name, games), np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    while True:
        seconds = 0.0
        for _ in range(steps):
            rows, legal = np.divmod(np.flatnonzero(info["action_mask"].view(bool)), len(envs.moves))
            counts = np.bincount(rows, minlength=games)
            actions = np.append(legal, 0)[
                counts.cumsum() - counts + chance.integers(counts.clip(1))
            ]
            began = process_time()
            *_, info = envs.step(actions)
            seconds += process_time() - began
        yield games * steps / seconds


def single_rates(name, steps=200):
    env, chance = make(name), random.Random(0)
    _, info = env.reset(seed=0)
    while True:
        seconds = 0.0
        for _ in range(steps):
            action = chance.choice(np.flatnonzero(info["action_mask"]).tolist() or [0])
            began = process_time()
            *_, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                _, info = env.reset()
            seconds += process_time() - began
        yield steps / seconds


def open_spiel_rates(episodes=100):
    import pyspiel

    game, chance = pyspiel.load_game("solitaire"), random.Random(0)
    while True:
        lines = []
        for _ in range(episodes):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(chance.choice(state.legal_actions()))
            lines.append(state.history())
        began = process_time()
        for line in lines:
            state = game.new_initial_state()
            for action in line:
                state.legal_actions()
                state.apply_action(action)
        yield sum(map(len, lines)) / (process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rulesets", nargs="*", default=["klondike"])
    parser.add_argument("--games", type=int, default=1024)
    given = parser.parse_args()
    runs = {f"make_vec {name}": vector_rates(name, given.games) for name in given.rulesets}
    runs |= {f"make {name}": single_rates(name) for name in given.rulesets}
    if find_spec("pyspiel"):
        runs["OpenSpiel solitaire"] = open_spiel_rates()
    rounds = [[next(rates) for rates in runs.values()] for _ in range(ROUNDS)]
    for name, rates in zip(runs, zip(*rounds, strict=True), strict=True):
        spread = f"rounds from {min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name}: {harmonic_mean(rates):,.0f} steps a second; {spread}")


if __name__ == "__main__":
    main()
