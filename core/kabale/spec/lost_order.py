"""Finding the order of a stored spec's keys again, after a JSON store has rearranged them.

Specs that were stored before `key_order` kept their order only as text. It changes the game in few
places, and each is a *puzzle*: groups that share a prefix, counters that are set from each other,
a `worth` that gives a card two values, and a plugin's options. An installed game that holds the
same mapping solves a puzzle. For the rest every order is tried, and just one game must fit.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from itertools import combinations, permutations, product
from math import factorial, prod
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from kabale.kernel.cards import Deck
from kabale.kernel.errors import KabaleError, listing, quote
from kabale.plugins.internal import ruleset_claims
from kabale.plugins.registry import Registry
from kabale.spec.compiler.card_words import meanings
from kabale.spec.compiler.roles import ROLES
from kabale.spec.key_order import KEY, arrange, mappings_in, with_key_order
from kabale.spec.loader import examine_data, read_named
from kabale.spec.located import as_key, as_word, plain, texts_in
from kabale.spec.lookup import is_path

T = TypeVar("T")
Spec = dict[str, Any]
Order = tuple[str, ...]

_MOST_TRIALS = 120  # every order of five keys; each trial compiles the spec


class LostOrderError(KabaleError):
    """The order of some keys changes the game, and nothing tells what it was."""


class _Puzzle(NamedTuple):
    """Keys of one mapping whose order matters. Puzzles with equal `content` share their answer."""

    path: Order
    keys: Order
    content: str


def recover(
    specs: Sequence[Spec],
    registry: Registry,
    trial: Callable[[list[Spec]], T],
    namesake: Spec | None = None,
) -> T:
    """What `trial` makes of the specs in their first order. It refuses a wrong one by raising.

    `namesake` is the spec that they are taken for, by default the installed one of their name.
    """
    if not all(isinstance(spec.get("piles"), dict) for spec in specs):
        return trial(list(specs))
    lost = [_Lost(spec, registry, namesake) for spec in specs]
    puzzles = {puzzle.content: puzzle for each in lost for puzzle in each.puzzles}
    known = {content: order for each in lost for content, order in each.answers().items()}
    refusals: list[KabaleError] = []
    for answers in [known, {}] if known else [known]:  # an author may have changed only the order
        unsolved = [puzzle for content, puzzle in puzzles.items() if content not in answers]
        if prod(factorial(len(puzzle.keys)) for puzzle in unsolved) > _MOST_TRIALS:
            raise _lost(unsolved)
        fitting: list[T] = []
        for orders in product(*(permutations(puzzle.keys) for puzzle in unsolved)):
            guess = answers | {p.content: order for p, order in zip(unsolved, orders, strict=True)}
            try:
                fitting.append(trial([each.arranged(guess) for each in lost]))
            except KabaleError as error:
                refusals.append(error)
                continue
            if fitting[-1] != fitting[0]:
                raise _lost(unsolved)
        if fitting:
            return fitting[0]
    raise refusals[0]


def _lost(puzzles: Iterable[_Puzzle]) -> LostOrderError:
    places = list(dict.fromkeys(quote("/".join(puzzle.path)) for puzzle in puzzles))
    return LostOrderError(
        f"its keys have been rearranged, as a database may do, and the order under "
        f"{listing(places[:3], 'and')} changes the game and cannot be told; put those keys back "
        f"in order under {quote(KEY)} in its spec, or install the game as a plugin's rule set"
    )


class _Lost:
    """One spec, with the order that does not matter already taken from its namesake."""

    def __init__(self, spec: Spec, registry: Registry, namesake: Spec | None) -> None:
        self._spec, self._registry = deepcopy(spec), registry
        self._namesake = namesake or self._installed(spec.get("name")) or {}
        self.puzzles: list[_Puzzle] = []
        if KEY in spec:
            return
        theirs = dict(mappings_in(self._namesake))
        for path, mapping in list(mappings_in(self._spec)):
            if path and path in theirs and mapping.keys() == theirs[path].keys():
                arrange(mapping, tuple(theirs[path]))
            if _is_macros_worth(path) and "any" in mapping:
                mapping["any"] = mapping.pop("any")  # no macro writes values that never count
        self.puzzles = list(self._puzzles_in(self._spec))

    def arranged(self, answers: dict[str, Order]) -> Spec:
        spec = deepcopy(self._spec)
        mappings = dict(mappings_in(spec))
        for puzzle in self.puzzles:
            arrange(mappings[puzzle.path], answers[puzzle.content])
        return spec

    def answers(self) -> dict[str, Order]:
        """The namesake's order, or else the one on which the spec's likely sources agree."""
        theirs = {(p.path, frozenset(p.keys)): p.keys for p in self._puzzles_in(self._namesake)}
        found = {p.content: theirs.get((p.path, frozenset(p.keys))) for p in self.puzzles}
        if not all(found.values()):
            others = [p for source in self._sources() for p in self._puzzles_in(source)]
            for content in found:
                orders = {p.keys for p in others if p.content == content}
                found[content] = found[content] or (orders.pop() if len(orders) == 1 else None)
        return {content: order for content, order in found.items() if order}

    def _sources(self) -> Iterator[Spec]:
        """Its macros as the plugins expand them now, and its family, which `extends` hands down."""
        if "macros" in self._spec:
            with suppress(KabaleError):
                bare = {key: value for key, value in self._spec.items() if key != "macros"}
                fresh = examine_data(bare, registry=self._registry).rules.to_dict()
                yield {"counters": fresh.get("counters", {}), "macros": fresh.get("macros")}
        family = self._spec.get("family")
        for name, entry in ruleset_claims(self._registry).longest().items():
            # A spec's family is its folder, unless it says otherwise.
            if family and family in (Path(entry.file).parent.name, entry.name):
                yield self._installed(name) or {}

    def _installed(self, name: object) -> Spec | None:
        if isinstance(name, str) and not is_path(name):
            with suppress(KabaleError):
                spec: Spec = plain(read_named(name, self._registry).as_written())
                return spec
        return None

    def _puzzles_in(self, spec: Spec) -> Iterator[_Puzzle]:
        in_options = _paths_in_options(spec)
        for path, mapping in mappings_in(spec):
            if path == ("piles",):
                parts = _by_prefix(mapping)
            elif path[-1:] == ("worth",):
                is_settled = _is_macros_worth(path)
                rest = {k: v for k, v in mapping.items() if not (is_settled and k == "any")}
                parts = [rest] * self._gives_two_values(rest)
            elif path[-1:] in (("set",), ("add",)):
                parts = [mapping] * _reads_itself(mapping, spec.get("counters"))
            else:
                parts = [mapping] * (path in in_options)
            for part in (each for each in parts if len(each) > 1):
                yield _Puzzle(path, tuple(part), json.dumps([path[-1], part], sort_keys=True))

    def _gives_two_values(self, worth: dict[str, Any]) -> bool:
        if self._deck is None:
            return False  # the spec is refused in any order
        cards = {key: max(meanings(self._deck, as_word(key)).values(), default=0) for key in worth}
        return any(cards[a] & cards[b] and worth[a] != worth[b] for a, b in combinations(worth, 2))

    @cached_property
    def _deck(self) -> Deck | None:
        bare = {"format": 1, "name": "Deck", "piles": {"stock": {}}, "win": {"empty": "stock"}}
        with suppress(KabaleError):
            spec = bare | {"deck": self._spec.get("deck")}
            return examine_data(spec, registry=self._registry).rules.deck
        return None


def _is_macros_worth(path: Order) -> bool:
    return path[:1] == ("macros",) and path[-1] == "worth"


def _by_prefix(groups: dict[str, Any]) -> list[dict[str, Any]]:
    """Groups that share a prefix are numbered in the order written, and no others."""
    prefixes = {str(role): defaults.prefix for role, defaults in ROLES.items()}
    sharing: dict[str, dict[str, Any]] = {}
    for name, group in groups.items():
        keys = group if isinstance(group, dict) else {}
        prefix = keys.get("prefix") or prefixes.get(as_word(str(keys.get("role", name))), "")
        sharing.setdefault(as_word(str(prefix)), {})[name] = group
    return list(sharing.values())


def _reads_itself(amounts: dict[str, Any], counters: object) -> bool:
    """Whether one amount may read a counter that another sets: by name, or in a score or a word."""
    if not (isinstance(counters, dict) and amounts.keys() & counters.keys()):
        return False  # a `set` of cards
    return any(
        set(map(as_key, texts_in(amount))) & {*amounts, "score", "use", "test", "can_play"} - {key}
        for key, amount in amounts.items()
    )


def _paths_in_options(spec: Spec) -> set[Order]:
    """The mappings that a plugin's word is given. A macro's are not, as its expansion is kept."""
    macros = {as_key(str(m.get("word"))) for _, m in mappings_in(spec.get("macros")) if "word" in m}
    paths = (tuple(path.split("/")) for path in with_key_order(spec).get(KEY, ()))
    return {path for path in paths if any(":" in s and s not in macros for s in path[:-1])}
