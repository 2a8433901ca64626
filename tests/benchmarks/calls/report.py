"""The gaps between the timings and what a user would expect, and then the figures."""

from collections import defaultdict
from statistics import median

SLOWEST = 5  # once in a while, as when the rules are first analysed, a call may take this much more
NOISE = 2  # growth within this factor of the job's is no gap
FAR = 20  # times the median game's
FELT = 0.25  # of what is expected: growth and distance matter only above this


def print_report(timings, most):
    by_call = defaultdict(list)
    for timing in timings:
        by_call[timing.call].append(timing)
    worst = []
    for call, own in by_call.items():
        for kind in _too_slow, _outgrowing, _far_out:
            if found := sorted((gap for gap in kind(own) if gap[0] > 1), reverse=True):
                others = ", ".join(name for _, name, _ in found[1:4]) + ", ..." * (len(found) > 4)
                ratio, name, text = found[0]
                more = f" (and {len(found) - 1}: {others})" if others else ""
                worst.append((ratio, f"{call}, {name}: {text}{more}"))
    print(f"{len(worst)} gaps")
    for ratio, text in sorted(worst, reverse=True)[:most]:
        print(f"{ratio:7.1f}x  {text}")
    print(f"\n{'CPU time of a call':38}{'median game':>12}{'slowest':>10}")
    for call, own in by_call.items():
        usual = [each for each in own if not each.case.usual]
        slowest = max(usual, key=lambda each: max(each.seconds))
        figures = f"{_time(median(map(_typical, usual))):>12}{_time(max(slowest.seconds)):>10}"
        print(f"{call:38}{figures}  {slowest.case.name:24}{_growths(own)}".rstrip())


def _too_slow(timings):
    for each in timings:
        expected = each.expected * (each.job_growth if each.case.usual else 1)
        typical, slowest = _typical(each), max(each.seconds)
        if typical * SLOWEST >= slowest:
            yield typical / expected, each.case.name, f"{_time(typical)}, not {_time(expected)}"
        else:
            text = f"once {_time(slowest)}, not {_time(expected * SLOWEST)}"
            yield slowest / expected / SLOWEST, each.case.name, text


def _outgrowing(timings):
    for usual, grown in _pairs(timings):
        growth = _typical(grown) / _typical(usual)
        if _typical(grown) > FELT * grown.expected:
            text = f"{_time(_typical(grown))}, {growth:.0f} times as long for {grown.job_growth}"
            yield growth / grown.job_growth / NOISE, grown.case.name, f"{text} times the job"


def _far_out(timings):
    usual = [each for each in timings if not each.case.usual]
    middle = median(map(_typical, usual))
    for each in usual:
        if FELT * each.expected < _typical(each) <= each.expected:  # or it is too slow anyway
            text = f"{_time(_typical(each))}, where the median game takes {_time(middle)}"
            yield _typical(each) / middle / FAR, each.case.name, text


def _pairs(timings):
    by_name = {each.case.name: each for each in timings}
    return [(by_name[each.case.usual], each) for each in timings if each.case.usual in by_name]


def _growths(timings):
    """The most that ten times the cards, and so on, multiplied the time by."""
    most = defaultdict(float)
    for usual, grown in _pairs(timings):
        most[grown.case.growth] = max(most[grown.case.growth], _typical(grown) / _typical(usual))
    return "  ".join(f"{what} x{growth:.1f}" for what, growth in most.items())


def _typical(timing):
    return max(median(timing.seconds), 1e-6)


def _time(seconds):
    if seconds >= 0.9995:
        return f"{seconds:.3g} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f} µs"
