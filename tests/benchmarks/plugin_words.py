"""What a plugin's word costs the solver: FreeCell with one effect that does nothing.

Prints the positions searched in a second of CPU time, and how many the wins took in all.
"""

import time
from types import SimpleNamespace

import kabale
from kabale.plugins import Effect, StepMacro, hookimpl
from kabale.solver import solve

DEALS, STATES = range(1, 9), 3000
WORDS = {
    "a macro": StepMacro("idle", "do nothing", list),
    "Python, declared": Effect("idle", "do nothing", lambda table, move: None, writes=()),
    "Python, undeclared": Effect("idle", "do nothing", lambda table, move: None),
}
SPEC = "{format: 1, name: Idle, extends: freecell, after_move: {do: idle}}"


def measure(word):
    plugin = SimpleNamespace(kabale_words=hookimpl(lambda: [word]))
    rules = kabale.loads(SPEC, registry=kabale.Registry({"idle": plugin}))
    solve(rules.deal(1), states=10)  # loads the search, and analyses the rules
    started = time.process_time()
    results = [solve(rules.deal(deal), states=STATES) for deal in DEALS]
    seconds = time.process_time() - started
    states, won = sum(r.states for r in results), sum(r.verdict == "winnable" for r in results)
    return f"{states / seconds:,.0f} states a second; won {won} of {len(DEALS)} in {states:,}"


if __name__ == "__main__":
    for name, word in WORDS.items():
        print(f"{name}: {measure(word)}", flush=True)
