"""What the parts of the compiler share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar, cast

from kabale.kernel.card_rules import Relation
from kabale.kernel.cards import Deck
from kabale.kernel.errors import Problem, SpecError
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.amounts import Amount
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.steps import Play
from kabale.kernel.ir.tables import Limit, Role
from kabale.kernel.messages import Message
from kabale.kernel.naming import title_of
from kabale.plugins.registry import Registry
from kabale.plugins.words import Word
from kabale.spec.compiler.mentions import Mentions
from kabale.spec.compiler.places import Place
from kabale.spec.definitions import Definition
from kabale.spec.doubts import Doubt
from kabale.spec.located import NOWHERE, Spot, spot_of
from kabale.spec.models.base import Model, many
from kabale.spec.models.definitions import BlankSpec, MacroSpec
from kabale.spec.models.piles import GroupSpec, PileSpec, TakeSpec
from kabale.spec.models.ruleset import RuleSpec
from kabale.spec.sugar.steps import Steps
from kabale.spec.validation import MAX_PROBLEMS

W = TypeVar("W")
C = TypeVar("C")

MAX_INSTRUCTIONS = 200_000
STANDARD_DECK = Deck()


@dataclass
class Group:
    name: str
    role: Role
    spec: GroupSpec  # with the role's defaults filled in
    piles: list[int] = field(default_factory=list)
    near: dict[int, list[int]] = field(default_factory=dict)  # by a pile's number, once asked for


@dataclass
class Site:
    """One pile: its name, its place in its group's shape, and its own rules."""

    name: str
    prefix: str
    group: Group
    number: int  # from 0, within the group
    place: Place
    spec: PileSpec
    noun: Message = field(default=Message("noun-pile"))  # what players call such a pile
    numeral: int | None = None  # among the piles with that noun, if there are several

    @property
    def x(self) -> float:
        return self.place.x

    @property
    def y(self) -> float:
        return self.place.y

    @property
    def title(self) -> Message:
        return title_of(self.noun, self.numeral, self.name)

    @property
    def keyed_ways(self) -> list[tuple[TakeSpec, str]]:
        """Each way of taking cards, with the key that a refusal names."""
        name = self.group.name
        return [(way, f"{name}.also" if at else name) for at, way in enumerate(self.spec.ways)]

    def giver_of(self, key: str) -> PileSpec:
        """The pile's own entry under `each`, if that has the key, or else its group."""
        group = self.group.spec
        return next((own for own in many(group.each)[self.number :][:1] if own.given(key)), group)


@frozen
class Scope:
    """What the words of a rule can refer to where it stands."""

    pile: int | None = None  # `self`
    move: bool = False  # `source` and `target`
    judging: bool = False  # the rule makes a move legal, so there is a `card` but no `can_play`
    placing: bool = False  # inside `in_place`, which must not ask itself
    scoring: bool = False  # inside the score, which must not read itself
    opening: bool = False  # `stock` is the pack, even in a game that has no stock
    span: tuple[int, ...] | None = None  # `source..target`, in a way of taking cards
    choosing: bool = False  # `chosen`
    visits: int = 0  # within amounts over cards, where there is a `card`: how many turns at most

    def at(self, pile: int) -> Scope:
        return replace(self, pile=pile)


@dataclass
class Expansion:
    """What one use of a macro or a definition stands for, and how many levels deep that is."""

    spec: MacroSpec
    height: int
    check: Plugged | None = None  # a stored expansion has none
    is_own: bool = False  # the spec defines the word, so a save needs no copy of this
    blanks: dict[str, BlankSpec] = field(default_factory=dict)  # by what stands in the braces
    echoes: dict[int, object] = field(default_factory=dict)  # the options of its uses, by id


class Context:
    """The spec being compiled, what is known of it so far, and its faults."""

    def __init__(self, spec: RuleSpec, registry: Registry) -> None:
        self.spec = spec
        self.is_old = False  # the spec was written in format 1
        self.spells_out = False  # the rules text gives what each definition stands for
        self.registry = registry
        self.deck = STANDARD_DECK
        self.groups: dict[str, Group] = {}
        self.sites: list[Site] = []
        self.index: dict[str, int] = {}
        self.stock: int | None = None
        self.problems: set[Problem] = set()
        self.doubts: dict[int, Doubt | None] = {}  # by the id of what was written
        self.unknown_words: set[Problem] = set()  # the faults that no other fault can cause
        self.tidied: dict[Spot, str | bool] = {}  # what the resolved spec has for these texts
        self.has_sure_counts = True  # or the number of cards dealt means nothing
        self.uses_base = False
        self.uses_sums = False
        self.changing_marks: set[str] = set()  # those that a step can set or clear
        self.uses_span = False  # the way of taking cards now being compiled has `source..target`
        self.hands: set[int] = set()  # the piles from which any card may be chosen
        self.plays: list[Play] = []  # every such step so far
        self.relations: dict[int, Relation | None] = {}  # by the id of the model
        self.limits: dict[int, Limit | None] = {}
        self.worths: dict[tuple[tuple[str, int], ...], tuple[int, ...]] = {}
        self.score: Amount | None = None  # compiled once, however often it is read
        self.expansions: dict[object, Expansion | None] = {}
        self.expanded_values = 0  # in all the expansions that plugins have given so far
        self.kept_macros: dict[object, MacroSpec] | None = None  # those under the key `macros`
        self.within_macros: list[tuple[Expansion, str]] = []  # each with its name as written
        self.definitions = {
            name: Definition(name, each, spec.language) for name, each in spec.define.items()
        }
        self._instructions = 0
        self._expanded: dict[object, tuple[object, object]] = {}
        self.mentions = Mentions()
        self.mention = self.mentions.mention
        # The rules text is made later, by when the registry may have other words.
        self.words: dict[object, tuple[str, Word | Definition]] = {}

    def expanded(self, expand: Callable[[W], C], written: W) -> C:
        """A part of the spec in the core's words: expanded once, however many piles share it."""
        key = expand, id(written)
        if key not in self._expanded:
            self._expanded[key] = expand(written), written  # kept, so that its id stays its own
        return cast(C, self._expanded[key][0])

    @cached_property
    def core_steps(self) -> Steps:
        return Steps(len(self.deck), self.fault)

    def fault(self, where: object, cause: str, *, certain: bool = False) -> None:
        """Note a fault at a spot, a model or a located value."""
        problem = self._placed(where, cause)
        self.problems.add(problem)
        if certain:
            self.unknown_words.add(problem)
        if len(self.problems) >= MAX_PROBLEMS:
            raise SpecError(self.problems)

    def doubt(self, written: object, doubt: Doubt | None) -> None:
        """Note whether a model or a word is doubtful here. It counts if it is so at every use."""
        is_authors = all(each.is_own for each, _ in self.within_macros)
        if is_authors and (doubt is None or id(written) not in self.doubts):
            self.doubts[id(written)] = doubt

    def _placed(self, where: object, cause: str) -> Problem:
        if isinstance(where, Model):
            where = where.spot_of()
        spot = where if isinstance(where, Spot) else spot_of(where)
        return (self.spec.spot_of("piles") if spot is NOWHERE else spot).problem(cause)

    def stop_at_faults(self) -> None:
        if self.problems:
            raise SpecError(self.problems)

    def spend(self, instructions: int = 1) -> None:
        """Count compiled instructions, as nested rules over many piles multiply.

        Other work, such as a pass over the deck, counts as instructions that take as long.
        """
        self._instructions += instructions
        if self._instructions > MAX_INSTRUCTIONS:
            cause = f"the rules compile to more than the limit of {MAX_INSTRUCTIONS:,} parts"
            for each, written in self.within_macros[:1]:
                sort = "definition" if each.is_own else "macro"
                self.fault(written, f"with the {sort} {each.spec.word}, {cause}")
                self.stop_at_faults()
            self.fault(self.spec, cause)
            self.stop_at_faults()

    def macros_used(self) -> list[MacroSpec]:
        """What each use of a definition or a macro stands for."""
        return [each.spec for each in self.expansions.values() if each]

    @property
    def stock_spec(self) -> GroupSpec | None:
        return None if self.stock is None else self.sites[self.stock].group.spec

    def with_role(self, role: str) -> list[int]:
        return [at for at, site in enumerate(self.sites) if site.group.role == role]
