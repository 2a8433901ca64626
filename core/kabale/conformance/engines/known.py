"""The file of findings that a tester has judged, and accepts."""

from __future__ import annotations

import os
import re
from pathlib import PureWindowsPath
from typing import NamedTuple

from kabale._files import read_text
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import Problem, SpecError, quote
from kabale.plugins.names import slug
from kabale.spec.lookup import is_path

# A line that was pasted from a report starts with its verdict.
_ENTRY = re.compile(r"(?:(?:FAIL|known) engine: )?(?P<name>.*?) ?(?:(?<!\S)# ?(?P<why>.*))?")


class Known(NamedTuple):
    name: str
    reason: str
    file: str
    line: int


def read_known(path: str | os.PathLike[str], subject: Subject) -> dict[str, Known]:
    """The entries above the first heading, and those under one for this rule set, by name."""
    names = {*map(_plain, (subject.label, subject.rules.name, *subject.rules.aliases))}
    file, found, applies = os.fspath(path), {}, True
    for number, line in enumerate(read_text(path).splitlines(), 1):
        entry = _ENTRY.fullmatch(" ".join(line.split()))
        assert entry is not None
        name = entry["name"]
        if name.startswith("["):
            if not name.endswith("]"):
                cause = f"a heading names a rule set, as in [klondike], unlike {quote(name)}"
                raise SpecError([Problem(file, number, 1, cause)])
            applies = _plain(name[1:-1]) in names
        elif name and applies:
            found[name] = Known(name, entry["why"] or "", file, number)
    return found


def _plain(ruleset: str) -> str:
    """A spec's file is the same rule set from whichever folder it is named."""
    name = ruleset.strip()
    return slug(PureWindowsPath(name).stem if is_path(name) else name)  # it knows both slashes
