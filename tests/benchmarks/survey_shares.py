"""Surveys beside the published shares, and Whitehead's share with and without take-back.

    python tests/benchmarks/survey_shares.py RESULTS.jsonl [--jobs N] [PART...]

Budgets are in states, so every machine gets the same counts. The run resumes from RESULTS.jsonl.
The exit status is 1 if an interval misses its published share, or Whitehead's is too wide.
"""

import argparse
import sys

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
DEALS, WHITEHEAD_DEALS = 2000, 13_000
STATES = 2_000_000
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


def counts_of(found):
    return found.winnable, found.unwinnable, found.unknown


def published(slug, deals, **options):
    found = survey(kabale.load(slug), deals or DEALS, **options)
    low, high = found.interval
    show(found.name, counts_of(found), f"published {PUBLISHED[slug]:.3%}")
    return low <= PUBLISHED[slug] <= high


def whitehead(deals, **options):
    """A win without take-back is a win with it, so only the other deals are solved twice."""
    strict = survey(kabale.from_spec(NO_TAKE_BACK), deals or WHITEHEAD_DEALS, **options)
    rest = survey(
        kabale.load("whitehead"), strict.deals("unwinnable") + strict.deals("unknown"), **options
    )
    lenient = strict.winnable + rest.winnable, rest.unwinnable, rest.unknown
    widths = []
    for name, counts in (strict.name, counts_of(strict)), (rest.name, lenient):
        low, high = interval(*counts)
        widths.append(high - low)
        show(name, counts, f"{50 * (high + low):.2f} +/- {50 * (high - low):.2f}")
    return max(widths) <= WIDEST


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results")
    parser.add_argument("parts", nargs="*", default=[*PUBLISHED, "whitehead"])
    parser.add_argument("--deals", type=int)
    parser.add_argument("--states", type=int, default=STATES)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_intermixed_args()
    options = {"states": given.states, "jobs": given.jobs, "file": given.results}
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
