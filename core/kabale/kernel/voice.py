"""All that a player reads of one game, in one language."""

from __future__ import annotations

from typing import Any

from kabale.kernel.cards import Card, Mark
from kabale.kernel.messages import Message, Part, say
from kabale.kernel.moves import Move
from kabale.kernel.naming import (
    action_name,
    card_label,
    card_letter,
    card_noun,
    counter_name,
    mark_name,
)
from kabale.kernel.play.kinds import kind_of
from kabale.kernel.prose import headed
from kabale.kernel.rules import Position, Rules

_MOST_LABELS = 4  # of the cards that move together


class Voice:
    """Piles and counters are given by their places in the tables."""

    def __init__(self, rules: Rules, lang: str) -> None:
        self._rules, self._narrator = rules, rules._narrator
        self.lang = self._narrator.language(lang)

    @property
    def name(self) -> str:
        return self._narrator.heading(self.lang)[0]

    @property
    def description(self) -> str:
        return self._narrator.heading(self.lang)[1]

    def say(self, message: Part | None) -> str:
        if not isinstance(message, Message):
            message = say("as-is", text=message)
        return self._narrator.text(message, self.lang)

    def templates(self, prefix: str) -> dict[str, str]:
        return self._narrator.templates(self.lang, prefix)

    def all_said(self) -> list[Message]:
        return self._narrator.all_said(self.lang)

    def gaps(self) -> list[str]:
        return self._narrator.gaps(self.lang)

    def title(self, pile: int) -> str:
        """`column 3`, `the waste`."""
        return self.say(self._rules._tables.piles[pile].title)

    def caption(self, pile: int) -> str:
        """The title with no article, as it stands beside the pile: `waste`."""
        return self.say(say("caption", name=self._rules._tables.piles[pile].title))

    def counter(self, counter: int) -> str:
        return self.say(say("caption", name=counter_name(self._rules._tables.counters[counter])))

    def action(self, label: str) -> str:
        """What players call an action, given its label in the tables or in an outline."""
        return self.say(action_name(label))

    def card(self, card: Card) -> str:
        """`queen of spades`."""
        return self.say(card_noun(card))

    def mark(self, mark: Mark) -> tuple[str, str]:
        """What players call a mark, and its symbol: by default `W`, or `We` beside `Wa`."""
        name = self.say(mark_name(mark.name))
        if mark.symbol:
            return name, mark.symbol
        others = (each for each in self._rules.deck.marks if each.name != mark.name)
        rivals = [each.symbol or self.say(mark_name(each.name)) for each in others]
        own, *taken = (text.replace(" ", "").capitalize() for text in (name, *rivals))
        starts = (own[:end] for end in range(1, len(own)))
        return name, next((s for s in starts if not any(t.startswith(s) for t in taken)), own)

    def letter(self, card: Card) -> str:
        """What stands in the card's corner: `Q`."""
        return self.say(card_letter(self._rules.deck, card))

    def label(self, card: Card) -> str:
        """`Q♠`."""
        return self.say(card_label(self._rules.deck, card))

    def move(self, position: Position, move: Move) -> str:
        """A legal move: `7♦ on 8♠`."""
        return self.say(move_message(position, move))

    def rules(self) -> list[tuple[str, list[str], dict[str, Any]]]:
        """For a front end: each section's heading, its paragraphs, and what those speak of."""
        return [
            (
                heading,
                [self.say(each.text) for each in section.paragraphs],
                {
                    "piles": list(section.piles),
                    "mentions": [list(each.piles) for each in section.paragraphs],
                    "generated": [list(map(self.say, p.generated)) for p in section.paragraphs],
                },
            )
            for heading, section in headed(self._narrator, self.lang).items()
        ]


def move_message(position: Position, move: Move) -> Message:
    referee, kind, tables = position._referee(), kind_of(move), position.rules._tables
    way, grips, target, label, _ = kind.outline(referee, move, kind.recall(referee, move))
    if way == "action" and label in ("Deal", "Redeal"):
        return say(f"move-{label.lower()}")
    if way == "action":
        return say("move-action", label=action_name(label), pile=move.source or None)

    def labels(cards: tuple[Card, ...], most: int = 1) -> Message:
        shown = [card_label(tables.deck, card) if card.face_up else "##" for card in cards]
        return say("labels", cards=tuple([*shown[:2], "...", shown[-1]] if shown[most:] else shown))

    cards = tuple(card for pile, at, size in grips for card in position.pile(pile)[at : at + size])
    if way == "choice":
        return say("move-choice", label=action_name(label), cards=labels(cards, len(cards)))
    if way != "set" and (top := position.pile(str(target))[-1:]):
        return say(f"move-{way}", cards=labels(cards, _MOST_LABELS), top=labels(top))
    pile = tables.piles[tables.index[str(target)]].title
    return say(
        "move-to-pile", cards=labels(cards, len(cards) if way == "set" else _MOST_LABELS), pile=pile
    )
