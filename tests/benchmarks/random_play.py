"""Steps a second of random play, beside OpenSpiel's C++ solitaire (pip install open-spiel).

A step lists all legal moves and applies one. Dealing is on the clock for both; OpenSpiel's
chance nodes count as steps. Rounds alternate between the engines, and the best of each is kept.
A game is cut off after 200 moves, or after as many as the first argument says.
"""

import random
import sys
import time

import pyspiel

import kabale

GAMES = ("klondike", "whitehead", "freecell")
STEPS, ROUNDS, TARGET = 20_000, 7, 0.4
LONGEST_GAME = int(sys.argv[1]) if sys.argv[1:] else 200


def kabale_steps(rules):
    choose, steps, number = random.Random(1).choice, 0, 0
    while steps < STEPS:
        number += 1
        position = rules.deal(number)
        for _ in range(LONGEST_GAME):
            moves = position.legal_moves()
            if not moves:
                break
            position = position.apply(choose(moves))
            steps += 1
    return steps


def open_spiel_steps(game):
    choose, steps = random.Random(1).choice, 0
    while steps < STEPS:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            steps += 1
    return steps


def rate(play, game):
    started = time.process_time()
    return play(game) / (time.process_time() - started)


def main():
    engines = {"OpenSpiel": (open_spiel_steps, pyspiel.load_game("solitaire"))}
    engines |= {name: (kabale_steps, kabale.load(name)) for name in GAMES}
    rounds = [{name: rate(*engine) for name, engine in engines.items()} for _ in range(ROUNDS)]
    best = {name: max(each[name] for each in rounds) for name in engines}
    for name, steps in best.items():
        print(f"{name:10} {steps:9,.0f} steps a second  {steps / best['OpenSpiel']:.2f}")
    print(f"target: {TARGET}")


if __name__ == "__main__":
    main()
