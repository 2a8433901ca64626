"""Phrases for amounts."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from kabale.kernel.messages import Message, Part, listed, say, say_if, swapped, walk
from kabale.kernel.naming import value_name
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.counters import counter_named, counter_title, value_named
from kabale.spec.compiler.selection import named
from kabale.spec.located import as_word
from kabale.spec.models.base import many
from kabale.spec.models.conditions import STARTS, AmountSpec, ConditionSpec, Quantity
from kabale.spec.prose import cards, piles
from kabale.spec.prose.definitions import spelt_out, use_text
from kabale.spec.prose.grammar import aside, number
from kabale.spec.prose.piles import Here

_PLAIN = {*STARTS, "cards", "last", "like"} - {"of", "greatest", "least"}
# Within an amount over cards, `card` is not the one that is played.
_VISITED = {
    "amount-of-the-card": "amount-of-that-card",
    "amount-of-the-rank": "amount-of-that-rank",
    "the-card-played": "that-card",
}


class Amounts(NamedTuple):
    """Amounts and conditions stand inside each other, so this is handed the other's phrases."""

    context: Context
    condition: Callable[[Context, ConditionSpec, Here], Message]
    predicate: Callable[[Context, ConditionSpec, Here], Message | None]

    def text(self, spec: Quantity, here: Here, is_added: bool = False) -> Part:
        """A noun phrase. Of what `is_added` to more, it goes without saying that it may be 0."""
        context, spec = self.context, self._meant(spec)
        if isinstance(spec, int):
            return spec
        if isinstance(spec, str):
            if value_named(context, spec) is not None:
                return value_name(spec)
            name = counter_named(context, spec)
            return counter_title(context, name) if name else say(f"amount-of-the-{spec}")
        if isinstance(spec, list):
            return say("plus", amounts=tuple(self._inner(e, here, bool(spec[1:])) for e in spec))
        if spec.each is None:
            return self._mapping(spec, here, is_added)
        if spec.in_ is not None:
            return self._over_cards(spec, here, "total")
        inner, among = (
            piles.within(context, spec.each, here),
            piles.all_of(context, spec.each, here),
        )
        is_count = spec.model_fields_set == {"each", "when"} and spec.when
        if is_count and spec.when and (such := self.predicate(context, spec.when, inner)):
            key = "number-of-empty-piles" if such.key == "is-empty" else "number-of-piles-that"
            return say(key, piles=among, such=such)
        text = self._mapping(spec, inner, True)
        if spec.model_fields_set == {"each", "use"} and (lines := self._lines(spec, text, here)):
            return say("the-total-of", amount=lines)
        return say("the-total-over", piles=piles.each_of(context, spec.each, here), amount=text)

    def _meant(self, spec: Quantity) -> Quantity:
        """The amount itself, or what it stands for if it is a definition that is spelt out."""
        is_bare = isinstance(spec, AmountSpec) and spec.model_fields_set == {"use"}
        macro = spelt_out(self.context, "amount", getattr(spec, "use", None)) if is_bare else None
        return self._meant(macro.amount or 0) if macro else spec

    def _extreme(self, key: str, spec: Quantity, here: Here) -> Part:
        """`the greatest of 3 and the streak`."""
        if not isinstance(spec, AmountSpec):
            return say(f"the-{key}-of", amounts=listed(self._inner(e, here) for e in many(spec)))
        if spec.in_ is not None:
            return self._over_cards(spec, here, key)
        over = spec.each or []
        text = self._mapping(spec, piles.within(self.context, over, here), True)
        return say(f"the-{key}-over", piles=piles.each_of(self.context, over, here), amount=text)

    def _over_cards(self, spec: AmountSpec, here: Here, how: str) -> Message:
        among = self._place(spec, spec.in_ or [], here)
        if how == "total" and spec.model_fields_set <= {"each", "in_", "cards", "last", "like"}:
            return self._only(spec, say(f"the-number-of-each-{spec.each}", piles=among), here)
        text = say("as-is", text=self._mapping(spec, here, True))
        for played, visited in _VISITED.items():
            text = swapped(text, say(played), say(visited))
        over = self._only(spec, say(f"over-each-{spec.each}", piles=among), here)
        return say(f"the-{how}-over", piles=over, amount=text)

    def _place(self, spec: AmountSpec, where: piles.Selection, here: Here) -> Message:
        """The piles, or the `last` cards of each."""
        if spec.last is None:
            return piles.all_of(self.context, where, here)
        top = say("the-top-cards", n=number(spec.last))
        text = say("cards-of", cards=top, pile=piles.each_of(self.context, where, here))
        if isinstance(spec.last, int):
            return text
        meaning = say("letter-is", letter="N", amount=self.text(spec.last, here))
        return say("remarked", noun=text, remark=aside(meaning))

    def _only(self, spec: AmountSpec, text: Message, here: Here) -> Message:
        """With a remark on which cards count."""
        if spec.like is not None:
            like = say(f"counting-only-its-{spec.like}", card=say("the-card-played"))
            text = say("remarked", noun=text, remark=aside(like))
        if spec.cards is not None:
            such = cards.pattern(self.context, spec.cards, here, "every")
            text = say("remarked", noun=text, remark=aside(say("counting-only", cards=such)))
        return text

    def _worth(self, spec: AmountSpec, text: Part, here: Here) -> Part:
        worths = tuple(
            say("card-counts", card=cards.pattern(self.context, as_word(word), here), n=worth)
            for word, worth in (spec.worth or {}).items()
        )
        remark = aside(say("where-worth", worths=worths))
        return say("remarked", noun=text, remark=remark) if worths else text

    def _lines(self, spec: AmountSpec, text: Part, here: Here) -> Message | None:
        """`the poker value of each row`, where the piles visited are one from every row."""
        context = self.context
        visited = [named(context, word) for word in many(spec.each)]
        sites = [context.sites[at] for found in visited for at in found or ()]
        if not all(visited) or not sites or any(s.group is not sites[0].group for s in sites):
            return None
        group = sites[0].group
        for line, axis in ("row", "y"), ("column", "x"):
            whole = piles.all_of(context, ["self", line], piles.within(context, group.piles, here))
            every = {getattr(context.sites[at], axis) for at in group.piles}
            is_each_once = sorted(getattr(site, axis) for site in sites) == sorted(every)
            if is_each_once and isinstance(text, Message) and whole in walk(text):
                grid = piles.all_of(context, group.piles, here)
                return swapped(text, whole, say(f"each-{line}-of", piles=grid))
        return None

    def _inner(self, spec: Quantity, here: Here, is_added: bool = False) -> Part:
        """In brackets, where its own parts could be taken for those of the amount around it."""
        spec = self._meant(spec)
        is_plain = isinstance(spec, AmountSpec) and spec.model_fields_set <= _PLAIN
        text = self.text(spec, here, is_added)
        return text if is_plain or isinstance(spec, int | str) else say("bracket", amount=text)

    def _mapping(self, spec: AmountSpec, here: Here, is_added: bool) -> Part:
        start = self._start(spec, here) if spec.of is None else self._inner(spec.of, here)
        text = self._worth(spec, start, here)
        if spec.minus is not None:
            text = say("less", amount=text, other=self._inner(spec.minus, here))
        for at, key in enumerate(spec.given("times", "divided_by", "modulo")):
            text = text if spec.minus is None and not at else say("bracket", amount=text)
            other = self._inner(getattr(spec, key), here)
            text = say(key.replace("_", "-"), amount=text, other=other)
        if spec.table is not None:
            text = _table(spec.table, text)
        for bound, key in (spec.at_least, "but-at-least"), (spec.at_most, "but-at-most"):
            text = text if bound is None else say(key, amount=text, other=self._inner(bound, here))
        if spec.when is None:
            return text
        test, other = self.condition(self.context, spec.when, here), self._inner(spec.else_, here)
        otherwise = say_if(spec.else_ != 0 or not is_added, "and-otherwise", amount=other)
        return say("amount-if", amount=text, condition=test, otherwise=otherwise)

    def _start(self, spec: AmountSpec, here: Here) -> Part:
        context = self.context
        if macro := spelt_out(context, "amount", spec.use):
            return self._inner(macro.amount or 0, here)
        if spec.use is not None:
            return use_text(context, "amount", spec.use, here, self.text) or 0
        for key in spec.given("greatest", "least"):
            return self._extreme(key, getattr(spec, key), here)
        for key in spec.given(*STARTS):
            where = getattr(spec, key)
            is_plural = key.endswith("_value") and not piles.is_one(context, where)
            key = f"the-{key.replace('_', '-')}{'s' * is_plural}-of-the-cards"
            if spec.in_ is not None:  # the keys that pick cards are those of the `each`
                return say(key, piles=piles.all_of(context, where, here))
            key = "the-number-of-each-card" if spec.size and spec.last is not None else key
            return self._only(spec, say(key, piles=self._place(spec, where, here)), here)
        return 1


def _table(table: list[int], key: Part) -> Message:
    """`1, 2 or 4, as the streak is 0 to 2, 3 or 4 and over`."""
    runs = [
        (value, [at for at, _ in same]) for value, same in groupby(enumerate(table), itemgetter(1))
    ]
    places = [say("to", first=at[0], last=at[-1]) if at[1:] else at[0] for _, at in runs[:-1]]
    keys = listed([*places, say("and-over", n=runs[-1][1][0])], "or")
    return say("by-table", values=listed((value for value, _ in runs), "or"), amount=key, keys=keys)
