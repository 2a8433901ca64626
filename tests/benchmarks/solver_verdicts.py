"""Solve the deals that other solvers have judged, and count those left unknown.

    python tests/benchmarks/solver_verdicts.py [GAME...] [--seconds 2] [--states N] [--deals N]
    python tests/benchmarks/solver_verdicts.py klondike-draw-3-all --deals 400 --seconds 60
    python tests/benchmarks/solver_verdicts.py --fresh 1001

It reads ../shared/verdicts, which is not part of the project. `--fresh FIRST` needs no such
data: it solves as many numbered deals of the same games, from that number on. The seconds are
CPU time.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

import kabale
from kabale.solver import solve

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "verdicts"
DEALS = {
    "freecell": 50,
    "freecell-2-reserves": 75,
    "bakers-game": 75,
    "eight-off": 75,
    "seahaven-towers": 75,
    "beleaguered-castle": 50,
    "streets-and-alleys": 50,
    "somerset": 75,
    "klondike-draw-3": 75,
    "black-hole": 75,
    "golf": 75,
}


def cases(name, options):
    rules, count = kabale.load(name.removesuffix("-all")), options.deals or DEALS.get(name, 100)
    if options.fresh is not None:
        return [(rules.deal(options.fresh + at), None) for at in range(count)]
    lines = (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()[:count]
    return [(start_of(case, rules), case["verdict"]) for case in map(json.loads, lines)]


def start_of(case, rules):
    return rules.position(case["position"]) if "position" in case else rules.deal(case["deal"])


def verdict(position, options):
    if options.states:
        return solve(position, states=options.states).verdict
    end = time.process_time() + options.seconds
    return solve(position, stop=lambda: time.process_time() > end).verdict


def main(options):
    solve(kabale.load("freecell").deal(1))  # compiling is not on the clock
    total = Counter()
    columns = "winnable", "unwinnable", "unknown", "peer unknown", "contradicted"
    print(f"{'game':22}", *(f"{column:>12}" for column in columns), f"{'CPU s':>8}")
    for name in options.games or DEALS:
        tally, began = Counter(), time.process_time()
        for position, theirs in cases(name, options):
            ours = verdict(position, options)
            tally[ours] += 1
            tally["peer unknown"] += theirs == "unknown"
            tally["contradicted"] += {ours, theirs} == {"winnable", "unwinnable"}
        tally["CPU"] = time.process_time() - began
        total.update(tally)
        print(
            f"{name:22}", *(f"{tally[c]:12}" for c in columns), f"{tally['CPU']:8.1f}", flush=True
        )
    print(f"{'all':22}", *(f"{total[c]:12}" for c in columns), f"{total['CPU']:8.1f}")
    return 1 if total["contradicted"] else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seconds", type=float, default=2.0)
    parser.add_argument("--states", type=int, help="a budget of states, in place of the seconds")
    parser.add_argument("--deals", type=int, help="only the first so many of each game")
    parser.add_argument("--fresh", type=int, metavar="FIRST")
    sys.exit(main(parser.parse_args()))
