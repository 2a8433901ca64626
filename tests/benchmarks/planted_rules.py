"""How many wrong rules `check --engine` finds, and for how many it names the change.

    python tests/benchmarks/planted_rules.py --seed 2027

Each engine is kabale playing a random mutation of a random classic, one that loads and compiles
to other tables. It changes play if the search of `kabale diff` shows so, or the kit does. It is
named if the kit leaves nothing unexplained, and that search cannot tell its variant from the
mutant. The kit runs with its defaults.
"""

import argparse
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path

import kabale
from kabale.conformance.comparison.search import Comparer
from kabale.conformance.engines.adapter import Session
from kabale.conformance.engines.examination import examine
from kabale.conformance.mutation.mutants import mutations
from kabale.conformance.subjects import subject_of
from kabale.conformance.suite import DEALS
from kabale.kernel.internal import tables_of
from kabale.spec.catalogue import catalogue
from kabale.spec.loader import examine_data

sys.path.insert(0, str(Path(__file__).parents[1]))
from engine_support import bare_adapter_of

subject_named = cache(subject_of)


def drawn(generator):
    classics = sorted(each.slug for each in catalogue() if each.classic)
    while True:
        subject = subject_named(generator.choice(classics))
        choices = list(mutations(subject.rules))
        generator.shuffle(choices)
        for mutation in choices:
            with suppress(kabale.KabaleError):
                mutant = examine_data(mutation.spec).rules
                mutant.deal(1)
                if tables_of(mutant) != tables_of(subject.rules):
                    yield subject, mutation, mutant
                    break


def differ(one, other):
    if tables_of(one) == tables_of(other):
        return False
    return bool(Comparer(one, deals=20, arranged=100).lines_apart(other, most=1))


def fate_of(subject, mutant):
    adapter = bare_adapter_of(mutant)
    verdict = examine(subject, lambda: Session(adapter), DEALS)
    if not verdict.findings:
        return "missed" if differ(subject.rules, mutant) else "alike", []
    is_explained = all(each.text.startswith("a house rule") for each in verdict.findings)
    is_named = is_explained and not differ(mutant, verdict.variant)
    return "named" if is_named else "found", [each.name for each in verdict.findings]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--mutations", type=int, default=200)
    options = parser.parse_args()
    fates, source = Counter(), drawn(random.Random(options.seed))
    for _ in range(options.mutations):
        (subject, mutation, mutant), started = next(source), time.process_time()
        fate, names = fate_of(subject, mutant)
        fates[fate] += 1
        seconds = time.process_time() - started
        print(f"{fate:6} {seconds:4.1f} s  {subject.label}: {mutation.text}  {names}", flush=True)
    found = fates["named"] + fates["found"]
    changing = found + fates["missed"]
    print(f"{changing} change play; found {found} ({found / changing:.1%}, target 95%)")
    print(f"named {fates['named']} ({fates['named'] / found:.1%}, target 80%)")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
