"""The parts of a spec that a refusal may quote. Their phrases are made only when they are read."""

from __future__ import annotations

from typing import Literal

from kabale.kernel.messages import Message, say

# What a part of a spec is mentioned as. `prose/mentions.py` has the phrase for each.
Manner = Literal[
    "condition",
    "win",
    "pattern",
    "qualities",
    "card rule",
    "relation",
    "lone card",
    "kinship",
    "any pile",
    "all piles",
]


class Mentions:
    """The tables hold only a number for each part: its place in `parts`."""

    def __init__(self) -> None:
        self.parts: list[tuple[Manner, object]] = []  # which also keeps each part's id its own
        self._known: dict[tuple[Manner, object], Message] = {}

    def mention(self, manner: Manner, part: object) -> Message:
        """A message that stands for the phrase for this part of the spec."""
        key = manner, part if isinstance(part, str | tuple) else id(part)
        if key not in self._known:
            self._known[key] = say("mention", at=len(self.parts))
            self.parts.append((manner, part))
        return self._known[key]
