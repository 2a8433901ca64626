"""The rules in English, as data. `spec/english` writes them when they are first asked for."""

from __future__ import annotations

from typing import NamedTuple

AUTHORS_MARK = "[author's wording]"


class Paragraph(NamedTuple):
    """A sentence or a few, about one rule."""

    text: str
    key: str = ""  # the part of the spec that it states, such as `tableau.unit`
    piles: tuple[int, ...] = ()  # those that it speaks of
    claims: tuple[object, ...] = ()  # what it infers, which `kabale check` tests
    generated: tuple[str, ...] = ()  # if the author wrote it, the paragraphs that it stands for

    def shown(self, generated: bool) -> tuple[str, ...]:
        """The text, marked if it is the author's, or else the generated form."""
        if not self.generated:
            return (self.text,)
        return self.generated if generated else (f"{self.text} {AUTHORS_MARK}",)


class Section(NamedTuple):
    heading: str
    paragraphs: tuple[Paragraph, ...]
    piles: tuple[int, ...] = ()  # the group that it is about
    claims: tuple[object, ...] = ()  # the grounds on which it leaves rules out

    def texts(self, generated: bool = False) -> list[str]:
        return [text for each in self.paragraphs for text in each.shown(generated)]

    def links(self) -> dict[str, object]:
        """For a front end: its piles, and each paragraph's piles and generated form."""
        return {
            "piles": list(self.piles),
            "mentions": [list(each.piles) for each in self.paragraphs],
            "generated": [list(each.generated) for each in self.paragraphs],
        }


Prose = tuple[Section, ...]
