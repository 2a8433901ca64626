"""The core's amounts, and the score, become the kernel's amounts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.card_rules import mask_of
from kabale.kernel.cards import heights_of, value_of
from kabale.kernel.errors import quote, suggestion
from kabale.kernel.ir.amounts import (
    ZERO,
    Amount,
    CardValue,
    Constant,
    CounterValue,
    Depth,
    Division,
    Either,
    Fold,
    Lookup,
    OverCards,
    SizeOf,
    WorthOf,
)
from kabale.kernel.ir.chosen import ChosenFrom
from kabale.kernel.ir.conditions import ALWAYS, NEVER, CardIn, Test
from kabale.kernel.ir.logic import all_of
from kabale.kernel.ir.operands import EVERY_CARD, PASS, UNBOUNDED, parts
from kabale.spec import core
from kabale.spec.compiler.card_words import cards_named
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.counters import counter_index, counter_named, value_named
from kabale.spec.compiler.macros import expanding
from kabale.spec.compiler.patterns import compile_pattern
from kabale.spec.compiler.selection import NO_CHOICE, named, piles_of, select, select_fixed
from kabale.spec.located import Spot
from kabale.spec.models.base import PluginUse
from kabale.spec.models.cards import Pattern
from kabale.spec.models.conditions import LIKENESSES
from kabale.spec.models.definitions import BlankSpec, MacroSpec
from kabale.spec.sugar import conditions as sugar
from kabale.spec.tips import tip_on_arithmetic

Conditions = Callable[[Context, core.Condition, Scope], Test]

_WORDS = ("card", "rank", "depth", "pass", "score")
_TURNS_FOR_A_PART = 1024  # toward the limit on compiled parts, which so bounds loops in loops too


def card_values(context: Context) -> tuple[int, ...]:
    context.uses_sums = True
    context.spend(len(context.deck.cards) // 8)
    return tuple(value_of(card) or 0 for card in context.deck.cards)


def _likenesses(context: Context, what: str) -> tuple[int, ...]:
    """For each card, a number that those share which have its rank, suit or colour; or -1."""
    context.spend(len(context.deck.cards) // 8)
    numbers: dict[object, int] = {}
    qualities = (getattr(card, what) for card in context.deck.cards)
    return tuple(numbers.setdefault(each, len(numbers)) if each else -1 for each in qualities)


def _check_passes(context: Context, where: object) -> None:
    stock = context.stock_spec
    if stock is None or stock.passes in (1, "unlimited"):
        context.fault(where, "passes are counted only if there are 2 or more")


class Amounts:
    """Amounts and conditions stand inside each other, so this is handed the other's compiler."""

    def __init__(self, context: Context, conditions: Conditions) -> None:
        self._context = context
        self._conditions = conditions

    def compile(self, amount: core.Amount, scope: Scope) -> Amount:
        context = self._context
        if isinstance(amount, core.Combined):  # its parts are what is counted
            terms = tuple(self.compile(each, scope) for each in amount.amounts)
            return Fold(amount.operation, terms)
        context.spend()
        match amount:
            case int():
                return Constant(amount)
            case str():
                return self._word(amount, scope)
            case core.Reading("counter", name):
                return CounterValue(counter_index(context, name) or PASS)
            case core.Reading("card", word, worth):
                self._check_card(word, scope)
                return CardValue(self._values(worth))
            case core.Reading(what):
                return Depth() if what == "depth" else CounterValue(PASS)
            case core.Tally():
                return self._tally(amount, scope)
            case core.NumberOf(pile):
                return self._number(pile, scope)
            case core.Divided(number, by, remainder):
                return Division(self.compile(number, scope), self.compile(by, scope), remainder)
            case core.Table(at, entries):
                context.spend(len(entries) // 8)
                return Lookup(self.compile(at, scope), entries)
            case core.Conditional():
                return self._either(amount, scope)
            case core.Across(words, inner, operation, cards):
                if cards:
                    return self._over_cards(amount, cards, scope)
                if words in ("card", *LIKENESSES) and named(context, str(words)) is None:
                    context.fault(words, f"each: {words} goes with in, which names the piles")
                    return ZERO
                terms = tuple(
                    self.compile(inner, scope.at(at)) for at in select(context, words, scope)
                )
                return Fold(operation, terms) if terms else ZERO
            case core.Use(word):
                with self.meaning("amount", word, scope) as macro:
                    meant = context.expanded(sugar.amount, macro.amount or 0) if macro else 0
                    return self.compile(meant, scope)

    def score(self) -> Amount:
        """The score, but for the points for a win."""
        context, spec = self._context, self._context.spec.score
        if spec is not None and context.score is None:
            context.score = self.compile(sugar.score(spec), Scope(scoring=True))
        return context.score or ZERO

    @contextmanager
    def meaning(self, kind: str, use: PluginUse, scope: Scope) -> Iterator[MacroSpec | None]:
        """What a use stands for, if it is of a definition or a macro, while that is compiled."""
        with expanding(self._context, kind, use, scope) as found:
            yield found.spec if found else None
            for blank in found.blanks.values() if found else ():
                self._check_blank(blank, scope)

    def _check_blank(self, blank: BlankSpec, use: Scope) -> None:
        """A definition's sentence is made when it is read, which is too late to find a fault."""
        context = self._context
        # The definition may give a parameter a `self` that the use lacks.
        scope = Scope(
            use.pile or 0, move=True, opening=use.opening, span=use.span, choosing=use.choosing
        )
        if blank.piles is not None:
            select(context, blank.piles, scope)
        if blank.cards is not None:
            compile_pattern(context, blank.cards, scope)
        if blank.amount is not None:
            self.compile(context.expanded(sugar.amount, blank.amount), scope)

    def _word(self, word: str, scope: Scope) -> Amount:
        context = self._context
        if name := counter_named(context, word):
            return CounterValue(counter_index(context, name) or PASS)
        if (number := value_named(context, word)) is not None:
            return Constant(number)
        if word in ("card", "rank"):
            self._check_card(word, scope)
        elif word == "depth" and not scope.move:
            context.fault(word, f"there is no move here for {quote(word)} to refer to")
        elif word == "score" and (scope.scoring or context.spec.score is None):
            cause = "the score cannot be part of itself" if scope.scoring else "there is no score"
            context.fault(word, cause)
            return ZERO
        elif word == "pass":
            _check_passes(context, word)
        elif word not in _WORDS:
            known = [*context.spec.counters, *_WORDS]
            hint = tip_on_arithmetic(word, known) or suggestion(word, known)
            if word in context.index or word in context.groups:
                hint = f"; for a pile, write {{size: {word}}} or {{top_value: {word}}}"
            context.fault(word, f"there is no counter or amount {quote(word)}{hint}")
        if word == "card":
            return CardValue(card_values(context))
        if word == "rank":
            context.spend(len(context.deck.cards) // 8)
            return CardValue(tuple(height + 1 for height in heights_of(context.deck)))
        if word == "score":
            return self.score()
        return Depth() if word == "depth" else CounterValue(PASS)

    def _check_card(self, word: str, scope: Scope) -> None:
        if not (scope.move or scope.visits):
            self._context.fault(word, f"there is no move here for {quote(word)} to refer to")

    def _over_cards(self, amount: core.Across, cards: core.Cards, scope: Scope) -> Amount:
        context, kinds = self._context, len(self._context.deck.cards)
        piles = select(context, amount.piles, scope)
        if cards.like and not (scope.move or scope.visits):
            cause = "like needs a card to compare with: that of a move, or of an each with in"
            context.fault(cards.spot, cause)
        last = UNBOUNDED if cards.last is None else cards.last
        most = max(last, 1) * len(piles) if isinstance(last, int) else UNBOUNDED
        inner = replace(scope, visits=max(scope.visits, 1) * max(min(most, len(context.deck)), 1))
        like = _likenesses(context, cards.like) if cards.like else (0,) * kinds
        once = _likenesses(context, cards.once) if cards.once else (-1,) * kinds
        # A joker is of no rank, so it is like no card, and is not one of the different ranks.
        lacking = (min(a, b if cards.once else 0) < 0 for a, b in zip(like, once, strict=True))
        odd = mask_of(kind for kind, lacks in enumerate(lacking) if lacks)
        test = all_of(
            CardIn(~odd) if odd else ALWAYS,
            compile_pattern(context, cards.cards, scope),
            self._conditions(context, cards.test, inner),
        )
        term = self.compile(amount.amount, inner)
        context.spend(sum(1 for _ in parts((test, term))) * inner.visits // _TURNS_FOR_A_PART)
        return OverCards(piles, self.compile(last, scope), test, like, once, amount.operation, term)

    def _either(self, amount: core.Conditional, scope: Scope) -> Amount:
        test = self._conditions(self._context, amount.test, scope)
        if test == NEVER and self._context.within_macros:  # so it costs no game that lacks the case
            return self.compile(amount.otherwise, scope)
        return Either(test, self.compile(amount.then, scope), self.compile(amount.otherwise, scope))

    def _tally(self, tally: core.Tally, scope: Scope) -> Amount:
        piles = piles_of(self._context, tally.piles, scope)
        if tally.what == "chosen":
            if not scope.choosing:
                self._context.fault(getattr(tally.piles, "spot", tally.piles), NO_CHOICE)
            return ChosenFrom(tuple(pile for pile in piles if pile >= 0))
        if tally.what != "value" and tally.cards is None:
            return SizeOf(piles, hidden=tally.what == "hidden")
        values = (1,) * len(self._context.deck.cards)
        if tally.what == "value":
            values = self._values(tally.worth)
        if tally.cards is not None:
            counted = self._counted(tally.cards, tally.spot, replace(scope, judging=False))
            values = tuple(value * (counted >> card & 1) for card, value in enumerate(values))
        return WorthOf(piles, values, tally.place)

    def _values(self, worths: tuple[tuple[str, int], ...]) -> tuple[int, ...]:
        context = self._context
        if not worths:
            return card_values(context)
        context.spend(len(context.deck.cards) // 8)
        if worths not in context.worths:
            values = (
                (0,) * len(context.deck.cards) if "any" in dict(worths) else card_values(context)
            )
            for word, worth in reversed(worths):
                mask = EVERY_CARD if word == "any" else cards_named(context, word, None)
                values = tuple(worth if mask >> at & 1 else old for at, old in enumerate(values))
            context.worths[worths] = values
        return context.worths[worths]

    def _number(self, word: str, scope: Scope) -> Amount:
        sites = self._context.sites
        piles = [at for at in select_fixed(self._context, word, scope) if at < len(sites)]
        if piles[1:]:
            self._context.fault(word, "a number is that of one pile, such as self")
        return Constant(sites[piles[0]].number + 1) if piles else ZERO

    def _counted(self, cards: Pattern, spot: Spot, scope: Scope) -> int:
        mask = fixed_mask(compile_pattern(self._context, cards, scope))
        if mask is None:
            cause = "cards cannot depend on the position here; use each and when for that"
            self._context.fault(spot, cause)
        return mask or 0
