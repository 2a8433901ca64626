"""Surveys beside the published shares, and Whitehead's share with and without take-back.

    python tests/benchmarks/survey_shares.py RESULTS.jsonl [--jobs N] [PART...]

Budgets are in states, so every machine gets the same counts. The run resumes from RESULTS.jsonl.
The exit status is 1 if an interval misses its published share, or Whitehead's is too wide.
"""

import argparse
import sys
from collections import Counter

import kabale
from kabale.solver import survey
from kabale.solver.surveys.outcomes import interval, interval_text

# Blake and Gent, arXiv 1906.12314.
PUBLISHED = {
    "bakers-game": 0.75053,
    "seahaven-towers": 0.89332,
    "black-hole": 0.86944,
    "golf": 0.45109,
}
DEALS, WHITEHEAD_DEALS = 2000, 20_000
STATES, FIRST_TRY = 3_000_000, 20_000
CHUNK = 1000
WIDEST = 0.01

NO_TAKE_BACK = {
    "format": 1,
    "name": "Whitehead without take-back",
    "extends": "whitehead",
    "piles": {"foundations": {"take_back": False}},
}


def show(name, counts, note):
    deals, bounds = sum(counts), interval(*counts)
    print(f"{name:28} {deals:6} deals {counts!s:20} {interval_text(bounds):18} {note}", flush=True)


def published(slug, deals, **options):
    found = survey(kabale.load(slug), deals or DEALS, **options)
    low, high = found.interval
    show(
        found.name,
        (found.winnable, found.unwinnable, found.unknown),
        f"published {PUBLISHED[slug]:.3%}",
    )
    return low <= PUBLISHED[slug] <= high


def whitehead(deals, **options):
    """A win without take-back is a win with it, so most deals need only one search."""
    strict, lenient = kabale.from_spec(NO_TAKE_BACK), kabale.load("whitehead")
    counts = {strict: Counter(), lenient: Counter()}
    deals = deals or WHITEHEAD_DEALS
    for first in range(1, deals + 1, CHUNK):
        numbers = range(first, min(first + CHUNK, deals + 1))
        without = verdicts(strict, numbers, options | {"states": FIRST_TRY})
        taking = verdicts(lenient, [d for d in numbers if without[d] != "winnable"], options)
        without |= {deal: "unwinnable" for deal in taking if taking[deal] == "unwinnable"}
        left = [deal for deal in taking if (taking[deal], without[deal]) == ("winnable", "unknown")]
        without |= verdicts(strict, left, options)
        counts[strict].update(without.values())
        counts[lenient].update((without | taking).values())
        print(f"{numbers[-1]} deals", *map(dict, counts.values()), file=sys.stderr)
    widths = []
    for rules, count in counts.items():
        three = count["winnable"], count["unwinnable"], count["unknown"]
        low, high = interval(*three)
        widths.append(high - low)
        show(rules.name, three, f"{50 * (high + low):.2f} +/- {50 * (high - low):.2f}")
    return max(widths) <= WIDEST


def verdicts(rules, deals, options):
    outcomes = survey(rules, deals, **options).outcomes if deals else ()
    return {outcome.deal: outcome.verdict for outcome in outcomes}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results")
    parser.add_argument("parts", nargs="*", default=[*PUBLISHED, "whitehead"])
    parser.add_argument("--deals", type=int)
    parser.add_argument("--states", type=int, default=STATES)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_intermixed_args()
    options = {"states": given.states, "jobs": given.jobs, "results": given.results}
    print("rule set, deals, (winnable, unwinnable, unknown), 95% interval")
    passed = [
        whitehead(given.deals, **options)
        if part == "whitehead"
        else published(part, given.deals, **options)
        for part in given.parts
    ]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
