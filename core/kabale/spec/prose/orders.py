"""The order for each verb of a step."""

from __future__ import annotations

from functools import singledispatch

from kabale.kernel.messages import Message, listed, say, say_if, walk
from kabale.kernel.naming import mark_name
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.counters import counter_title
from kabale.spec.compiler.selection import named
from kabale.spec.models import steps as specs
from kabale.spec.models.base import many
from kabale.spec.models.conditions import STARTS, AmountSpec, ConditionSpec, Quantity
from kabale.spec.models.steps import Faces
from kabale.spec.prose import cards, piles
from kabale.spec.prose.conditions import condition, predicate, quantity, word_text
from kabale.spec.prose.grammar import (
    CARD,
    aside,
    counted,
    is_compound,
    joined,
    new_sentence,
    number,
    run_on,
)
from kabale.spec.prose.piles import Here, Selection

NOTHING = say("do-nothing")

_LAST_FILLED = ("self", "next")
_Dealing = specs.DealStep | specs.FillStep


def faces(face: Faces, each: bool = False) -> Message:
    """How dealt cards lie; `each` is for a deal to several piles."""
    if isinstance(face, list):
        ways = [faces(one) for one in face]
        return faces(face[0], each) if len(set(ways)) == 1 else say("in-turn", ways=listed(ways))
    if face in ("alternate", "up", "down", 0):
        return say(f"faces-{face or 'down'}")
    shown = top_cards(face if isinstance(face, int) else 1)
    return say("with-only-cards-face-up", cards=shown, each=say_if(each, "of-each"))


def top_cards(count: int | str, end: str = "top") -> Message:
    return say(f"the-{end}-cards", n=count)


def at_its_turn(context: Context, which: Selection, here: Here) -> Here:
    """Where the other keys of a step stand, in which `self` is the pile whose turn it is."""
    return piles.within(context, which, here, "that")


def _visited(
    context: Context, which: Selection, where: ConditionSpec | None, here: Here
) -> tuple[Message, Message | None]:
    """The piles that a step visits, and a proviso to end the order with."""
    who = piles.each_of(context, which, here)
    if where is None:
        return who, None
    inner = piles.within(context, which, here)
    test = condition(context, where, inner)
    if (
        where.model_fields_set == {"filled", "empty"}
        and (where.filled, where.empty) == _LAST_FILLED
        and _is_backwards(context, which)
    ):
        forwards = piles.each_of(context, sorted(named(context, str(which)) or ()), here)
        return say("that-holds-a-card-and-is-not-followed-by-one", piles=forwards), None
    if piles.is_one(context, which):
        return who, say("but-only", terms=say("if-clause", condition=test))
    if len(many(which)) == 1 and (such := predicate(context, where, inner)):
        return say("piles-that", noun=who, verb=such), None
    own = test.get("subject")
    is_simple = not is_compound(test) and all(each.key != "it" for each in walk(test))
    if len(many(which)) == 1 and is_simple and getattr(own, "key", "") == "its-own-pile":
        assert isinstance(own, Message)
        own = Message("its-own-pile.whose", own.args, own.piles)
        return say("piles-whose", piles=who, own=own, verb=test.get("verb")), None
    return who, say("but-only-if-when-its-turn-comes", condition=test)


def _is_backwards(context: Context, which: Selection) -> bool:
    found = named(context, which) if isinstance(which, str) else None
    return bool(found and found == sorted(found, reverse=True))


def _amounts(counts: specs.Counts) -> Message:
    if not isinstance(counts, list) or len(set(counts)) == 1:
        return counted(number(many(counts)[0]), CARD)
    return say("cards-respectively", numbers=listed(counts))


def letters_of(spec: specs.StepSpec, context: Context, here: Here) -> Message | None:
    """`, where N is the number of cards in the waste`, for each amount that stands for a number."""
    meanings = []
    for key in spec.given("deal", "fill", "count", "keep", "size", "times"):
        value = getattr(spec, key)
        is_row = key in ("deal", "fill") and isinstance(value, list)
        if not (isinstance(value, int) or is_row or value == "all"):
            visited = getattr(spec, "gather", None) or getattr(spec, "in_", None)
            amount = quantity(
                context, value, at_its_turn(context, visited, here) if visited else here
            )
            meanings.append(say("letter-is", letter="M" if key == "keep" else "N", amount=amount))
    return say_if(meanings, "where-letters", meanings=joined(meanings))


def _also(phrase: Message | None) -> Message | None:
    """One more thing about how it is done."""
    return phrase and say("comma", text=phrase)


@singledispatch
def order_of(spec: specs.StepSpec, context: Context, here: Here) -> Message:
    raise NotImplementedError(type(spec))


@order_of.register
def _deal(spec: specs.DealStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.to, spec.where, here)
    what = say("all-the-cards") if spec.deal == "all" else _amounts(spec.deal)
    if spec.where is None and (spec.deal == "all" or isinstance(spec.deal, list)):
        who = piles.all_of(context, spec.to, here)
    pace = say_if(spec.deal != spec.packet and not piles.is_one(context, spec.to), "row-by-row")
    if spec.packet > 1 and spec.packet == spec.deal:
        what = say("a-packet-of", cards=what)
    elif spec.packet > 1:
        pace = say("so-many-at-a-time", n=spec.packet)
    order = say("deal-from-to", cards=what, source=_source(context, spec, here), piles=who)
    return run_on(order, _also(pace), *_manner(context, spec, here, proviso))


@order_of.register
def _fill(spec: specs.FillStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.to, spec.where, here)
    source = _source(context, spec, here)
    if spec.fill != 1:
        order = say("bring-up-to", piles=who, cards=_amounts(spec.fill), source=source)
    elif spec.where is None and not piles.is_one(context, spec.to):
        who = say("piles-that", noun=piles.subject(context, spec.to, here), verb=say("is-empty"))
        order = say("deal-from-to", cards=say("a", noun=CARD), source=source, piles=who)
    else:
        key = f"deal-a-card-to-it-if-it-is-empty{'.too' * bool(spec.where and not proviso)}"
        order = say(key, source=source, piles=who)
    return run_on(order, *_manner(context, spec, here, proviso))


def _source(context: Context, spec: _Dealing, here: Here) -> Message:
    inner = at_its_turn(context, spec.to, here)
    first, *others = [piles.all_of(context, word, inner) for word in many(spec.from_) or ["none"]]
    if others[2:]:
        first = say("the-first-to-have-one", piles=piles.all_of(context, spec.from_, inner))
    elif others:
        first = say("remarked", noun=first, remark=aside(say("failing-that", piles=tuple(others))))
    return say("the-bottom-of", pile=first) if spec.take == "bottom" else first


def _manner(
    context: Context, spec: _Dealing, here: Here, proviso: Message | None
) -> list[Message | None]:
    inner, is_several = at_its_turn(context, spec.to, here), not piles.is_one(context, spec.to)
    parts = [
        None if spec.face is None else _also(faces(spec.face, is_several)),
        _also(say_if(spec.under, "putting-each-card-underneath")),
    ]
    if spec.cards is not None:
        card = cards.pattern(context, spec.cards, inner)
        is_long = len(many(spec.from_)) > 3
        search = say(f"searching-each-time-for{'.order' * is_long}", card=card)
        parts.append(new_sentence(search) if is_long else _also(search))
    parts.append(proviso)
    if divert := spec.divert:
        card = cards.pattern(context, divert.cards, inner)
        sequel = say("another-is-dealt-in-its-place" if divert.replace else "it-is-not-replaced")
        home = piles.any_of(context, divert.to, inner)
        parts.append(say("what-fits-goes-there-instead", card=card, piles=home, sequel=sequel))
    return parts


@order_of.register
def _gather(spec: specs.GatherStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.gather, spec.where, here)
    inner = at_its_turn(context, spec.gather, here)
    is_single, most = piles.are_single(context, spec.gather, here), None
    if spec.cards is not None:
        which = cards.pattern(context, spec.cards, inner, "every")
        key = f"cards-from{'.either-face' * piles.may_hide(context, spec.gather, here)}"
        what = say(key, cards=which, pile=who)
        most = say_if(spec.count, f"up-to-cards-from-the-{spec.take}", n=number(spec.count))
    elif spec.count:
        what = say("cards-of", cards=top_cards(number(spec.count), spec.take), pile=who)
    elif is_single:
        what = say("card-in", pile=who)
    else:
        what = say("cards-of", cards=say("all-the-cards"), pile=who)
    key = "move-under" if spec.under else "move-to-the-top" if spec.to == spec.gather else "move-to"
    is_plain = is_single or spec.count == 1 or here.shuffled or (spec.cards and spec.take == "top")
    is_plain = is_plain or (spec.gather == "chosen" and spec.take == "top")
    manner = (
        most,
        say_if(not is_plain, f"one-by-one-from-the-{spec.take}"),
        say_if(spec.face, f"faces-{spec.face}"),
        say_if(spec.keep, "leaving-behind", cards=counted(number(spec.keep, "M"), CARD)),
    )
    order = say(key, cards=what, pile=piles.any_of(context, spec.to, inner))
    return run_on(order, *map(_also, manner), proviso)


@order_of.register
def _play(spec: specs.PlayStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.play, spec.where, here)
    inner = at_its_turn(context, spec.play, here)
    quality = cards.quality(context, spec.cards, inner)
    order = say(
        "play-if-it-fits",
        cards=say("cards-of", cards=top_cards(number(spec.size)), pile=who),
        piles=piles.any_of(context, spec.to, inner),
        n=number(spec.size),
        also=say_if(spec.cards != "any", "and-the-first-is", n=number(spec.size), quality=quality),
    )
    return run_on(order, say("in-order-and-stop-at-the-first") if spec.first else proviso)


@order_of.register
def _sink(spec: specs.SinkStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.in_, spec.where, here)
    which = cards.pattern(context, spec.sink, at_its_turn(context, spec.in_, here), "every")
    key = f"move-to-the-bottom{'' if piles.is_one(context, spec.in_) else '.of-each'}"
    return run_on(say(key, cards=which, piles=who), proviso)


@order_of.register
def _rotate(spec: specs.RotateStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.rotate, spec.where, here)
    return run_on(say(f"move-the-{spec.take}-card-to-the-other-end", piles=who), proviso)


@order_of.register
def _turn(spec: specs.TurnStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.in_, spec.where, here)
    what = say("every", noun=CARD) if spec.count == "all" else top_cards(number(spec.count))
    return run_on(say(f"turn-face-{spec.turn}", cards=what, piles=who), proviso)


@order_of.register
def _mark(spec: specs.MarkStep | specs.UnmarkStep, context: Context, here: Here) -> Message:
    who, proviso = _visited(context, spec.in_, spec.where, here)
    what = cards.pattern(
        context, spec.cards or "any", at_its_turn(context, spec.in_, here), "every"
    )
    if spec.reach == "all" and spec.cards == getattr(spec, "unmark", "any"):
        what = say("every", noun=CARD)
    elif spec.reach != "all":
        top = top_cards(number(spec.reach))
        what = top if spec.cards is None else say("cards-among", cards=what, among=top)
    if isinstance(spec, specs.MarkStep):
        order = say("set-mark", mark=mark_name(spec.mark), cards=what, piles=who)
    elif any(mark.name == spec.unmark for mark in context.deck.marks):
        order = say("clear-mark", mark=mark_name(spec.unmark), cards=what, piles=who)
    else:
        order = say("clear-mark.all", cards=what, piles=who)
    return run_on(order, proviso)


@order_of.register
def _shuffle(spec: specs.ShuffleStep, context: Context, here: Here) -> Message:
    return say("shuffle", piles=piles.each_of(context, spec.shuffle, here))


@order_of.register
def _close_up(spec: specs.CloseUpStep, context: Context, here: Here) -> Message:
    where, first = (
        piles.all_of(context, spec.close_up, here),
        piles.first_of(context, spec.close_up),
    )
    return say("close-the-gaps-by-sliding-the-cards", piles=where, first=first)


@order_of.register
def _base(spec: specs.BaseStep, context: Context, here: Here) -> Message:
    return say("take-as-the-base-rank", card=piles.top_of(context, spec.base, here))


@order_of.register
def _set(spec: specs.SetStep, context: Context, here: Here) -> Message:
    return _together([_setting(context, name, value, here) for name, value in spec.set.items()])


def _setting(context: Context, name: str, value: Quantity, here: Here) -> Message:
    counter = counter_title(context, name)
    if (
        isinstance(value, AmountSpec)
        and value.model_fields_set == {"of", "times"}
        and isinstance(value.times, int)
        and quantity(context, value.of or 0, here) == counter
    ):
        return say("multiply-by", counter=counter, n=value.times)
    return say("set-to", counter=counter, amount=quantity(context, value, here))


@order_of.register
def _add(spec: specs.AddStep, context: Context, here: Here) -> Message:
    return _together([_addition(context, name, value, here) for name, value in spec.add.items()])


def _together(orders: list[Message]) -> Message:
    whole = joined(orders) or NOTHING
    return say("block.together", orders=whole, apart=tuple(orders)) if orders[1:] else whole


def _addition(context: Context, name: str, value: Quantity, here: Here) -> Message:
    counter = counter_title(context, name)
    if isinstance(value, int):
        return say("take-from" if value < 0 else "add-to", n=abs(value), counter=counter)
    if (
        isinstance(value, AmountSpec)
        and value.model_fields_set == {"of", "times"}
        and value.times == -1
    ):
        return say("lower-by", counter=counter, amount=quantity(context, value.of or 0, here))
    changes = isinstance(value, AmountSpec) and value.model_fields_set - {*STARTS}
    if isinstance(value, AmountSpec) and changes == {"minus", "at_most"} and value.at_most == 0:
        start = value.model_copy(update={"minus": None, "at_most": None})
        less, more = (quantity(context, each or 0, here) for each in (start, value.minus))
        return say("lower-by-however-much-exceeds", counter=counter, more=more, less=less)
    return say("raise-by", counter=counter, amount=quantity(context, value, here, is_added=True))


@order_of.register
def _do(spec: specs.DoStep, context: Context, here: Here) -> Message:
    return word_text(context, "effect", spec.do, here) or NOTHING
