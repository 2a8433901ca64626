"""Finding the line on which an author slipped.

YAML notices a wrong indentation, or a missing bracket, only when a later line fails to fit. So
when a text is refused, small mends are tried on the lines around the first fault, one at a time.
The line whose mend makes the text good is the line that was wrong. The mend is only suggested:
the text is still refused.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from kabale.kernel.errors import Problem, SpecError, quote
from kabale.spec.document import Document, SourceText
from kabale.spec.yaml_reader import is_yaml

T = TypeVar("T")

_REACH = 60  # how many lines before a syntax error may hold its cause
_NEAR = 4  # the same for a fault in good YAML, which shows much sooner
_MOST_READ = 4_000_000  # characters in one search, so that a huge text is still refused quickly
_MOST_JUDGED = 12
_LONGEST_LINE = 2500
_STEP = 2  # the customary indentation, for when a short text shows none of its own
_KEY = re.compile(r" *(?:- +)?(\w[\w -]*?) *:(?: |$)")
_HASHED = re.compile(r": +(#[0-9a-fA-F]*)(?= *([,}]|$))")
_CLOSERS = {"}": "{", "]": "["}


class _Mend(NamedTuple):
    at: int  # the line, from 0
    line: str
    column: int
    cause: str

    def applied(self, lines: list[str]) -> list[str]:
        return [*lines[: self.at], self.line, *lines[self.at + 1 :]]


def use_text(source: SourceText, use: Callable[[Document], T]) -> T:
    """`use` of the parsed text. If a slip on one line explains its `SpecError`, that is raised."""
    try:
        return use(source.parse())
    except SpecError as error:
        slip = _find_slip(source, use, error.problems)
        if slip is None:
            raise
        raise SpecError([slip]) from None


def _find_slip(
    source: SourceText, use: Callable[[Document], object], faults: tuple[Problem, ...]
) -> Problem | None:
    faults = tuple(fault for fault in faults if fault.file == source.file and fault.line)
    # Each trial of a text that is past a limit would take as long as its refusal did.
    if not (faults and source.text) or any("the limit of" in fault.cause for fault in faults):
        return None
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", source.text)  # as YAML counts them
    if max(map(len, lines)) > _LONGEST_LINE:
        return None
    is_broken = not is_yaml(source.text)
    mends = _mends_for_syntax(lines, faults[-1]) if is_broken else _mends_for_words(lines, faults)
    tried = ((mend, mend.applied(lines)) for mend in islice(mends, _MOST_READ // len(source.text)))
    # A key that is swallowed by the text above it is hidden, not mended.
    parsing = [
        (mend, mended)
        for mend, mended in tried
        if is_yaml("\n".join(mended), mend.at if _KEY.match(mend.line) else None)
    ]
    best, fewest = None, math.inf
    for mend, mended in sorted(parsing, key=lambda pair: _unevenness(pair[1]))[:_MOST_JUDGED]:
        left = _faults_left(source._replace(text="\n".join(mended)), use)
        if left < fewest:
            best, fewest = mend, left
        if not left:
            break
    # Broken YAML hides every other fault, so its mend need not leave a perfect text.
    if best is None or (fewest and not is_broken):
        return None
    return Problem(source.file, best.at + 1, best.column, best.cause)


def _mends_for_syntax(lines: list[str], fault: Problem) -> Iterator[_Mend]:
    """From the line where the parser gave up, backward."""
    last = min(fault.line, len(lines))
    for at in reversed(range(max(last - _REACH, 0), last)):
        if _has_content(lines[at]):
            yield from _hashes(lines[at], at)
            yield from _punctuation(_code(lines[at]), at)
            yield from _pairs(_code(lines[at]), at)
            yield from _indentations(lines, at)


def _mends_for_words(lines: list[str], faults: tuple[Problem, ...]) -> Iterator[_Mend]:
    """Outward from the first faults. A misspelt key stays, though another place may take it."""
    misspelt = {
        (fault.line - 1, fault.column - 1)
        for fault in faults
        if "did you mean" in fault.cause and "belongs" not in fault.cause
    }
    near = dict.fromkeys(
        fault.line - 1 + side * distance
        for distance in range(_NEAR + 1)
        for fault in faults[:_NEAR]
        for side in (-1, 1)
    )
    for at in near:
        if 0 <= at < len(lines) and _has_content(lines[at]):
            yield from _hashes(lines[at], at)
            yield from _punctuation(_code(lines[at]), at)
            if (at, _indent(lines[at])) not in misspelt:
                yield from _indentations(lines, at)


def _faults_left(source: SourceText, use: Callable[[Document], object]) -> float:
    try:
        document = source.parse()
    except SpecError:
        return math.inf
    try:
        use(document)
    except SpecError as error:
        return len(error.problems)
    return len(document.problems)


def _hashes(line: str, at: int) -> Iterator[_Mend]:
    """A value such as the colour `#00f`, or the symbol `#`, which YAML takes for a comment."""
    if (value := _HASHED.search(line)) and value.start() <= len(_code(line)):
        cause = f"{quote(value[1])} starts a comment; put quotes round it"
        yield _Mend(at, _HASHED.sub(r': "\1"', line), value.start(1) + 1, cause)


def _punctuation(code: str, at: int) -> Iterator[_Mend]:
    if key := re.match(r" *(?:- +)?(\w+):(?=\S)", code):
        cause = f"put a space after the colon of {quote(key[1])}"
        yield _Mend(at, f"{key[0]} {code[key.end() :]}", key.end(), cause)
    elif not _KEY.match(code) and (key := re.match(r" *(?:- +)?(\w+)( *[=;])?", code)):
        cause = f"put a colon after {quote(key[1])}"
        yield _Mend(at, f"{code[: key.end(1)]}: {code[key.end() :]}", key.end(1) + 1, cause)
    if dash := re.match(r" *-(?=[^\s-])", code):
        yield _Mend(at, f"{dash[0]} {code[dash.end() :]}", dash.end(), "put a space after the dash")
    for gap in islice(re.finditer(r"(?<=[\w}\]]) +(\w+): ", code), _NEAR if "{" in code else 0):
        mended = f"{code[: gap.start()]},{code[gap.start() :]}"
        yield _Mend(at, mended, gap.start() + 1, f"put a comma before {quote(gap[1])}")


def _pairs(code: str, at: int) -> Iterator[_Mend]:
    """Quotation marks and brackets that lack their partners."""
    ends = [*(match.start() for match in re.finditer(r"[,}\]]", code)), len(code)][::-1]
    for mark in "\"'":
        if code.count(mark) % 2 and (opening := re.search(rf"(?<!\w){mark}(?!.*{mark})", code)):
            cause = "this quotation mark is never closed"
            for end in ends[:_NEAR]:
                yield _Mend(at, code[:end] + mark + code[end:], opening.end(), cause)
    for closer, opener in _CLOSERS.items():
        excess = code.count(opener) - code.count(closer)
        # A bracket may have been opened on an earlier line, so any line may lack its closer.
        for end in ends[: _NEAR if excess > 0 else 1]:
            cause = f"a closing '{closer}' is missing from this line"
            yield _Mend(at, code[:end] + closer + code[end:], end + 1, cause)
        if excess < 0:
            end = code.rindex(closer)
            cause = f"this '{closer}' closes nothing; remove it, or add its '{opener}'"
            yield _Mend(at, code[:end] + code[end + 1 :], end + 1, cause)
            for colon in islice(re.finditer(": ", code), _NEAR):
                line = code[: colon.end()] + opener + code[colon.end() :]
                yield _Mend(at, line, colon.end() + 1, f"an opening '{opener}' is missing here")


def _indentations(lines: list[str], at: int) -> Iterator[_Mend]:
    """The line at each depth that the lines around it make likely."""
    own, step = _indent(lines[at]), _usual_step(lines)
    around = [line for line in lines[max(at - _REACH, 0) : at + _REACH] if _has_content(line)]
    depths = {_indent(line) + change for line in around for change in (0, step, _STEP)} | {0}
    depths |= {dash.end() for line in around if (dash := re.match(" *- +", line))}
    for depth in sorted(depths - {own}, key=lambda depth: (abs(depth - own), depth))[:6]:
        line = " " * depth + lines[at][own:]
        key = _KEY.match(line)
        subject = quote(key[1]) if key and not line[depth:].startswith("-") else "this line"
        spaces = {0: "no space", 1: "1 space"}.get(depth, f"{depth} spaces")
        cause = (
            f"wrong indentation: {subject} belongs {_place(lines, at, depth)}, "
            f"with {spaces} before it, not {own}"
        )
        yield _Mend(at, line, own + 1, cause)


def _place(lines: list[str], at: int, depth: int) -> str:
    is_item = lines[at].lstrip().startswith("-")
    for before in reversed(range(at)):
        line = lines[before]
        # The items of a list may stand level with its key.
        is_level_list = is_item and _indent(line) == depth and not line.lstrip().startswith("-")
        if _has_content(line) and (_indent(line) < depth or is_level_list):
            if (key := _KEY.match(line)) and (key.start(1) < depth or is_level_list):
                return f"under {quote(key[1])}"
            return f"to the entry that starts on line {before + 1}"
    return "at the top level"


def _steps(lines: list[str]) -> Counter[int]:
    """How often each step to the right is taken, from the margin on."""
    depths = [0, *(_indent(line) for line in lines if _has_content(line))]
    return Counter(after - before for before, after in pairwise(depths) if after > before)


def _usual_step(lines: list[str]) -> int:
    steps = _steps(lines)
    return max(steps, key=lambda step: (steps[step], step == _STEP), default=_STEP)


def _unevenness(lines: list[str]) -> tuple[int, int]:
    """When either of two lines could move to meet the other, the tidier result tells which."""
    steps = _steps(lines)
    return steps.total() - max(steps.values(), default=0), sum(abs(step - _STEP) for step in steps)


def _code(line: str) -> str:
    return line.partition(" #")[0].rstrip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _has_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")
