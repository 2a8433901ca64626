"""A position as a flat mapping, and back."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from kabale.kernel.analysis.marked import live_cards, surplus
from kabale.kernel.cards import MAX_CARDS, Deck, rank_spellings
from kabale.kernel.errors import PositionError, listing, quote, suggestion
from kabale.kernel.ir.operands import BASE
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Tables
from kabale.kernel.marks import kin_of, left_over
from kabale.kernel.values import whole

_LONGEST_PILE_TEXT = 64 * MAX_CARDS


def write_mapping(
    tables: Tables, stacks: Sequence[Stack], counters: Sequence[int]
) -> dict[str, Any]:
    texts = tables.deck._texts
    mapping: dict[str, Any] = {
        pile.name: " ".join([texts[card] for card in stack])
        for pile, stack in zip(tables.piles, stacks, strict=True)
    }
    for at, counter in enumerate(tables.counters):
        if counter.shown:
            mapping[counter.name] = written_value(tables, at, counters[at])
    return mapping


def written_value(tables: Tables, counter: int, value: int) -> int | str:
    """The base is a rank, and a phase has its name."""
    if names := tables.counters[counter].names:
        return names[value]
    return tables.deck.ranks[value].code if counter == BASE else value


def read_mapping(
    tables: Tables, mapping: Mapping[str, Any], partial: bool
) -> tuple[tuple[Stack, ...], tuple[int, ...]]:
    if not isinstance(mapping, Mapping):
        raise PositionError("a position is a mapping of pile names to cards")
    counter_at = {each.name: at for at, each in enumerate(tables.counters) if each.shown}
    stacks: list[Stack] = [()] * len(tables.piles)
    counters = [counter.start for counter in tables.counters]
    named: set[str] = set()
    for key, value in mapping.items():
        name = str(key).strip().casefold()
        if name in named:
            raise PositionError(f"{name} is given twice")
        named.add(name)
        if name in tables.index:
            stacks[tables.index[name]] = _read_pile(tables.deck, name, value)
        elif name in counter_at:
            counters[counter_at[name]] = _read_counter(tables, counter_at[name], whole(value))
        else:
            hint = suggestion(name, [*tables.index, *counter_at])
            raise PositionError(f"this game has no pile or counter {quote(key)}{hint}")
    _check_cards(tables, dict(zip(tables.index, stacks, strict=True)), partial)
    if "base" in counter_at and "base" not in named:
        counters[BASE] = _base_on_show(tables, stacks)
    return tuple(stacks), tuple(counters)


def read_deck(tables: Tables, cards: Iterable[object]) -> list[int]:
    """The kinds of these cards, which must be the whole deck."""
    order = [max(card, ~card) for card in read_cards(tables.deck, cards)]
    _check_cards(tables, {"the list": tuple(order)}, partial=False)
    return order


def read_cards(deck: Deck, cards: Iterable[object]) -> list[int]:
    """These cards as they lie. Of an endless list it reads one more than a deck can have."""
    if isinstance(cards, str | Mapping) or not isinstance(cards, Iterable):
        raise PositionError(f"expected a list of cards, not {quote(cards)}")
    return [deck._read(str(card)) for card in islice(cards, MAX_CARDS + 1)]


def read_json(text: str) -> Any:
    """Errors start with `line:column:` where the fault has a place."""
    if not text.strip():
        raise PositionError("the board is empty")
    try:
        return json.loads(text, object_pairs_hook=once_each)
    except PositionError:
        raise
    except json.JSONDecodeError as error:
        place = f"{error.lineno}:{error.colno}"
        raise PositionError(f"{place}: expected a position as JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise PositionError("expected a position as JSON: a flat mapping of piles") from None


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook`, as `json` would quietly keep the last value of a key."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise PositionError(f"{quote(key)} is given twice")
    return dict(pairs)


def _read_pile(deck: Deck, name: str, value: object) -> Stack:
    if isinstance(value, list | tuple) and len(value) <= MAX_CARDS:
        value = " ".join(map(str, value))
    if value is None:
        return ()
    if not isinstance(value, str):
        raise PositionError(f"{name}: expected cards, such as '8H 7D', not {quote(value)}")
    if len(value) > _LONGEST_PILE_TEXT:
        raise PositionError(f"{name}: a deck has at most {MAX_CARDS} cards")
    try:
        return deck._read_all(value)
    except PositionError as error:
        raise PositionError(f"{name}: {error}") from None


def _read_counter(tables: Tables, at: int, value: object) -> int:
    name = tables.counters[at].name
    if at == BASE:
        for height, rank in enumerate(tables.deck.ranks):
            if quote(value).casefold() in {quote(s).casefold() for s in rank_spellings(rank)}:
                return height
        raise PositionError(f"base: {quote(value)} is not a rank of this deck")
    if names := tables.counters[at].names:
        if (word := str(value).casefold()) not in names:
            raise PositionError(f"{name}: expected {listing(names, 'or')}, not {quote(value)}")
        return names.index(word)
    least, most = tables.counters[at].least, tables.counters[at].most
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise PositionError(f"{name}: expected a number from {least} to {most}, not {quote(value)}")
    return value


def _check_cards(tables: Tables, stacks: Mapping[str, Stack], partial: bool) -> None:
    deck, cards = tables.deck, [max(card, ~card) for stack in stacks.values() for card in stack]
    extra, kin, faults = set(surplus(tables, cards)), kin_of(deck), []
    for kind in [kind for kind in dict.fromkeys(cards) if kind in extra][:8]:
        card = deck.cards[kind]
        if not live_cards(tables) >> kind & 1:
            ours = (each.code for each in deck.pack() if each.plain_code == card.plain_code)
            has = listing(dict.fromkeys(ours)) or "no such card"
            faults.append(f"{card} cannot be in this game, whose deck has {has}")
            continue
        where = [n for n, s in stacks.items() if any(kin[max(c, ~c)] == kin[kind] for c in s)]
        found, owned = (sum(kin[c] == kin[kind] for c in each) for each in (cards, deck._pack))
        times = "twice" if found == 2 else f"{found} times"
        faults.append(
            f"duplicate card: {card} appears {times} (in {listing(where)}), "
            f"but the deck has {owned}"
        )
    if not partial and (missing := [deck.cards[kind].code for kind in left_over(deck, cards)]):
        shown = missing if len(missing) <= 8 else [*missing[:7], f"{len(missing) - 7} more"]
        faults.append(f"{listing(shown)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise PositionError("; ".join(faults))


def _base_on_show(tables: Tables, stacks: list[Stack]) -> int:
    """With no `base` given, it is the rank that starts the first foundation, or the lowest."""
    for pile in tables.with_role("foundations"):
        rank = tables.deck._faces[stacks[pile][0]].rank if stacks[pile] else None
        if rank in tables.deck.ranks:
            return tables.deck.ranks.index(rank)
    return 0
