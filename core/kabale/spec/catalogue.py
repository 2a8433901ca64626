"""A summary of every named rule set, for lists and pickers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from kabale.kernel.errors import SpecError
from kabale.plugins.names import slug
from kabale.plugins.registry import Entry, Registry, installed_registry
from kabale.spec.compiler.rule_set import decks_used, with_whole_deck
from kabale.spec.lineage import Source
from kabale.spec.loader import reader_of_named
from kabale.spec.located import plain
from kabale.spec.lookup import find_ruleset
from kabale.spec.mechanisms import mechanisms_of
from kabale.spec.models.base import many
from kabale.spec.models.cards import DeckSpec, SuitSpec
from kabale.spec.models.ruleset import RuleSpec
from kabale.spec.win_rates import win_rate

T = TypeVar("T")


@dataclass(frozen=True)
class Heading:
    """What a rule set says of itself. `slug` is the name to load it by."""

    slug: str
    name: str
    aliases: tuple[str, ...]
    description: str
    family: str
    classic: bool
    win_rate: float | None  # how often the casual player wins, if that was measured

    def matches(self, search: str) -> bool:
        """Whether every word of the search is somewhere in the names or the description."""
        text = slug(" ".join((self.slug, self.name, *self.aliases, self.description)))
        return all(word in text for word in slug(search).split("-"))


@dataclass(frozen=True)
class Listing(Heading):
    """A heading, and what takes a reading of the rules themselves."""

    packs: int
    mechanisms: tuple[str, ...]
    deck: str  # `french`, the name of a defined deck, or `own` for other suits


def catalogue(
    registry: Registry | None = None, on_error: Callable[[SpecError], None] | None = None
) -> list[Listing]:
    """Every rule set that loads, by name. The errors of the others go to `on_error`."""
    registry = registry or installed_registry()
    read, decks = reader_of_named(registry), _Decks(registry)

    def listing(name: str, entry: Entry) -> Listing:
        return _listing(name, read(name), win_rate(entry), decks)

    return list(_of_each(registry, listing, on_error))


def headings(
    registry: Registry, on_error: Callable[[SpecError], None] | None = None
) -> list[Heading]:
    """As `catalogue`, in a third of the time: kabale's own games are known to load."""
    read = reader_of_named(registry)

    def heading(name: str, entry: Entry) -> Heading:
        if not entry.is_own:
            return _heading(name, dict(read(name)), win_rate(entry))
        return _heading(name, Source.named(entry).document.root, win_rate(entry))

    return list(_of_each(registry, heading, on_error))


def _of_each(
    registry: Registry,
    summary: Callable[[str, Entry], T],
    on_error: Callable[[SpecError], None] | None,
) -> Iterator[T]:
    for name in registry.rulesets():
        try:
            yield summary(name, find_ruleset(name, registry))
        except SpecError as error:
            if on_error:
                on_error(error)


def listing_of(
    name: str, spec: RuleSpec, rate: float | None = None, registry: Registry | None = None
) -> Listing:
    return _listing(name, spec, rate, _Decks(registry or installed_registry()))


def _heading(name: str, keys: Mapping[str, Any], rate: float | None) -> Heading:
    """From a spec's keys, validated or as written. None of these is inherited."""
    return Heading(
        slug=name,
        name=str(keys["name"]),
        aliases=tuple(map(str, many(keys.get("aliases")))),
        description=str(keys.get("description") or ""),
        family=slug(keys.get("family") or ""),
        classic="classic" in many(keys.get("tags")),
        win_rate=rate,
    )


def _listing(name: str, spec: RuleSpec, rate: float | None, decks: _Decks) -> Listing:
    deck_name, deck = decks.of(spec)
    if deck is not spec.deck:
        spec = spec.model_copy(update={"deck": deck})
    return Listing(
        **vars(_heading(name, dict(spec), rate)),
        packs=spec.deck.packs,
        mechanisms=mechanisms_of(spec, decks.registry),
        deck=deck_name,
    )


class _Decks:
    """The name that each spec's deck is listed under, and its keys. Many games share one."""

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self._known: dict[tuple[str | None, str], tuple[str, DeckSpec]] = {}

    def of(self, spec: RuleSpec) -> tuple[str, DeckSpec]:
        deck = spec.deck
        if deck.use is None:
            is_own = any(isinstance(suit, SuitSpec) and suit.name for suit in deck.suits or ())
            return "own" if is_own else "french", deck
        if spec.given("define"):
            return self._defined(spec)
        key = deck.spot_of("use").plugin, repr(plain(deck.as_written()))
        if key not in self._known:
            self._known[key] = self._defined(spec)
        return self._known[key]

    def _defined(self, spec: RuleSpec) -> tuple[str, DeckSpec]:
        """A deck that is made from another, as by colouring its suits, goes under that one."""
        name = decks_used(spec, self.registry)[-1].rpartition(":")[2]
        return slug(name), with_whole_deck(spec, self.registry).deck
