"""The names that players know piles by, such as `column 3` and `the waste`, found in a text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

_LINKS = re.compile(r" (?:of|for|in|on|at|set) ")
_NUMBERS = r"[0-9]+(?:(?:, | to | and | or )[0-9]+\b(?! cards?\b))*"


def plural(noun: str) -> str:
    """`piles of kings` for `pile of kings`."""
    link = _LINKS.search(noun)
    head, rest = (noun[: link.start()], noun[link.start() :]) if link else (noun, "")
    if re.search("[^aeiou]y$", head):
        return f"{head[:-1]}ies{rest}"
    return head + ("es" if head.endswith(("x", "s", "ch", "sh")) else "s") + rest


def title_of(noun: str, numeral: int | None) -> str:
    """A pile that is the only one of its kind has no numeral."""
    return f"the {noun}" if numeral is None else f"{noun} {numeral}"


class Names:
    """Reads the titles of a game's piles back, alone or in lists such as `columns 1 to 4`."""

    def __init__(self, titles: Sequence[str]) -> None:
        self.kinds: dict[str, dict[int | None, int]] = {}  # the pile for each noun and numeral
        for at, title in enumerate(titles):
            noun, _, numeral = title.rpartition(" ")
            if title.startswith("the "):
                self.kinds.setdefault(title.removeprefix("the "), {})[None] = at
            else:
                self.kinds.setdefault(noun, {})[int(numeral)] = at
        self._nouns = {f.lower(): noun for noun in self.kinds for f in (plural(noun), noun)}
        forms = "|".join(map(re.escape, sorted(self._nouns, key=len, reverse=True)))
        self._name = re.compile(rf"(?<!\w)({forms})(?!\w)(?: ({_NUMBERS}))?", re.IGNORECASE)

    def mentioned(self, text: str) -> Iterator[list[int]]:
        """The piles of each name in the text. A bare noun stands for all of its kind."""
        for match in self._name.finditer(text):
            kind = self._kind(match)
            spans = re.findall(r"([0-9]+)(?: to ([0-9]+))?", match[2] or "")
            ends = [sorted((int(first), int(last or first))) for first, last in spans]
            named = [at for n, at in kind.items() if n and any(a <= n <= b for a, b in ends)]
            yield named or list(kind.values())

    def coded(self, text: str, codes: Sequence[str]) -> str:
        """The text with `t1 to t4` for `columns 1 to 4`."""

        def recode(match: re.Match[str]) -> str:
            kind = self._kind(match)
            if None in kind:
                return codes[kind[None]] + match[0][len(match[1]) :]
            known = {str(numeral): codes[at] for numeral, at in kind.items()}
            return re.sub("[0-9]+", lambda n: known.get(n[0], n[0]), match[2] or "") or match[0]

        return self._name.sub(recode, text)

    def _kind(self, match: re.Match[str]) -> dict[int | None, int]:
        return self.kinds.get(self._nouns.get(match[1].lower(), ""), {})
