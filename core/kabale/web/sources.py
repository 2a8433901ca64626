"""Rules with the text that they came from, and the faults of a text that gave none."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from kabale.kernel import KabaleError, Rules, SpecError
from kabale.kernel.errors import Problem
from kabale.spec.document import parse_document
from kabale.spec.writer import spec_text

PAGE_SPEC = "<spec>"


class Source(NamedTuple):
    """Rules, and their text for the editor."""

    rules: Rules
    text: str
    slug: str | None = None
    warnings: tuple[dict[str, Any], ...] = ()

    def standalone(self) -> str:
        """A text that gives the same rules with no other spec at hand."""
        return spec_text(self.rules.to_dict()) if parent_of(self.text) else self.text


def problems_of(error: KabaleError, file: str = PAGE_SPEC) -> list[dict[str, Any]]:
    found = error.problems if isinstance(error, SpecError) else [Problem("", 0, 0, str(error))]
    return placed(found, file)


def placed(found: Iterable[Problem], file: str = PAGE_SPEC) -> list[dict[str, Any]]:
    """Problems in the editor's own text have a line. The others have 0, and name their file."""
    return [
        {"line": each.line, "column": each.column, "cause": each.cause}
        if each.file == file
        else {"line": 0, "column": 0, "cause": str(each)}
        for each in found
    ]


def parent_of(text: str) -> str:
    """What a spec extends, or nothing. The rest of the text need not be sound YAML."""
    if "extends" not in text:
        return ""
    line = re.search(r"^extends *:.*", text, re.MULTILINE)
    for part in text, line[0] if line else "":
        try:
            return str(parse_document(part, PAGE_SPEC).root.get("extends") or "")
        except SpecError:
            continue
    return ""
