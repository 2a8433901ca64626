"""The core as WebAssembly beside the native one: its rate of states, and the wins of its hints.

    python tests/benchmarks/runtime_advice.py [--deals 4] [GAME...]

The games are the classics unless some are named. The deals start at 3001. It counts CPU time.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import kabale
from export_support import install, run_script
from kabale.solver import playout, solve
from kabale.spec.catalogue import catalogue

FIRST, STATES = 3001, 100_000

SCRIPT = """
    const rules = new Rules(file("game"));
    const deals = given.deals.map((deal) => new Game(rules, { deal }));
    const wins = deals.filter((game) => {
      for (let move; game.moves.length < 5000 && (move = game.hint()); ) game.play(move);
      return game.position.isWon();
    }).length;
    const started = process.cpuUsage();
    for (const deal of given.deals)
      new Game(rules, { deal }).winnable({ states: given.states, seconds: Infinity });
    const { user, system } = process.cpuUsage(started);
    return [wins, (user + system) / 1e6];
"""


def main(games, deals):
    totals, ratios = [0, 0], []
    for name in games:
        rules = kabale.load(name)
        with tempfile.TemporaryDirectory() as folder:
            given = {"deals": deals, "states": STATES}
            wins, seconds = run_script(install(Path(folder), game=rules), SCRIPT, given)
        expert = sum(playout(rules.deal(deal)).won for deal in deals)
        began = time.process_time()
        states = sum(solve(rules.deal(deal), states=STATES).states for deal in deals)
        ratio = (time.process_time() - began) / seconds
        ratios += [ratio] * (states >= STATES)  # a short search mostly times its replay
        totals = [totals[0] + wins, totals[1] + expert]
        print(f"{name}: {wins} and {expert} wins; {states:,} states at {ratio:.2f}", flush=True)
    print(f"of {len(games) * len(deals)} deals, hints won {totals[0]} and the expert {totals[1]}")
    print(
        f"rate beside the native: median {statistics.median(ratios):.2f}, least {min(ratios):.2f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deals", type=int, default=4)
    given = parser.parse_args()
    classics = [each.slug for each in catalogue() if each.classic]
    deals = list(range(FIRST, FIRST + given.deals))
    main(given.games or classics, deals)
