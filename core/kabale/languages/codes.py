"""How languages are named: their codes, their files, and the ids of what they translate."""

from __future__ import annotations

import os
import re
from collections.abc import Container
from pathlib import Path

ENGLISH = "en"
CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)
OWN_FOLDERS = {
    code: os.path.join(os.path.dirname(__file__), code) for code in (ENGLISH, "da", "nb")
}
# What browsers and systems call Norwegian, and the country's code that many write for Danish.
_OTHER_CODES = {"no": "nb", "nn": "nb", "dk": "da"}


def usual_code(code: str) -> str:
    return "nb" if code.lower() == "no" else code.lower().replace("_", "-")


def nearest_code(wanted: str, codes: Container[str]) -> str | None:
    """The one that serves a reader of `nb-NO` or `da_DK.UTF-8`, if any does."""
    tag = wanted.strip().lower().replace("_", "-").partition(".")[0]
    first = tag.partition("-")[0]
    return next((c for c in (tag, first, _OTHER_CODES.get(first, first)) if c in codes), None)


def fluent_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[fF][tT][lL]"))


def id_of(kind: str, words: str) -> str:
    """The id under which a language may translate a game, or a word of a spec or of a plugin."""
    return f"{kind}-" + re.sub(r"[\W_]+", "-", words.casefold()).strip("-")
