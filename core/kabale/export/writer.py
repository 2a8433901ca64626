"""Writes a rule set in the compiled format."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from functools import cache
from numbers import Real
from typing import Any

from kabale.export.advice import advice_of
from kabale.export.checksums import checksum
from kabale.export.facts import facts_of
from kabale.export.format import (
    FAMILIES,
    LARGEST,
    MARK,
    RECORDS,
    REFUSALS,
    SHUFFLES,
    Record,
    split,
)
from kabale.export.lowering import LOWERED
from kabale.kernel import Card, KabaleError, Rules
from kabale.kernel.card_rules import Part, Relation
from kabale.kernel.cards import Special, heights_of, value_of
from kabale.kernel.errors import listing, quote, require
from kabale.kernel.internal import (
    digest_of,
    labelled_tables,
    pack_of,
    spec_json,
    tables_of,
    voice_of,
)
from kabale.kernel.ir.labels import labels_in
from kabale.kernel.ir.operands import TARGET, parts
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.tables import CounterRules
from kabale.kernel.marks import kin_of, marks_change
from kabale.kernel.messages import Message
from kabale.kernel.naming import mark_name
from kabale.kernel.shuffle import check_deal_number
from kabale.kernel.voice import Voice

_OPS = {record.source: op for family in FAMILIES.values() for op, record in family.items()}


class ExportError(KabaleError):
    """A rule set cannot be played without Python."""


def dumps(rules: Rules, *, winnable: Mapping[int, float] | None = None, lang: str = "en") -> str:
    """The text of a compiled file. Raises `ExportError` if the game needs a Python word.

    `winnable` gives the difficulty of some deals that are known to be winnable. `lang` is the
    language of all that a player reads.
    """
    require(rules, Rules, "dumps takes rules, as from kabale.load")
    _check_ratings({} if winnable is None else winnable)
    file = compiled(rules, winnable or {}, lang)
    lines = (f' "{key}": {_compact(value)}' for key, value in file.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _check_ratings(winnable: object) -> None:
    if not isinstance(winnable, Mapping):
        raise KabaleError(f"winnable maps deal numbers to difficulties, unlike {quote(winnable)}")
    for deal, rating in winnable.items():
        check_deal_number(deal)
        if not isinstance(rating, Real) or not 0 <= float(rating) <= 1:
            raise KabaleError(f"a difficulty runs from 0 to 1, and deal {deal} has {quote(rating)}")


def compiled(rules: Rules, winnable: Mapping[int, float], lang: str = "en") -> dict[str, Any]:
    """A compiled file as plain data."""
    check_exportable(rules)
    tables, deck, voice = labelled_tables(rules), rules.deck, voice_of(rules, lang)
    placed, writer = enumerate(zip(rules.piles, tables.piles, strict=True)), _Writer(rules, voice)
    whole = vars(tables) | {
        "language": voice.lang,
        "name": voice.name,
        "description": voice.description,
        "english": [{"heading": h, "paragraphs": p} for h, p, _ in voice.rules()],
        "deck": {
            "cards": [
                _face(voice, *each) for each in zip(deck.cards, heights_of(deck), strict=True)
            ],
            "pack": pack_of(deck),
            "ranks": [rank.code for rank in deck.ranks],
            "marks": [vars(m) | {"label": voice.say(mark_name(m.name))} for m in deck.marks],
            "kin": kin_of(deck) if marks_change(deck) else (),
        },
        "shuffle": SHUFFLES[tables.shuffle.name if tables.shuffle else None],
        "relations": [],  # known once all the rest is written
        "piles": [
            vars(place) | vars(pile) | {"caption": voice.caption(at)}
            for at, (place, pile) in placed
        ],
        "counters": [
            vars(each) | {"label": _label(voice, at, each)}
            for at, each in enumerate(tables.counters)
        ],
        "actions": [
            vars(each) | {"label": each.label and voice.action(each.label)}
            for each in tables.actions
        ],
        "labels": [{"label": each, "caption": voice.action(each)} for each in labels_in(tables)],
        "choices": tuple(replace(way, label=voice.action(way.label)) for way in tables.choices),
        "facts": facts_of(rules),
        "winnable": [{"deal": deal, "difficulty": rating} for deal, rating in winnable.items()],
        "wording": voice.templates(REFUSALS),
        "spec": spec_json(rules),
        "digest": digest_of(rules),
        "advice": None,  # its seal needs the rest
    }
    file = writer.write("file", whole)
    file["relations"] = writer.write("relation_table[]", writer.relations)
    file["advice"] = advice_of(rules, file)
    checksums = {key: checksum(value) for key, value in file.items()}
    return {"type": MARK, "format": writer.format, **file, "checksums": checksums}


def check_exportable(rules: Rules) -> None:
    if words := python_words(rules):
        named = f"word{'s' * (len(words) > 1)} {listing(map(quote, words))}"
        raise ExportError(
            f"{quote(rules.name)} cannot be exported: it needs the plugin {named}, "
            "which only Python can run"
        )


def python_words(rules: Rules) -> list[str]:
    """The plugin words that a runtime would need to deal and play, and cannot have."""
    tables = tables_of(rules)
    words = {*tables.python_words}
    words |= {part.name for part in parts(tables.opening) if isinstance(part, Plugged)}
    if tables.shuffle and tables.shuffle.name not in SHUFFLES:
        words.add(tables.shuffle.name)
    return sorted(words)


class _Writer:
    def __init__(self, rules: Rules, voice: Voice) -> None:
        self._say = cache(voice.say)
        self.relations: list[Relation] = []
        self.format = 1  # the lowest that has all that was written
        self._name = rules.name
        self._kinds = len(rules.deck.cards)
        self._numbers: dict[tuple[Relation, tuple[Part, ...]], int] = {}

    def write(self, shape: str, value: Any) -> Any:
        inner, suffix = split(shape)
        if suffix == "?":
            return None if value is None else self.write(inner, value)
        if suffix:
            items = sorted(value) if isinstance(value, frozenset) else value
            return [self.write(inner, item) for item in items]
        if shape in RECORDS:
            return self._record(RECORDS[shape], value)
        if shape in FAMILIES:
            return self._instruction(shape, value)
        if shape == "relation":
            return self._relation(value)
        if shape == "cards":
            return f"{value & (1 << self._kinds) - 1:0{self._kinds}b}"[::-1]
        if shape == "fraction":  # spelt as JavaScript spells it
            return int(near) if (near := round(value, 4)) == int(near) else near
        if shape == "text" and isinstance(value, Message | None):
            return self._say(value)
        if shape == "any_pile" and value < TARGET:
            self.format = max(self.format, 2)
        if shape == "flag":
            return bool(value)
        if shape == "number" and abs(value) > LARGEST:
            raise ExportError(f"{quote(self._name)} cannot be exported: {value:,} is too large")
        return value.name.lower() if isinstance(value, Enum) else value

    def _record(self, record: Record, value: Any) -> dict[str, Any]:
        field = value.__getitem__ if isinstance(value, dict) else value.__getattribute__
        written = {}
        for key, shape in record.shapes.items():
            name = record.fields[key]
            if key not in record.later or _is_used(record, name, field(name)):
                self.format = max(self.format, record.since, record.later.get(key, 1))
                written[key] = self.write(shape, field(name))
        return written

    def _instruction(self, family: str, value: object) -> dict[str, Any]:
        value = LOWERED[type(value)](value) if type(value) in LOWERED else value
        if (op := _OPS.get(type(value))) is None:
            cause = f"the format has no {family} like {type(value).__name__}"
            raise ExportError(f"{quote(self._name)} cannot be exported: {cause}")
        return {"op": op} | self._record(FAMILIES[family][op], value)

    def _relation(self, relation: Relation) -> int:
        """Relations that allow the same are equal, but may word their refusals differently."""
        number = self._numbers.setdefault((relation, relation.parts), len(self.relations))
        if number == len(self.relations):
            self.relations.append(relation)
        return number


def _is_used(record: Record, field: str, value: object) -> bool:
    """A field with a default is unused at that, and any other while it is empty."""
    if hasattr(record.source, field):
        return bool(value != getattr(record.source, field))
    return bool(value)


def _label(voice: Voice, at: int, counter: CounterRules) -> str:
    """Empty if players know the counter by its name."""
    return "" if counter.name == "seed" or voice.counter(at) == counter.name else voice.counter(at)


def _face(voice: Voice, card: Card, height: int) -> dict[str, Any]:
    own_symbol = card.symbol if isinstance(card, Special) else None
    return {
        "code": card.code,
        "label": voice.label(card),
        "letter": voice.letter(card),
        "name": voice.card(card),
        "rank": card.rank.name if card.rank else None,
        "suit": card.suit.name if card.suit else None,
        "colour": card.colour,
        "symbol": card.suit.symbol if card.suit else own_symbol,
        "value": value_of(card),
        "height": height if height >= 0 else None,
        "marks": card.marks,
    }


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
