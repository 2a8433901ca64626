"""Words that name piles."""

from __future__ import annotations

import re

from kabale.kernel.errors import quote, suggestion
from kabale.kernel.ir.operands import CHOSEN, SOURCE, TARGET
from kabale.spec.compiler.context import Context, Scope, Site
from kabale.spec.compiler.places import FAR_NEIGHBOURS, NEIGHBOURS, is_near, is_neighbour
from kabale.spec.compiler.roles import ROLES
from kabale.spec.core import Own, Piles
from kabale.spec.located import as_key, as_written
from kabale.spec.models.base import many
from kabale.spec.tips import tip_on_several

_OFFSETS = {"self": 0, "previous": -1, "next": 1}
_MOVE = {"source": SOURCE, "target": TARGET}
SPAN = "source..target"
NO_CHOICE = "chosen is for the when and then of an action that has choose"


def select(context: Context, words: str | list[str] | None, scope: Scope) -> tuple[int, ...]:
    """The piles that these words name, in order, each once."""
    piles = [pile for word in many(words) for pile in _select(context, word, scope)]
    context.spend(1 + len(piles) // 16)
    return tuple(dict.fromkeys(piles))


def select_fixed(context: Context, words: str | list[str] | None, scope: Scope) -> tuple[int, ...]:
    """As `select`, for a key whose piles cannot depend on the move."""
    return select(context, words, Scope(scope.pile, opening=scope.opening))


def piles_of(context: Context, piles: Piles, scope: Scope) -> tuple[int, ...]:
    """As `select`, for the piles of a core word."""
    if not isinstance(piles, Own):
        return select(context, piles, scope)
    if scope.pile is None:
        cause = f"{piles.key} asks about a pile; say which with every, some or none"
        context.fault(piles.spot, cause)
    return () if scope.pile is None else (scope.pile,)


def named(context: Context, word: str) -> list[int] | None:
    """The piles of a word that means the same wherever it stands; the author's names come first."""
    key = as_key(word)
    if word in context.index:
        return [context.index[word]]
    if key in ROLES and (piles := context.with_role(key)):
        return piles
    if key in context.groups:
        return context.groups[key].piles
    if word.startswith("group-") and (group := context.groups.get(key.removeprefix("group_"))):
        return group.piles
    first, _, last = word.partition("..")
    if first in context.index and last in context.index:
        start, end = context.index[first], context.index[last]
        return list(range(start, end + 1) if start <= end else range(start, end - 1, -1))
    return {"all": list(range(len(context.sites))), "none": []}.get(word)


def offset(word: str) -> int | None:
    """How many piles on from `self` a word such as `next` or `self+3` is, if it is one."""
    match = re.fullmatch(r"self([+-][0-9]{1,3})", word)
    return int(match[1]) if match else _OFFSETS.get(word)


def offsets(word: str) -> range | None:
    """The offsets of a range such as `self..self+3`, in its order, if the word is one."""
    first, _, last = word.partition("..")
    start, end = offset(first), offset(last)
    if start is None or end is None:
        return None
    return range(start, end + 1) if start <= end else range(start, end - 1, -1)


def _select(context: Context, word: str, scope: Scope) -> list[int]:
    if word == "stock" and scope.opening and context.stock is None:
        return [len(context.sites)]
    if (piles := named(context, word)) is not None:
        return piles
    if word in _MOVE:
        if not scope.move:
            context.fault(word, f"there is no move here for {quote(word)} to refer to")
        return [_MOVE[word]] if scope.move else []
    if word == "chosen":
        if not scope.choosing:
            context.fault(word, NO_CHOICE)
        return [CHOSEN] if scope.choosing else []
    if word == SPAN:
        if scope.span is None:
            context.fault(word, f"{quote(word)} is for the when and then of a way of taking cards")
        context.uses_span = True
        return list(scope.span or ())
    twin = named(context, word.removeprefix("own-")) if word.startswith("own-") else None
    if twin is None and word not in NEIGHBOURS and offset(word) is None and not offsets(word):
        known = [*context.groups, *_OFFSETS, *NEIGHBOURS, *_MOVE, SPAN, "all", *context.index]
        known += ["chosen"] * scope.choosing
        hint = tip_on_several(word) or suggestion(word, known)
        context.fault(word, f"there is no pile or group {quote(as_written(word))}{hint}")
        return []
    if (
        word == "self"
        and scope.pile is not None
        and (scope.opening or scope.pile < len(context.sites))
    ):
        return [scope.pile]
    if mover := next((name for name, pile in _MOVE.items() if pile == scope.pile), None):
        home = "when" if mover == "target" else "unit's when"
        cause = (
            f"{quote(word)} cannot start from the {mover}, which differs from move to move; "
            f"ask this in the {home} of the {mover}'s own group, where {quote(word)} starts from it"
        )
        context.fault(word, cause)
        return []
    if scope.pile is None or not 0 <= scope.pile < len(context.sites):
        context.fault(word, f"{quote(word)} needs a pile to start from; name the piles here")
        return []
    site = context.sites[scope.pile]
    return _around(context, word, site) if twin is None else twin[site.number : site.number + 1]


def _around(context: Context, word: str, site: Site) -> list[int]:
    piles = site.group.piles
    step = offset(word)
    if steps := (offsets(word) if step is None else [step]):
        context.spend(len(steps) // 16)
        return [piles[site.number + on] for on in steps if 0 <= site.number + on < len(piles)]
    if word in FAR_NEIGHBOURS or site.number not in site.group.near:
        context.spend(len(piles) // 16)
        site.group.near[site.number] = [
            pile for pile in piles if is_near(site.place, context.sites[pile].place)
        ]
    if word in ("over", "under") and not site.place.layer:
        context.fault(word, f"{quote(word)} is for a group with layers; try above or below")
    return [
        pile
        for pile in (piles if word in FAR_NEIGHBOURS else site.group.near[site.number])
        if (other := context.sites[pile]) is not site
        and is_neighbour(word, site.place, other.place)
    ]
