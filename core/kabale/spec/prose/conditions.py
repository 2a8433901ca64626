"""Clauses for conditions. Each is made with its denial, so `not` just swaps the two."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kabale.kernel.messages import Message, Part, listed, say, say_if, walk
from kabale.kernel.naming import value_name
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.counters import counter_rules, counter_title
from kabale.spec.models.base import Between, PluginUse, Range, many
from kabale.spec.models.cards import Pattern
from kabale.spec.models.conditions import (
    COMPARISONS,
    OF_A_PILE,
    QUANTIFIERS,
    ConditionSpec,
    Quantity,
)
from kabale.spec.prose import cards, piles
from kabale.spec.prose.amounts import Amounts
from kabale.spec.prose.card_rules import (
    card_rule,
)
from kabale.spec.prose.definitions import spelt_out, use_text
from kabale.spec.prose.grammar import (
    CARD,
    a,
    all_joined,
    amount_of,
    counted,
    figure,
    is_singular,
    such,
)
from kabale.spec.prose.piles import ANYWHERE, Here, Selection
from kabale.spec.prose.rows import win_by_rows

_OF_A_PILE = set(OF_A_PILE)
_EDGES = ("left", "right", "previous", "next")
_LOGIC = {"all", "any", "not_"}
_HIDDEN_CARD = such(say("face-down-adjective"), CARD)
_ENDS_IN_A_FIGURE = ("is", "adds-up-to", "cards-add-up-to")


class Clause(NamedTuple):
    """A clause, or just its verb phrase, as it is affirmed and as it is denied."""

    yes: Message
    no: Message

    def denied(self) -> Clause:
        return Clause(self.no, self.yes)

    def about(self, subject: Message) -> Clause:
        return Clause(_clause(subject, self.yes), _clause(subject, self.no))


def _both(key: str, **args: Part | None) -> Clause:
    return Clause(say(key, **args), say(f"{key}.not", **args))


def _clause(subject: Message, verb: Message) -> Message:
    return say("clause", subject=subject, verb=verb)


ALWAYS = _both("always")
_EMPTY = _both("is-empty")
_BELONGS = say("a-card-that-belongs-there")


def condition(context: Context, spec: ConditionSpec, here: Here = ANYWHERE) -> Message:
    """A clause to follow "when" or "if"."""
    return _whole(context, spec, here).yes


def win_text(context: Context, here: Here = ANYWHERE) -> Message:
    """A clause to follow "you win when"."""
    if context.spec.win is not None:
        return condition(context, context.spec.win, here)
    homes = context.with_role("foundations") + context.with_role("aside")
    return say("every-card-is-on", piles=piles.any_of(context, homes, here))


def quantity(
    context: Context, spec: Quantity, here: Here = ANYWHERE, is_added: bool = False
) -> Part:
    """An amount, as a noun phrase."""
    return Amounts(context, condition, predicate).text(spec, here, is_added)


def word_text(
    context: Context, kind: str, use: PluginUse | None, here: Here = ANYWHERE
) -> Message | None:
    """What a definition or a plugin's word says for itself."""
    return use_text(context, kind, use, here, partial(quantity, context))


def predicate(context: Context, spec: ConditionSpec, here: Here) -> Message | None:
    """`is empty`, if the condition asks about `self` alone."""
    return _predicate(context, spec, here).yes if _is_about_self(spec) else None


def _whole(context: Context, spec: ConditionSpec, here: Here) -> Clause:
    for quantifier in spec.given(*QUANTIFIERS):
        return _quantified(context, spec, quantifier, here)
    if _is_about_self(spec):
        return _predicate(context, spec, here).about(here.name)
    own = list(_own(context, spec, here))
    mine = [_every(own, "verbs").about(here.name)] if own else []
    return _every([*mine, *_clauses(context, spec, here)], "clauses")


def _every(clauses: Sequence[Clause], kind: str) -> Clause:
    """`kind` says whether they are whole clauses, or verb phrases that share a subject."""
    if len(clauses) < 2:
        return clauses[0] if clauses else ALWAYS
    yes, no = all_joined(c.yes for c in clauses), all_joined((c.no for c in clauses), "or")
    return Clause(say(f"{kind}.all", items=yes), say(f"{kind}.either", items=no))


def _either(clauses: Sequence[Clause], kind: str) -> Clause:
    """Choices that differ only in a last figure are one clause: `add up to 10, 20 or 30`."""
    figures = [n for clause in clauses if isinstance(n := clause.yes.get("value"), int)]
    stems = {(c.yes.key, c.yes.get("subject")) for c in clauses}
    if len(figures) == len(clauses) > len(stems) == 1 and clauses[0].yes.key in _ENDS_IN_A_FIGURE:
        key, subject = stems.pop()
        return _both(key, subject=subject, value=listed(figures, "or"))
    return _every([clause.denied() for clause in clauses], kind).denied()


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


def _quantified(context: Context, spec: ConditionSpec, quantifier: str, here: Here) -> Clause:
    if rows := win_by_rows(context, spec):
        return _both("it-is-so", clause=rows)
    over = getattr(spec, quantifier)
    inner = piles.within(context, over, here)
    if _is_about_self(spec, but=(quantifier, "count")):
        body = _predicate(context, spec, inner)
    else:
        rest = _every(list(_clauses(context, spec, inner)), "clauses")
        body = Clause(*(say("is-such-that", clause=each) for each in rest))
        if own := list(_own(context, spec, inner)):
            mine = _every(own, "verbs")
            both = say("while", verb=mine.yes, clause=rest.yes)
            body = Clause(both, _every([mine, body], "verbs").no)
    if spec.count is not None:
        among = piles.all_of(context, over, here)
        who = say("so-many-among", count=amount_of(spec.count, ""), piles=among)
        if spec.count == 0:
            who = piles.none_of(context, over, here)
        elif not is_singular(spec.count):
            who = say("each-of", noun=piles.PILE, piles=who)
        number = say("number-of-piles-that", piles=among, such=body.yes)
        return Clause(_clause(who, body.yes), _is(number, figure(spec.count)).no)
    if quantifier == "every":
        return _each(context, over, body, here)
    nothing = _each(context, over, body.denied(), here)
    if not piles.is_one(context, over):
        nothing = Clause(_clause(piles.none_of(context, over, here), body.yes), nothing.no)
    return nothing if quantifier == "none" else nothing.denied()


def _each(context: Context, over: Selection, body: Clause, here: Here) -> Clause:
    """Every one of the piles is so, which is also true if there is none."""
    who = piles.subject(context, over, here)
    who = say("if-any", noun=who) if piles.may_be_missing(context, over) else who
    return Clause(_clause(who, body.yes), _clause(piles.some_of(context, over, here), body.no))


def _predicate(context: Context, spec: ConditionSpec, here: Here) -> Clause:
    parts = [*_own(context, spec, here), *(_predicate(context, c, here) for c in spec.all or ())]
    if spec.not_:
        parts.append(_predicate(context, spec.not_, here).denied())
    if spec.any:
        parts.append(_either([_predicate(context, each, here) for each in spec.any], "verbs"))
    return _every(parts, "verbs")


def _holds(thing: Message) -> Clause:
    return _both("holds", cards=thing)


def _seen(context: Context, card: Pattern, here: Here) -> Message:
    if cards.is_shown_mark(context, card):  # or the words would fit a face-down card too
        return say(
            "remarked", noun=say("a-face-up-card"), remark=cards.quality(context, card, here)
        )
    return say("a-face-up-card") if card == "any" else cards.pattern(context, card, here)


def _is_any(size: Range) -> bool:
    return isinstance(size, Between) and (size.min, size.max) == (1, None)


def _size(size: Range) -> Clause:
    if size == 0:
        return _EMPTY
    if _is_any(size):
        return _EMPTY.denied()
    clause = _holds(amount_of(size, CARD))
    if isinstance(size, Between) and size.max and not size.min:
        return Clause(clause.yes, _holds(say("more-than", things=counted(size.max, CARD))).yes)
    return clause


def _own(context: Context, spec: ConditionSpec, here: Here) -> Iterator[Clause]:
    """What the condition asks of `self`."""
    if _is_edge(spec):
        is_neighbour = piles.may_be_missing(context, str(spec.exists))
        yield _both(f"is-with-no-{spec.exists}").denied() if is_neighbour else _both("exists")
    if spec.filled == "self":
        yield _EMPTY.denied()
    if spec.empty == "self":
        yield _EMPTY
    if spec.total is None:
        yield from _own_amounts(spec, here)
    if run := spec.top_run:
        yield _both(
            "has-on-top-a-run",
            size=None if run.size is None else say("of-size", cards=amount_of(run.size, CARD)),
            rule=card_rule(context, run),
            lead=say_if(run.lead != "any", "led-by", card=cards.pattern(context, run.lead, here)),
        )
    for end in spec.given("top", "bottom"):
        card = _seen(context, getattr(spec, end), here)
        is_long = any(each.key == "that-is" for each in walk(card))
        if getattr(spec, end) == "any":
            yield Clause(say(f"has-at-{end}", card=card), say(f"has-at-{end}.nothing"))
        elif here.pile in here.singles:
            yield _holds(card)
        else:
            yield _both(f"has-at-{end}{'-long' * is_long}", card=card)
    if spec.holds is not None:
        yield _holds(_seen(context, spec.holds, here))
    if spec.only is not None:
        yield _both("holds-cards-of-which-each-is", quality=cards.quality(context, spec.only, here))
    if spec.in_place is not None:
        is_single = here.pile in here.singles
        placed = _holds(_BELONGS) if is_single else _both("has-at-bottom-long", card=_BELONGS)
        yield placed if spec.in_place else placed.denied()
    if spec.run is not None:
        yield _both("is-built-throughout", rule=card_rule(context, spec.run))


def _chosen(count: Range) -> Message:
    return a(CARD) if _is_any(count) else amount_of(count, CARD)


def _own_amounts(spec: ConditionSpec, here: Here) -> Iterator[Clause]:
    if spec.size is not None:
        yield _size(spec.size)
    if spec.hidden == 0:
        yield _both("has", cards=a(_HIDDEN_CARD)).denied()
    elif spec.hidden is not None:
        yield _both("has", cards=amount_of(spec.hidden, _HIDDEN_CARD))
    if spec.chosen == 0:
        yield _both("has-chosen", cards=a(CARD)).denied()
    elif spec.chosen is not None:
        is_one = spec.chosen == 1 and here.pile in here.singles
        yield _both("is-chosen") if is_one else _both("has-chosen", cards=_chosen(spec.chosen))
    if spec.value is not None:
        yield _both("adds-up-to", value=figure(spec.value))
    if spec.top_value is not None:
        yield _both("has-a-top-card-that-counts", value=figure(spec.top_value))


def _clauses(context: Context, spec: ConditionSpec, here: Here) -> Iterator[Clause]:
    """What the condition asks of anything but `self`."""
    if spec.empty is not None and spec.empty != "self":
        clause = _each(context, spec.empty, _EMPTY, here)
        several = say("are-empty", piles=piles.all_of(context, spec.empty, here))
        yield clause if piles.is_one(context, spec.empty) else Clause(several, clause.no)
    if spec.filled is not None and spec.filled != "self":
        first, *more = piles.phrases(context, spec.filled, "the-many", here)
        is_mixed = more and not first.key.startswith(("pile-numbered", "piles-numbered"))
        for over in many(spec.filled) if is_mixed else [spec.filled]:
            yield _each(context, over, _EMPTY.denied(), here)
    if spec.exists is not None and not _is_edge(spec):
        clause = _both("there-is", pile=piles.any_of(context, spec.exists, here))
        none = say("there-is", pile=piles.none_of(context, spec.exists, here))
        yield clause if piles.is_one(context, spec.exists) else Clause(clause.yes, none)
    if spec.total is not None:
        yield from _totals(context, spec, spec.total, here)
    if spec.card is not None:
        yield _is(say("the-card-played"), cards.quality(context, spec.card, here))
    if spec.pass_ is not None:
        yield _on_pass(spec.pass_)
    for name, value in (spec.counter or {}).items():
        yield _counts(context, name, value)
    for key in spec.given(*COMPARISONS):
        left, right = (quantity(context, q, here) for q in (spec.amount or 0, getattr(spec, key)))
        yield _is(left, right if key == "equals" else say(key.replace("_", "-"), things=right))
    if move := spec.can_play:
        source, target = (piles.any_of(context, side, here) for side in (move.from_, move.to))
        yield _both("a-card-can-be-played", source=source, target=target)
    if (macro := spelt_out(context, "condition", spec.test)) and macro.condition:
        yield _whole(context, macro.condition, here)
    elif text := word_text(context, "condition", spec.test, here):
        yield _both("it-is-so", clause=text)
    yield from (_whole(context, each, here) for each in spec.all or ())
    if spec.not_:
        yield _whole(context, spec.not_, here).denied()
    if spec.any is not None:
        yield _either([_whole(context, each, here) for each in spec.any], "clauses")


def _totals(context: Context, spec: ConditionSpec, over: Selection, here: Here) -> Iterator[Clause]:
    who = piles.all_of(context, over, here)
    for value, thing in (spec.size, CARD), (spec.hidden, _HIDDEN_CARD):
        if value is None:
            continue
        if thing is CARD and _is_any(value):
            yield _each(context, over, _EMPTY, here).denied()
        elif piles.is_one(context, over):
            yield _holds(amount_of(value, thing)).about(who)
        else:
            yield _both("hold-in-all", piles=who, cards=amount_of(value, thing))
    if spec.chosen is not None:
        yield _both("you-choose-from", cards=_chosen(spec.chosen), piles=who)
    for key in spec.given("value", "top_value"):
        which = say("the-face-up-cards-of" if key == "value" else "the-top-cards-of", piles=who)
        yield _both("cards-add-up-to", subject=which, value=figure(getattr(spec, key)))


def _on_pass(value: Range) -> Clause:
    first, last = (value, value) if isinstance(value, int) else (max(value.min, 1), value.max)
    if last is None:
        return _both("on-pass-or-later", n=first)
    if first >= last:
        return _both("on-pass", n=last)
    return _both("on-an-early-pass" if first == 1 else "on-passes", first=first, last=last)


def _counts(context: Context, name: str, value: Range | str) -> Clause:
    subject, lowest = counter_title(context, name), counter_rules(context, name).least
    if not isinstance(value, Between):
        return _is(subject, value_name(value) if isinstance(value, str) else value)
    least = value.min if value.given("min") else min(lowest, 0)
    if value.max is None:  # `less than 1` reads better than `not at least 1`
        below = _is(subject, say("less-than", things=least))
        return Clause(_is(subject, say("at-least", things=least)).yes, below.yes)
    if least <= min(lowest, 0):
        return _is(subject, say("at-most", things=value.max))
    return _is(subject, say("from-to", first=least, last=value.max))


def _is(subject: Part, value: Part) -> Clause:
    return _both("is", subject=subject, value=value)
