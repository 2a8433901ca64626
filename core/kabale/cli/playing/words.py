"""What a player may type in their own language, and the help that lists it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

import click

from kabale.cli.codes import recoded, spoken_codes
from kabale.kernel import PositionError, Rules
from kabale.kernel.internal import kinds_of, tables_of, voice_of
from kabale.kernel.ir.tables import Action, Choose
from kabale.kernel.messages import Message, Part, rewritten, say

_COMMANDS = (
    "deal undo redo hint think winnable solution moves finish autoplay history restart new save "
    "load show rules help quit"
).split()
_ARGUMENTS = "on off winnable easy medium hard".split()
SHORT = {
    "think": "t",
    "undo": "u",
    "redo": "r",
    "hint": "h",
    "moves": "m",
    "quit": "q",
    "deal": "d",
}
_LONGEST_COMMAND = 4  # words
_OFFERS = ("first", "last", "text", "words", "piles")  # the arguments that hold codes
_BY_CARD = ("card", "pile", "alone")
_UNLISTED = ("load", "rules", "help")  # they have no line of their own in the help


class Words:
    """English words are understood in every language."""

    def __init__(self, rules: Rules, lang: str) -> None:
        self.rules, self.voice = rules, voice_of(rules, lang)
        self._codes = spoken_codes(rules, self.voice)

    def text(self, key: str, /, **args: Part | None) -> str:
        return self.voice.say(say(key, **args))

    def command(self, word: str) -> str:
        """The English name of a command, or the word itself if it names none."""
        return self._commands.get(word, word)

    def split(self, line: str) -> tuple[str, str]:
        """The first word in lower case, or all the words of a command, and the rest."""
        words = line.split()
        starts = (" ".join(words[:count]).casefold() for count in range(_LONGEST_COMMAND, 1, -1))
        start = next((each for each in starts if each in self._commands), words[0].casefold())
        return start, [*line.split(maxsplit=len(start.split())), ""][len(start.split())]

    def argument(self, word: str) -> str:
        word = word.casefold()
        return next((each for each in _ARGUMENTS if word in self._spellings(each)), word)

    def typed(self, name: str) -> str:
        return self._spellings(name)[0]

    def notation(self, moves: Iterable[str]) -> str:
        """Moves as the player could type them again."""
        typed = (self.typed("deal") if move == "deal" else move for move in moves)
        return recoded(" ".join(typed), self._codes)

    def with_spoken_codes(self, reason: Message) -> Message:
        """A refusal, with the piles that it offers spelt as they are on the screen."""

        def spoken(part: Part) -> Part:
            if isinstance(part, tuple):
                return tuple(map(spoken, part))
            return recoded(part, self._codes) if isinstance(part, str) else part

        def change(each: Message) -> Message:
            args = {n: spoken(part) if n in _OFFERS else part for n, part in each.args}
            if each.key.startswith("own-") or (each.key != "as-is" and "text" in args):
                return each  # an author's words, or the player's
            return say(each.key, **args)

        return rewritten(reason, change)

    def with_pile_codes(self, line: str) -> str:
        """`7d f1` for `7d foundation 1`."""
        for name, code in self._piles.items():
            line = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code, line, flags=re.IGNORECASE)
        return recoded(line, {word: code for code, word in self._codes.items()})

    def _spellings(self, name: str) -> list[str]:
        return [each.strip() for each in self.text(f"command-{name}").casefold().split(",")]

    def card_code(self, word: str) -> str:
        """`QS` for the Danish `ds` or `d♠`. Whatever the game itself can read stays as it is."""
        if word in tables_of(self.rules).index:
            return word
        with suppress(PositionError):
            self.rules.deck.card(word)
            return word
        return self._cards.get(word, word)

    def label_words(self, action: Action | Choose) -> list[str]:
        return self.voice.action(action.label).casefold().split()

    def confirm(self, question: str, default: bool = False) -> bool:
        """Raises `click.Abort` at Ctrl-C."""
        yes, no = self.typed("yes"), self.typed("no")
        keys = f"{yes[0].upper()}/{no[0]}" if default else f"{yes[0]}/{no[0].upper()}"
        while answer := click.prompt(f"{question} [{keys}]", "", show_default=False).strip():
            for meaning, words in (True, (yes, "yes")), (False, (no, "no")):
                if any(word.startswith(answer.casefold()) for word in words):
                    return meaning
        return default

    def help(self, by_card: bool) -> Iterator[str]:
        """`by_card` is false where a notation has taken the place of kabale's own moves."""
        tables = tables_of(self.rules)
        topics = [*_BY_CARD * by_card, "notation", *(c for c in _COMMANDS if c not in _UNLISTED)]
        rows = [self._row("set")] if by_card and tables.sets else []
        own = {each.name: each for each in tables.own_actions if by_card}
        for name, action in own.items():
            typed = name if action.pile is None else self.text("help-on-a-pile", action=name)
            typed = self.text("help-on-cards", action=name) if isinstance(action, Choose) else typed
            rows.append((typed, self.voice.action(action.label)))
        rows += map(self._row, topics)
        width = max(12, *(len(typed) for typed, _ in rows[-len(topics) :]))
        return (f"{typed:<{width}} {meaning}" for typed, meaning in rows)

    def _row(self, topic: str) -> tuple[str, str]:
        is_bare = topic in _COMMANDS and topic not in ("new", "save")
        typed = self.typed(topic) if is_bare else self.text(f"help-{topic}.typed")
        return f"{typed:<8} {SHORT[topic]}" if topic in SHORT else typed, self.text(f"help-{topic}")

    @cached_property
    def fillers(self) -> set[str]:
        english = voice_of(self.rules, "en").say(say("typed-fillers"))
        return {*english.split(), *self.text("typed-fillers").split()}

    @cached_property
    def _commands(self) -> dict[str, str]:
        own = {word: name for name in _COMMANDS for word in self._spellings(name)}
        return own | {name: name for name in _COMMANDS}

    @cached_property
    def _piles(self) -> dict[str, str]:
        """The longest names first, but none that already means something in a move."""
        tables, voice = tables_of(self.rules), self.voice
        taken = {word for each in tables.own_actions for word in self.label_words(each)}
        taken |= {each.name for each in tables.deals} | {each.name for each in tables.own_actions}
        taken |= {*tables.index, *kinds_of(self.rules.deck)}
        names = {
            name.casefold(): pile.name
            for at, pile in enumerate(tables.piles)
            for name in (voice.title(at), voice.caption(at))
        }
        return {name: names[name] for name in sorted(names.keys() - taken, key=len, reverse=True)}

    @cached_property
    def _cards(self) -> dict[str, str]:
        return {
            (self.voice.letter(card) + suit).casefold(): card.code.casefold()
            for card in self.rules.deck.cards
            if card.suit and not card.marks
            for suit in (card.suit.code, card.suit.symbol)
        }
