"""Conditions in English."""

from __future__ import annotations

from kabale.kernel.errors import listing
from kabale.spec.compiler.context import Context
from kabale.spec.english import cards, piles
from kabale.spec.english.grammar import amount, amount_of
from kabale.spec.models.conditions import QUANTIFIERS, ConditionSpec

_ABOUT_SELF = {
    "size",
    "hidden",
    "top",
    "bottom",
    "holds",
    "only",
    "run",
    "in_place",
    "all",
    "any",
    "not_",
}


def condition(context: Context, spec: ConditionSpec, subject: str = "this pile") -> str:
    """A clause to follow "when". `subject` is what `self` is called."""
    for quantifier in spec.given(*QUANTIFIERS):
        return _quantified(context, spec, quantifier)
    return _clauses(context, spec, subject)


def _quantified(context: Context, spec: ConditionSpec, quantifier: str) -> str:
    over = getattr(spec, quantifier)
    if spec.count is not None:
        who = f"{amount(spec.count).replace('no', 'none')} of {piles.all_of(context, over)}"
    elif quantifier == "every":
        who = piles.each_of(context, over)
    else:
        who = piles.any_of(context, over)
    if spec.count is None and _is_about_self(spec, also={quantifier}):
        text = f"{who} {_predicate(context, spec)}"
    else:
        text = f"for {who}, {_clauses(context, spec, 'it')}"
    if quantifier != "none":
        return text
    first, _, rest = text.partition(" ")
    return f"no {rest}" if first in ("a", "an") else f"it is not true that {text}"


def _is_about_self(spec: ConditionSpec, also: set[str] | None = None) -> bool:
    inner = [*(spec.all or ()), *(spec.any or ()), *([spec.not_] if spec.not_ else ())]
    return spec.model_fields_set <= _ABOUT_SELF | (also or set()) and all(
        map(_is_about_self, inner)
    )


def _predicate(context: Context, spec: ConditionSpec) -> str:
    parts = _own_predicates(context, spec) + [_predicate(context, each) for each in spec.all or ()]
    if spec.any:
        parts.append("either " + ", or ".join(_predicate(context, each) for each in spec.any))
    if spec.not_:
        parts.append(_negated(_predicate(context, spec.not_), len(spec.not_.model_fields_set)))
    return listing(parts) or "is as it is"


def _negated(predicate: str, parts: int) -> str:
    verb, _, rest = predicate.partition(" ")
    opposite = {"is": "is not", "has": "does not have", "holds": "does not hold"}.get(verb)
    return f"{opposite} {rest}" if opposite and parts == 1 else f"is not one that {predicate}"


def _own_predicates(context: Context, spec: ConditionSpec, sizes: bool = True) -> list[str]:
    parts = []
    if sizes and spec.size is not None:
        parts.append("is empty" if spec.size == 0 else f"holds {amount_of(spec.size, 'card')}")
    if sizes and spec.hidden is not None:
        parts.append(f"has {amount_of(spec.hidden, 'face-down card')}")
    forms = {
        "top": "has {} on top",
        "bottom": "has {} at the bottom",
        "holds": "holds {}",
        "only": "holds cards of which each is {}",
    }
    for key in spec.given(*forms):
        parts.append(forms[key].format(cards.pattern(context, getattr(spec, key))))
    if spec.in_place is not None:
        parts.append(f"{'holds' if spec.in_place else 'does not hold'} a card that belongs there")
    if spec.run is not None:
        parts.append(f"runs {cards.card_rule(context, spec.run)}")
    return parts


def _clauses(context: Context, spec: ConditionSpec, subject: str) -> str:
    if _is_about_self(spec) and spec.model_fields_set:
        return f"{subject} {_predicate(context, spec)}"
    parts = []
    if spec.empty is not None:
        verb = "is" if piles.is_one(context, spec.empty) else "are"
        parts.append(f"{piles.all_of(context, spec.empty)} {verb} empty")
    if spec.filled is not None:
        parts.append(f"{piles.each_of(context, spec.filled)} holds a card")
    if spec.exists is not None:
        parts.append(f"there is {piles.any_of(context, spec.exists).replace('the pile', 'a pile')}")
    if spec.total is not None:
        for value, thing in (spec.size, "card"), (spec.hidden, "face-down card"):
            if value is not None:
                text = amount_of(value, thing)
                verb = "are" if text.endswith("s") else "is"
                parts.append(f"there {verb} {text} in {piles.all_of(context, spec.total)}")
    if own := _own_predicates(context, spec, sizes=spec.total is None):
        parts.append(f"{subject} {listing(own)}")
    if spec.card is not None:
        parts.append(
            f"the card is {cards.pattern(context, spec.card).removeprefix('a card that is ')}"
        )
    if spec.pass_ is not None:
        parts.append(f"the number of the pass is {amount(spec.pass_).removeprefix('exactly ')}")
    for name, value in (spec.counter or {}).items():
        parts.append(f"the counter '{name}' is {amount(value).replace('no', 'zero')}")
    if move := spec.can_play:
        source, target = (piles.any_of(context, side) for side in (move.from_, move.to))
        parts.append(f"a card can be played from {source} to {target}")
    parts += [condition(context, each, subject) for each in spec.all or ()]
    if spec.any:
        parts.append("either " + ", or ".join(condition(context, e, subject) for e in spec.any))
    if spec.not_:
        parts.append(_denied(context, spec.not_, subject))
    if call := context.plugged("condition", spec.test):
        parts.append(call.text)
    return listing(parts) or "nothing forbids it"


def _denied(context: Context, spec: ConditionSpec, subject: str) -> str:
    text = condition(context, spec, subject)
    if spec.model_fields_set == {"exists"}:
        return text.replace("there is a ", "there is no ", 1)
    if spec.model_fields_set == {"can_play"}:
        return text.replace("a card", "no card", 1)
    if spec.empty is not None and spec.model_fields_set == {"empty"}:
        return f"{piles.any_of(context, spec.empty)} holds a card"
    if spec.filled is not None and spec.model_fields_set == {"filled"}:
        return f"{piles.any_of(context, spec.filled)} is empty"
    return f"it is not true that {text}"
