"""Conditions in English. Each phrase is made with its denial, so `not` just swaps the two."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kabale.kernel.errors import listing
from kabale.spec.compiler.context import Context
from kabale.spec.english import cards, piles
from kabale.spec.english.amounts import amount_text, counter_text
from kabale.spec.english.grammar import (
    amount,
    amount_of,
    counted,
    figure,
    is_singular,
    joined,
    spaced,
)
from kabale.spec.english.macros import word_text
from kabale.spec.english.piles import ANYWHERE, Here, Selection
from kabale.spec.english.rows import win_by_rows
from kabale.spec.models.base import Between, Range, many
from kabale.spec.models.cards import Pattern
from kabale.spec.models.conditions import (
    COMPARISONS,
    OF_A_PILE,
    QUANTIFIERS,
    ConditionSpec,
    Quantity,
)

_OF_A_PILE = set(OF_A_PILE)
_SUMMED = {"value": "the face-up cards", "top_value": "the top cards"}
_EDGES = {
    "left": "at the left end of a row",
    "right": "at the right end of a row",
    "previous": "the first of its group",
    "next": "the last of its group",
}
_LOGIC = {"all", "any", "not_"}


class Claim(NamedTuple):
    """A clause, or just its verb phrase, as it is affirmed and as it is denied."""

    yes: str
    no: str

    def denied(self) -> Claim:
        return Claim(self.no, self.yes)

    def about(self, subject: str) -> Claim:
        return Claim(f"{subject} {self.yes}", f"{subject} {self.no}")


ALWAYS = Claim("nothing forbids it", "the impossible happens")
BELONGS = "a card that belongs there"
_EMPTY = Claim("is empty", "holds a card")


def condition(context: Context, spec: ConditionSpec, here: Here = ANYWHERE) -> str:
    """A clause to follow "when" or "if"."""
    return _claim(context, spec, here).yes


def win_text(context: Context, here: Here = ANYWHERE) -> str:
    """A clause to follow "you win when"."""
    if context.spec.win is not None:
        return condition(context, context.spec.win, here)
    homes = context.with_role("foundations") + context.with_role("aside")
    return f"every card is on {piles.any_of(context, homes, here)}"


def quantity(context: Context, spec: Quantity, here: Here = ANYWHERE) -> str:
    """An amount, as a noun phrase."""
    return amount_text(context, spec, here, condition)


def predicate(context: Context, spec: ConditionSpec, here: Here) -> str | None:
    """`is empty`, if the condition asks about `self` alone."""
    return _predicate(context, spec, here).yes if _is_about_self(spec) else None


def _claim(context: Context, spec: ConditionSpec, here: Here) -> Claim:
    for quantifier in spec.given(*QUANTIFIERS):
        return _quantified(context, spec, quantifier, here)
    if _is_about_self(spec):
        return _predicate(context, spec, here).about(here.name)
    own = list(_own(context, spec, here))
    mine = [_every(own).about(here.name)] if own else []
    return _every([*mine, *_clauses(context, spec, here)])


def _every(claims: Sequence[Claim]) -> Claim:
    if len(claims) < 2:
        return claims[0] if claims else ALWAYS
    return Claim(joined(c.yes for c in claims), "either " + joined((c.no for c in claims), "or"))


def _either(claims: Sequence[Claim]) -> Claim:
    """Choices that differ only in a last figure are one clause: `add up to 10, 20 or 30`."""
    stems = {Claim(*(text.rpartition(" ")[0] for text in claim)) for claim in claims}
    figures = [claim.yes.rpartition(" ")[2] for claim in claims]
    is_alike = len(claims) > len(stems) == 1 and all(map(str.isdigit, figures))
    if is_alike and (stem := stems.pop()).yes.endswith((" is", " up to")):
        return Claim(*(f"{text} {listing(figures, 'or')}" for text in stem))
    return _every([claim.denied() for claim in claims]).denied()


def _is_edge(spec: ConditionSpec) -> bool:
    return isinstance(spec.exists, str) and spec.exists in _EDGES


def _is_about_self(spec: ConditionSpec, but: Sequence[str] = ()) -> bool:
    inner = [*(spec.all or ()), *(spec.any or ()), *([spec.not_] if spec.not_ else ())]
    own = [key for key in ("empty", "filled") if getattr(spec, key) == "self"]
    own += ["exists"] * _is_edge(spec)
    keys = spec.model_fields_set.difference(but, own)
    return (
        keys <= _OF_A_PILE | _LOGIC
        and bool(keys & _OF_A_PILE or inner or own)
        and spec.any != []
        and all(map(_is_about_self, inner))
    )


def _quantified(context: Context, spec: ConditionSpec, quantifier: str, here: Here) -> Claim:
    if rows := win_by_rows(context, spec):
        return Claim(rows, f"it is not the case that {rows}")
    over = getattr(spec, quantifier)
    inner = piles.within(context, over, here)
    if _is_about_self(spec, but=(quantifier, "count")):
        body = _predicate(context, spec, inner)
    else:
        rest = _every(list(_clauses(context, spec, inner)))
        such = Claim(f"is such that {rest.yes}", f"is such that {rest.no}")
        body = such
        if own := list(_own(context, spec, inner)):
            mine = _every(own)
            body = Claim(f"{mine.yes} while {rest.yes}", _every([mine, such]).no)
    if spec.count is not None:
        among = piles.all_of(context, over, here)
        each = "" if is_singular(spec.count) or spec.count == 0 else "each of "
        text = f"{each}{amount(spec.count, 'none')} of {among} {body.yes}"
        denial = f"the number of {among} of which each {body.yes} is not {figure(spec.count)}"
        return Claim(text, denial)
    if quantifier == "every":
        return _each(context, over, body, here)
    nothing = _each(context, over, body.denied(), here)
    if not piles.is_one(context, over):
        nothing = Claim(f"{piles.none_of(context, over, here)} {body.yes}", nothing.no)
    return nothing if quantifier == "none" else nothing.denied()


def _each(context: Context, over: Selection, body: Claim, here: Here) -> Claim:
    """Every one of the piles is so, which is also true if there is none."""
    who = piles.subject(context, over, here) + ", if any," * piles.may_be_missing(context, over)
    return Claim(f"{who} {body.yes}", f"{piles.some_of(context, over, here)} {body.no}")


def _predicate(context: Context, spec: ConditionSpec, here: Here) -> Claim:
    parts = [*_own(context, spec, here), *(_predicate(context, c, here) for c in spec.all or ())]
    if spec.not_:
        parts.append(_predicate(context, spec.not_, here).denied())
    if spec.any:
        parts.append(_either([_predicate(context, each, here) for each in spec.any]))
    return _every(parts)


def _has(thing: str) -> Claim:
    return Claim(f"has {thing}", f"does not have {thing}")


def _holds(thing: str) -> Claim:
    return Claim(f"holds {thing}", f"does not hold {thing}")


def _seen(context: Context, card: Pattern, here: Here) -> str:
    return "a face-up card" if card == "any" else cards.pattern(context, card, here)


def _is_any(size: Range) -> bool:
    return isinstance(size, Between) and (size.min, size.max) == (1, None)


def _size(size: Range) -> Claim:
    if size == 0:
        return _EMPTY
    if _is_any(size):
        return _EMPTY.denied()
    if isinstance(size, Between) and size.max and not size.min:
        return Claim(
            f"holds {amount_of(size, 'card')}", f"holds more than {counted(size.max, 'card')}"
        )
    return _holds(amount_of(size, "card"))


def _own(context: Context, spec: ConditionSpec, here: Here) -> Iterator[Claim]:
    """What the condition asks of `self`."""
    if _is_edge(spec):
        edge = _EDGES[str(spec.exists)]
        is_neighbour = piles.may_be_missing(context, str(spec.exists))
        yield (
            Claim(f"is not {edge}", f"is {edge}")
            if is_neighbour
            else Claim("exists", "does not exist")
        )
    if spec.filled == "self":
        yield _EMPTY.denied()
    if spec.empty == "self":
        yield _EMPTY
    if spec.total is None and spec.size is not None:
        yield _size(spec.size)
    if spec.total is None and spec.hidden is not None:
        some = _has("a face-down card")
        yield some.denied() if spec.hidden == 0 else _has(amount_of(spec.hidden, "face-down card"))
    if spec.total is None and spec.value is not None:
        yield _has(f"face-up cards that add up to {figure(spec.value)}")
    if spec.total is None and spec.top_value is not None:
        yield _has(f"a top card that counts {figure(spec.top_value)}")
    if run := spec.top_run:
        length = "" if run.size is None else f" of {amount_of(run.size, 'card')}"
        lead = "" if run.lead == "any" else f" from {cards.pattern(context, run.lead, here)}"
        yield _has(f"on top a run{length} built {cards.card_rule(context, run)}{lead}")
    for key, place in ("top", "on top"), ("bottom", "at the bottom"):
        if (card := getattr(spec, key)) is not None:
            text = _seen(context, card, here)
            shown = _has(f"{place} {text}" if " that " in text else f"{text} {place}")
            if here.pile in here.singles and card != "any":
                shown = _holds(text)
            yield shown._replace(no=f"has no face-up card {place}") if card == "any" else shown
    if spec.holds is not None:
        yield _holds(_seen(context, spec.holds, here))
    if spec.only is not None:
        card = cards.quality(context, spec.only, here)
        yield Claim(
            f"holds cards of which each is {card}", f"is empty or has a card that is not {card}"
        )
    if spec.in_place is not None:
        placed = _holds(BELONGS) if here.pile in here.singles else _has(f"at the bottom {BELONGS}")
        yield placed if spec.in_place else placed.denied()
    if spec.run is not None:
        rule = cards.card_rule(context, spec.run)
        yield Claim(f"is built {rule} throughout", f"is not built {rule} throughout")


def _clauses(context: Context, spec: ConditionSpec, here: Here) -> Iterator[Claim]:
    """What the condition asks of anything but `self`."""
    if spec.empty is not None and spec.empty != "self":
        claim = _each(context, spec.empty, _EMPTY, here)
        several = f"{piles.all_of(context, spec.empty, here)} are empty"
        yield claim if piles.is_one(context, spec.empty) else Claim(several, claim.no)
    if spec.filled is not None and spec.filled != "self":
        is_mixed = piles.subject(context, spec.filled, here).startswith("each of the ")
        for over in many(spec.filled) if is_mixed else [spec.filled]:
            yield _each(context, over, _EMPTY.denied(), here)
    if spec.exists is not None and not _is_edge(spec):
        such = piles.any_of(context, spec.exists, here)
        lacking = re.sub(r"^(?:an?|the) ", "no ", such) if " or " not in such else such
        yield Claim(
            f"there is {such}",
            f"there is {lacking}" if lacking != such else f"{such} does not exist",
        )
    for value, thing in (spec.size, "card"), (spec.hidden, "face-down card"):
        if spec.total is not None and value is not None and thing == "card" and _is_any(value):
            yield _each(context, spec.total, _EMPTY, here).denied()
        elif spec.total is not None and value is not None:
            count, who = amount_of(value, thing), piles.all_of(context, spec.total, here)
            together = Claim(f"hold {count} in all", f"do not hold {count} in all")
            yield (_holds(count) if piles.is_one(context, spec.total) else together).about(who)
    for key in spec.given(*_SUMMED) if spec.total is not None else ():
        which = f"{_SUMMED[key]} of {piles.all_of(context, spec.total or [], here)}"
        sum_ = figure(getattr(spec, key))
        yield Claim(f"add up to {sum_}", f"do not add up to {sum_}").about(which)
    if spec.card is not None:
        yield _is("the card played", cards.quality(context, spec.card, here))
    if spec.pass_ is not None:
        yield _is("the number of the pass through the stock", figure(spec.pass_))
    for name, value in (spec.counter or {}).items():
        yield _counts(counter_text(context, name), value)
    for key in spec.given(*COMPARISONS):
        left, right = (
            quantity(context, each, here) for each in (spec.amount or 0, getattr(spec, key))
        )
        yield _is(left, spaced(key.replace("_", " ") * (key != "equals"), right))
    if move := spec.can_play:
        source, target = (piles.any_of(context, side, here) for side in (move.from_, move.to))
        way = f"card can be played from {source} to {target}"
        yield Claim(f"a {way}", f"no {way}")
    if text := word_text(context, "condition", spec.test, here):
        yield Claim(text, f"it is not the case that {text}")
    yield from (_claim(context, each, here) for each in spec.all or ())
    if spec.not_:
        yield _claim(context, spec.not_, here).denied()
    if spec.any is not None:
        yield _either([_claim(context, each, here) for each in spec.any])


def _counts(subject: str, value: Range) -> Claim:
    """`less than 1` reads better than `not at least 1`."""
    claim = _is(subject, figure(value))
    if isinstance(value, Between) and value.max is None:
        return claim._replace(no=f"{subject} is less than {value.min}")
    return claim


def _is(subject: str, value: str) -> Claim:
    return Claim(f"is {value}", f"is not {value}").about(subject)
