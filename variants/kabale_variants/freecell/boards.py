"""FreeCell boards as people write them: a line for each column, or for each row."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise

from kabale.kernel import Position, PositionError, Rules

_HEADER = re.compile(r"\s*(?:(foundations?|founds?|decks?)|freecells?|fc)\s*:", re.IGNORECASE)
_TOKEN = re.compile(r"[^\s,;:|\"]+")
_GAP = re.compile(r"[-.*_]+")
_GLYPHS = {0x1F0A0: "S", 0x1F0B0: "H", 0x1F0C0: "D", 0x1F0D0: "C"}  # Unicode's playing cards
_GLYPH_RANKS = "?A23456789TJ?QK?"


@dataclass
class _Line:
    number: int
    is_column: bool  # it has the colon that only a column has
    cards: list[tuple[int, str]] = field(default_factory=list)  # where each starts; "" is a gap


def read_board(text: str, rules: Rules) -> Position:
    """Errors start with `line:column:` where the fault has a place."""
    piles: dict[str, list[str]] = {}
    lines: list[_Line] = []
    for number, raw in enumerate(text.splitlines(), 1):
        content = raw.partition("#")[0].expandtabs(3)
        header = _HEADER.match(content)
        tokens = [
            (m.start(), m[0]) for m in _TOKEN.finditer(content, header.end() if header else 0)
        ]
        if header and header[1]:
            piles |= _foundations(rules, number, tokens)
        elif header:
            piles |= _cells(rules, number, tokens)
        elif ("#" not in raw or content.strip()) and not _is_title(rules, tokens, lines):
            cards = [(at, _card(rules, number, at, token)) for at, token in tokens]
            lines.append(_Line(number, content.lstrip().startswith(":"), cards))
    names = _named(rules, "tableau")
    piles |= zip(names, _columns(lines, len(names)), strict=False)
    return rules.position(piles)


def _named(rules: Rules, role: str) -> list[str]:
    return [pile.name for pile in rules.piles if pile.role == role]


def _read(rules: Rules, token: str) -> str | None:
    if _GAP.fullmatch(token):
        return ""
    if len(token) == 1 and (suit := _GLYPHS.get(ord(token) & ~0xF)):
        token = _GLYPH_RANKS[ord(token) & 0xF] + suit
    try:
        return str(rules.deck.card(re.sub(r"^1(?![0-9])", "A", token)))
    except PositionError:
        return None


def _card(rules: Rules, line: int, at: int, token: str) -> str:
    card = _read(rules, token)
    if card is None:
        raise PositionError(f"{line}:{at + 1}: {token[:20]!r} is not a card")
    return card


def _is_title(rules: Rules, tokens: list[tuple[int, str]], earlier: list[_Line]) -> bool:
    """A title comes before the cards, has a real word in it, and is not mostly cards."""
    cards = sum(bool(_read(rules, token)) for _, token in tokens)
    has_word = any(len(token) > 3 and not _read(rules, token) for _, token in tokens)
    return has_word and 2 * cards < len(tokens) and not any(line.cards for line in earlier)


def _cells(rules: Rules, line: int, tokens: list[tuple[int, str]]) -> dict[str, list[str]]:
    names = _named(rules, "cells")
    cards = [_card(rules, line, at, token) for at, token in tokens]
    if any(cards[len(names) :]):
        cards = [card for card in cards if card]
    if any(cards[len(names) :]):
        raise PositionError(f"{line}:1: {len(cards)} cards are in the {len(names)} free cells")
    return {name: [card] for name, card in zip(names, cards, strict=False)}


def _foundations(rules: Rules, line: int, tokens: list[tuple[int, str]]) -> dict[str, list[str]]:
    deck, built = rules.deck, []
    for at, token in tokens:
        suit, dash, rank = token.partition("-")
        top = _read(rules, ("A" if rank == "0" else rank) + suit) if dash else None
        card = deck.card(top) if top else None
        if not card or not card.rank or not card.suit:
            raise PositionError(f"{line}:{at + 1}: {token[:20]!r} is not a foundation, such as H-5")
        if rank != "0":
            ranks = deck.ranks[: deck.ranks.index(card.rank) + 1]
            built.append([each.code + card.suit.code for each in ranks])
    names = _named(rules, "foundations")
    if len(built) > len(names):
        raise PositionError(f"{line}:1: there are {len(built)} foundations, not {len(names)}")
    return dict(zip(names, built, strict=False))


def _columns(lines: list[_Line], count: int) -> list[list[str]]:
    written = [line for line in lines if line.cards or line.is_column]
    if not written:
        raise PositionError("the board has no cards")
    if _is_by_rows(written, count):
        return _from_rows(written, count)
    inner = lines[lines.index(written[0]) : lines.index(written[-1]) + 1]
    columns = inner if len(inner) <= count else written  # a blank line may be an empty column
    if len(columns) > count:
        extra = columns[count].number
        raise PositionError(
            f"{extra}:1: the board has {len(columns)} columns; the game has {count}"
        )
    return [[card for _, card in line.cards if card] for line in columns]


def _is_by_rows(lines: list[_Line], count: int) -> bool:
    """Rows never grow longer, and the first spans the table. Columns are the usual reading."""
    lengths = [len(line.cards) for line in lines]
    if any(line.is_column for line in lines) or max(lengths) > count:
        return False
    has_gaps = any(_slots(line, lines[0], count) != list(range(len(line.cards))) for line in lines)
    if has_gaps and all(_slots(line, lines[0], count) for line in lines):
        slots = [set(_slots(line, lines[0], count)) for line in lines]
        return all(lower <= upper for upper, lower in pairwise(slots))
    is_even = lengths == sorted(lengths, reverse=True)
    return len(lines) != count and lengths[0] == count and is_even


def _slots(line: _Line, first: _Line, count: int) -> list[int]:
    """The column of each card in a row whose gaps are padded with spaces, if it lines up."""
    starts = [at for at, _ in first.cards]
    pitch = min((b - a for a, b in pairwise(starts)), default=3)
    margin = starts[0] % pitch if starts else 0
    slots = [divmod(at - margin, pitch) for at, _ in line.cards]
    lines_up = all(not rest and 0 <= slot < count for slot, rest in slots)
    return [slot for slot, _ in slots] if lines_up else []


def _from_rows(lines: list[_Line], count: int) -> list[list[str]]:
    columns: list[list[str]] = [[] for _ in range(count)]
    lined_up = all(_slots(line, lines[0], count) for line in lines)
    for line in lines:
        slots = _slots(line, lines[0], count) if lined_up else range(len(line.cards))
        for slot, (_, card) in zip(slots, line.cards, strict=True):
            columns[slot] += [card] if card else []
    return columns
