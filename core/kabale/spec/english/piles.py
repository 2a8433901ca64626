"""Piles in English."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from kabale.kernel.errors import listing
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.roles import ROLES
from kabale.spec.compiler.selection import named, offset
from kabale.spec.english.grammar import article, number, plural
from kabale.spec.models.base import many

Selection = str | Sequence[str] | Sequence[int]

_ONE = {
    "self": "this pile",
    "source": "the pile that the move comes from",
    "target": "the pile that the move goes to",
    "previous": "the pile before it",
    "next": "the pile after it",
    "left": "the pile to its left",
    "right": "the pile to its right",
    "stock": "the pack",
}
_SEVERAL = {
    "above": "pile{} just above it",
    "below": "pile{} just below it",
    "touching": "pile{} next to it, diagonals included",
    "row": "other pile{} in its row",
    "column": "other pile{} in line above or below it",
    "others": "other pile{} of its kind",
    "all": "pile{}",
}


def noun(context: Context, pile: int) -> str:
    """What a player calls this kind of pile."""
    role = context.sites[pile].group.role
    if role == "tableau" and any(
        context.sites[p].group.spec.shape for p in context.with_role(role)
    ):
        return "tableau pile"
    return ROLES[role].noun


def any_of(context: Context, piles: Selection) -> str:
    """`a column or the waste`."""
    return listing(_phrases(context, piles, "any"), "or")


def all_of(context: Context, piles: Selection) -> str:
    """`the columns and the waste`."""
    return listing(_phrases(context, piles, "all"))


def each_of(context: Context, piles: Selection) -> str:
    """`each column and the waste`."""
    return listing(_phrases(context, piles, "each"))


def is_one(context: Context, piles: Selection) -> bool:
    text = _phrases(context, piles, "each")
    return len(text) == 1 and text == _phrases(context, piles, "any")


def names(context: Context, piles: Iterable[int], conjunction: str = "and") -> str:
    """`t1 to t4 and t7`."""
    order = list(piles)
    step = -1 if order == sorted(order, reverse=True) else 1
    parts: list[str] = []
    runs = groupby(enumerate(order), lambda p: (p[1] - step * p[0], context.sites[p[1]].prefix))
    for (_, prefix), run in runs:
        found = [context.sites[pile].name for _, pile in run]
        parts += [f"{found[0]} to {found[-1]}"] if len(found) > 2 and prefix else found
    return listing(parts, conjunction)


def _phrases(context: Context, selection: Selection, how: str) -> list[str]:
    phrases: list[str] = []
    found: list[int] = []
    for word in [*many(selection if isinstance(selection, str) else list(selection)), None]:
        piles = [word] if isinstance(word, int) else named(context, word) if word else None
        if piles is not None and word != "all":
            found += piles
            continue
        for _, same in groupby(dict.fromkeys(found), lambda pile: context.sites[pile].group.role):
            phrases.append(_fixed(context, list(same), how))
        found = []
        if word:
            phrases.append(_relative(context, str(word), how))
    return phrases or ["no pile"]


def _fixed(context: Context, piles: list[int], how: str) -> str:
    role = context.sites[piles[0]].group.role
    kind, is_all = noun(context, piles[0]), sorted(piles) == context.with_role(role)
    if len(piles) == 1:
        return f"the {kind.removesuffix(' pile')}" if is_all else context.sites[piles[0]].name
    if is_all and (how == "any" or piles == sorted(piles)):
        return _quantified(kind, plural(kind), how)
    start = {"any": "one of ", "all": "", "each": "each of "}[how]
    return start + names(context, piles)


def _relative(context: Context, word: str, how: str) -> str:
    if word in _SEVERAL:
        return _quantified(_SEVERAL[word].format(""), _SEVERAL[word].format("s"), how)
    if word in _ONE:
        return _ONE[word]
    if distance := offset(word):
        places = f"{number(abs(distance))} place{'s' * (abs(distance) > 1)}"
        return f"the pile {places} {'after' if distance > 0 else 'before'} it"
    twins = named(context, word.removeprefix("own-"))
    return f"its own {noun(context, twins[0])}" if twins else word


def _quantified(one: str, several: str, how: str) -> str:
    return {"any": article(one).replace("an other", "another"), "all": f"the {several}"}.get(
        how, f"each {one}"
    )
