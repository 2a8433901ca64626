"""The long form of two tests: perft against the kernel, and pruned against unpruned verdicts.

python tests/benchmarks/solver_soundness.py perft [GAME...] [--depth 3] [--moves 200]
python tests/benchmarks/solver_soundness.py pruning [--rules 2000] [--deals 20] [--first 0]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import kabale
import solver_support as drawn
from kabale.advice import limits
from kabale.advice.limits import PROBE
from kabale.solver.loading import fallback_reason
from scout_support import shortcuts_of
from support import SHIPPED, playout


def perft(options):
    games, counted, compared, slow = options.games or SHIPPED, 0, 0, []
    for name in games:
        start = kabale.load(name).deal(1)
        if reason := fallback_reason(start.rules):
            slow.append(f"{name}: {reason}")
            continue
        successors = drawn.compiled_successors(start)
        count = drawn.perft(start, options.depth, drawn.kernel_successors)
        assert drawn.perft(start, options.depth, successors) == count, name
        counted += count
        for position in playout(start, options.moves):
            assert successors(position) == drawn.kernel_successors(position), (name, position)
            compared += 1
    print(f"{len(games) - len(slow)} of {len(games)} rule sets take the fast path", *slow, sep="\n")
    print(
        f"equal perft({options.depth}), {counted:,} in all; equal moves in {compared:,} positions"
    )


def pruning(options):
    verdicts, shortcuts = Counter(), Counter()
    for seed in range(options.first, options.first + options.rules):
        make = {0: "pyramid", 1: "heaps", 2: "waiting", 3: "waiting"}.get(seed % 7)
        limits.PROBE = (2, 40, PROBE)[seed % 3]  # small ones let every kind of search take a turn
        rules = drawn.drawn_rules(seed, odd=seed % 4 == 3, make=make)
        for number in range(1, options.deals + 1):
            verdicts[verdict := drawn.compare_verdicts(rules.deal(number))] += 1
            if verdict == "unknown":
                break
        shortcuts.update(shortcuts_of(rules))
    print(f"{options.rules:,} rule sets, no disagreement: {dict(verdicts)}")
    print(f"rule sets with each shortcut: {dict(shortcuts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("check", choices=["perft", "pruning"])
    parser.add_argument("games", nargs="*")
    defaults = {"depth": 3, "moves": 200, "rules": 2000, "deals": 20, "first": 0}
    for option, default in defaults.items():
        parser.add_argument(f"--{option}", type=int, default=default)
    options = parser.parse_args()
    {"perft": perft, "pruning": pruning}[options.check](options)
