"""A position drawn for a terminal."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from itertools import groupby

from kabale.cli.board import Cell, Line, board_lines
from kabale.cli.codes import spoken_codes
from kabale.cli.legend import pile_legend, suit_legend, wrapped
from kabale.cli.output import can_show, padding, say, width_of
from kabale.kernel import Card, Pile, Position, messages
from kabale.kernel.boards import blocked_on_board, is_on_board
from kabale.kernel.cards import Special
from kabale.kernel.internal import tables_of, voice_of
from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.naming import value_name
from kabale.kernel.voice import Voice

_COLOURS = {"red": "bold red", "black": "bold"}
_OTHER_COLOURS = ("bold green", "bold blue", "bold yellow", "bold magenta", "bold cyan")


def show_table(position: Position, title: str = "", lang: str = "en") -> None:
    """Draw the table: in colour on a terminal, and plain when piped or under NO_COLOR."""
    lines = [[(title, "bold")], []] if title else []
    voice = voice_of(position.rules, lang)
    lines += _Drawing(position, voice, shutil.get_terminal_size().columns).lines()
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        from rich.console import Console  # slow to import, and of no use in a pipe
        from rich.text import Text

        Console(soft_wrap=True).print(Text("\n").join(Text.assemble(*line) for line in lines))
    else:
        say("\n".join("".join(text for text, _ in line).rstrip() for line in lines))


class _Drawing:
    """Piles stand in rows as on the table, each under its name, with its top card lowest."""

    def __init__(self, position: Position, voice: Voice, columns: int) -> None:
        self._voice = voice
        self._position = position
        self._columns = columns
        self._codes = spoken_codes(position.rules, voice)
        deck = position.rules.deck
        self._symbols = can_show("".join(card.label for card in deck.cards))
        others = sorted({card.colour for card in deck.cards if card.colour} - set(_COLOURS))
        self._styles = _COLOURS | {
            colour: _OTHER_COLOURS[at % len(_OTHER_COLOURS)] for at, colour in enumerate(others)
        }
        self._marks = {
            mark: (name, symbol if can_show(symbol) else mark.name[0].upper())
            for mark in deck.marks
            for name, symbol in [voice.mark(mark)]
        }
        self._cells = {pile.name: self._pile(pile) for pile in position.rules.piles}
        self._pitch = 1 + max(
            5, *(width_of(text) for each in self._cells.values() for text, _ in each)
        )

    def lines(self) -> Iterator[Line]:
        rules = self._position.rules
        board = [
            p for at, p in enumerate(rules.piles) if is_on_board(rules, at) and p.fan == "none"
        ]
        if board:
            yield from self._board(board)
        piles = sorted({*rules.piles} - {*board}, key=lambda pile: (pile.y, pile.x, pile.name))
        scale = min(1.0, self._scale_that_fits(piles))
        for _, row in groupby(piles, lambda pile: pile.y):
            for band in self._bands(list(row), scale):
                yield from self._band(band)
                yield []
        if notes := self._notes():
            yield [(notes, "dim")]
        suits = suit_legend(rules, self._voice, self._symbols)
        for legend in pile_legend(rules, self._voice, self._codes), suits, self._special_cards():
            for line in wrapped(legend, max(self._columns - 1, 20)):
                yield [(line, "dim")]

    def _special_cards(self) -> list[str]:
        """The names of those that lie face up, as only their codes are drawn."""
        position, voice = self._position, self._voice
        shown = {card for pile in position.rules.piles for card in position.pile(pile.name)}
        specials = (c for c in position.rules.deck.cards if isinstance(c, Special) and c in shown)
        return [f"{self._card(card)[0]}: {voice.card(card)}" for card in specials]

    def _board(self, piles: list[Pile]) -> Iterator[Line]:
        """Only a pile that is in play shows its name. The others show how high they lie."""
        position, cells = self._position, {}
        tables, blocked = tables_of(position.rules), blocked_on_board(position)
        for pile in piles:
            name, card = self._cells[pile.name][:2]
            cards, ways = position.pile(pile.name), tables.piles[tables.index[pile.name]].accepts
            if cards[1:]:
                card = f"{card[0]}x{len(cards)}", card[1]
            if pile.name in blocked:
                height = str(pile.layer) if pile.layer > 4 else "^" * pile.layer
                text = f"({card[0]})" if cards[-1].face_up else card[0]
                cells[pile.name] = (height, "dim"), (text, "dim")
            elif cards or any(way.empty.test != NEVER for way in ways):
                cells[pile.name] = name, card
            elif not pile.layer:
                cells[pile.name] = ("", ""), (".", "dim")
        yield from board_lines(piles, cells, blocked)
        yield []

    def _scale_that_fits(self, piles: list[Pile]) -> float:
        """How far the table must be squeezed to fit the terminal."""
        widest = max((pile.x for pile in piles), default=0)
        return max(self._columns // self._pitch - 1, 1) / widest if widest else 1

    def _bands(self, row: list[Pile], scale: float) -> Iterator[list[tuple[int, Pile]]]:
        """A row's piles with their columns on the screen; what does not fit starts a new band."""
        band: list[tuple[int, Pile]] = []
        shift = 0
        for pile in row:
            at = max(round(pile.x * scale * self._pitch) - shift, 0)
            at = max(at, band[-1][0] + self._pitch) if band else at
            if band and at + self._pitch - 1 > self._columns:
                yield band
                band, shift, at = [], shift + at, 0
            band.append((at, pile))
        yield band

    def _band(self, band: list[tuple[int, Pile]]) -> Iterator[Line]:
        for depth in range(max(len(self._cells[pile.name]) for _, pile in band)):
            line: Line = []
            width = 0
            for at, pile in band:
                for text, style in self._cells[pile.name][depth : depth + 1]:
                    line += [
                        (" " * (at - width), ""),
                        (padding(text, self._pitch - 1) + text, style),
                    ]
                    width = at + self._pitch - 1
            yield line

    def _pile(self, pile: Pile) -> list[Cell]:
        cards = self._position.pile(pile.name)
        shown = cards if pile.fan != "none" else cards[-1:]
        cells = [(self._codes.get(pile.name, pile.name), "dim"), *map(self._card, shown)]
        if not cards:
            cells.append(("--", "dim"))
        if len(cards) > len(shown) and pile.role != "foundations":
            cells.append((f"({len(cards)})", "dim"))
        return cells

    def _card(self, card: Card) -> Cell:
        seen = (m for m in self._marks if m.name in card.marks and (m.shown or card.face_up))
        marks = "".join(self._marks[mark][1] for mark in seen)
        if not card.face_up:
            return f"##{marks}", "dim blue"
        label = self._voice.label(card) if self._symbols else card.plain_code
        return label + marks, self._styles.get(card.colour or "", "")

    def _notes(self) -> str:
        position = self._position
        tables, voice = tables_of(position.rules), self._voice
        names = {each.name: at for at, each in enumerate(tables.counters) if each.name != "seed"}
        notes = []
        for key, value in position.to_dict().items():
            if key == "pass":
                value = voice.say(messages.say("terminal-pass", n=value, passes=tables.passes))
            if key == "base":
                value = next(
                    voice.letter(Card(value, r, None)) for r in tables.deck.ranks if r.code == value
                )
            if key in names and key not in self._cells:
                if tables.counters[names[key]].names:
                    value = voice.say(value_name(value))
                notes.append((voice.counter(names[key]), value))
        if (score := position.score()) is not None:
            notes.append((voice.say(messages.say("terminal-score")), score))
        notes += [(symbol, name) for name, symbol in self._marks.values()]
        return "   ".join(f"{name}: {value}" for name, value in notes)
