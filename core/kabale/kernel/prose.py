"""The rules text, as data. `spec/prose` makes it when it is first asked for."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple, Protocol

from kabale.kernel.messages import Message, say


class Paragraph(NamedTuple):
    """A sentence or a few, about one rule."""

    text: Message
    key: str = ""  # the part of the spec that it states, such as `tableau.unit`
    piles: tuple[int, ...] = ()  # those that it speaks of
    claims: tuple[object, ...] = ()  # what it infers, which `kabale check` tests
    generated: tuple[Message, ...] = ()  # if the author wrote it, the paragraphs that it stands for


class Section(NamedTuple):
    heading: Message
    paragraphs: tuple[Paragraph, ...]
    piles: tuple[int, ...] = ()  # the group that it is about
    claims: tuple[object, ...] = ()  # the grounds on which it leaves rules out


Prose = tuple[Section, ...]


class Narrator(Protocol):
    """What puts one rule set into words. The kernel itself knows no language."""

    def language(self, wanted: str) -> str:
        """The code of a language. Raises `KabaleError` if there is no such language."""

    def text(self, message: Message, lang: str) -> str:
        """In that language, or else all of it in English."""

    def resolved(self, message: Message) -> Message:
        """With every phrase that it only refers to written out."""

    def heading(self, lang: str) -> tuple[str, str]:
        """The game's name and description."""

    def prose(self, lang: str, spells_out: bool = False) -> Prose:
        """The languages differ only in which of the author's own sentences they have.

        If it `spells_out`, what a definition stands for is said in place of its sentence.
        """

    def templates(self, lang: str, prefix: str) -> dict[str, str]:
        """The messages whose ids start so, with `{name}` for each blank."""

    def all_said(self, lang: str) -> list[Message]:
        """Every message that is particular to the game, and each one inside those."""

    def gaps(self, lang: str) -> list[str]:
        """What would have to be translated for all of the game to be in that language."""

    def settled(self) -> Narrator:
        """The same, as plain data that can be pickled."""


class Utterance(NamedTuple):
    """A message that becomes text only if somebody reads it, and then in their language."""

    message: Message
    narrator: Narrator

    def text(self, lang: str) -> str:
        return self.narrator.text(self.message, lang)

    def __str__(self) -> str:
        return self.text("en")

    def __repr__(self) -> str:
        return repr(str(self))


def headed(narrator: Narrator, lang: str, spells_out: bool = False) -> dict[str, Section]:
    """The sections by their headings. One that comes again is numbered."""
    found, seen = {}, Counter[str]()
    for section in narrator.prose(lang, spells_out):
        heading = narrator.text(say("heading", text=section.heading), lang)
        seen[heading] += 1
        if seen[heading] > 1:
            heading = narrator.text(say("heading-again", text=heading, n=seen[heading]), lang)
        found[heading] = section
    return found


def described(narrator: Narrator, lang: str, generated: bool) -> dict[str, list[str]]:
    """For the author, whose own sentences are marked, or else put as kabale would."""

    def shown(paragraph: Paragraph) -> tuple[Message, ...]:
        if not paragraph.generated:
            return (paragraph.text,)
        return paragraph.generated if generated else (say("authors-wording", text=paragraph.text),)

    return {
        heading: [narrator.text(text, lang) for each in section.paragraphs for text in shown(each)]
        for heading, section in headed(narrator, lang, spells_out=generated).items()
    }
