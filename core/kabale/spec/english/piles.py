"""Piles in English."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from kabale.kernel.errors import listing
from kabale.kernel.naming import plural
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.selection import SPAN, named, offset, offsets
from kabale.spec.english.grammar import alike, article, ordinal

Selection = str | Sequence[str] | Sequence[int]
How = Literal["any", "whichever", "all", "each", "some", "no"]


class Here(NamedTuple):
    """Where a phrase stands, which decides what some words are called."""

    pile: int | None = None  # a pile that `self` could be
    name: str = "this pile"  # what `self` is called
    singles: frozenset[int] = frozenset()  # the piles that never hold a second card
    hidden: frozenset[int] = frozenset()  # the piles that may hold a face-down card
    opening: bool = False  # the stock is still the pack
    shuffled: bool = False  # the cards that this step moves are shuffled next


ANYWHERE = Here()

_MOVE = {
    "source": "the pile played from",
    "target": "the receiving pile",
}
_BESIDE = {
    "previous": "the previous {}",
    "next": "the next {}",
    "left": "the {} to its left",
    "right": "the {} to its right",
}
_AROUND = {
    "above": "{} overlapping it from the row above",
    "below": "{} overlapping it from the row below",
    "touching": "{} next to it (diagonals included)",
    "row": "other {} in its row",
    "column": "other {} in line above or below it",
    "others": "other {} of its group",
}
_AMONG = {
    "any": "one of ",
    "whichever": "any of ",
    "all": "",
    "each": "each of ",
    "some": "at least one of ",
    "no": "none of ",
}
_LONE_CARDS = {"a tableau place": "a tableau card", "a reserve place": "a reserve card"}
_SHORT = {
    **dict.fromkeys(("tableau pile", "reserve pile", "waste pile", "side pile"), "pile"),
    **dict.fromkeys(("tableau place", "reserve place"), "place"),
    "free cell": "cell",
}


def noun(context: Context, pile: int | None) -> str:
    """What a player calls this kind of pile."""
    return "pile" if pile is None else context.sites[pile].noun


def short_noun(context: Context, pile: int | None) -> str:
    """The noun for a pile whose kind is already known: `pile` for `tableau pile`."""
    return _SHORT.get(kind := noun(context, pile), kind)


def kin(context: Context, pile: int) -> list[int]:
    """All the piles that share this one's noun."""
    return [at for at, site in enumerate(context.sites) if site.noun == context.sites[pile].noun]


def any_of(context: Context, piles: Selection, here: Here = ANYWHERE) -> str:
    """`a column or the waste`."""
    return listing(_phrases(context, piles, "any", here), "or")


def some_of(context: Context, piles: Selection, here: Here = ANYWHERE) -> str:
    """`at least one column`."""
    return listing(_phrases(context, piles, "some", here), "or")


def all_of(context: Context, piles: Selection, here: Here = ANYWHERE) -> str:
    """`the columns and the waste`."""
    return listing(_phrases(context, piles, "all", here))


def each_of(context: Context, piles: Selection, here: Here = ANYWHERE) -> str:
    """`each column and the waste`."""
    return listing(_phrases(context, piles, "each", here))


def none_of(context: Context, piles: Selection, here: Here = ANYWHERE) -> str:
    """`no column`."""
    first, *more = _phrases(context, piles, "no", here)
    return f"no pile among {all_of(context, piles, here)}" if more else first


def subject(context: Context, piles: Selection, here: Here = ANYWHERE) -> str:
    """As `each_of`, but always fit for a singular verb."""
    first, *more = _phrases(context, piles, "each", here)
    return f"each of {all_of(context, piles, here)}" if more else first


def whichever(context: Context, piles: Selection, here: Here) -> str:
    """`any column`, for a denial."""
    return listing(_phrases(context, piles, "whichever", here), "or")


def top_of(context: Context, piles: Selection, here: Here, denied: bool = False) -> str:
    """`the top card of a column`, or `the card in a free cell` where there is only ever one."""
    where = (whichever if denied else any_of)(context, piles, here)
    if not are_single(context, piles, here):
        return f"the top card of {where}"
    return _LONE_CARDS.get(where, f"the card in {where}")


def are_single(context: Context, piles: Selection, here: Here) -> bool:
    found = _members(context, piles, here)
    return bool(found) and all(at in here.singles for at in found)


def may_hide(context: Context, piles: Selection, here: Here) -> bool:
    return not here.hidden.isdisjoint(_members(context, piles, here))


def is_one(context: Context, piles: Selection) -> bool:
    words = _words(piles)
    if len(words) != 1 or words[0] in (*_AROUND, SPAN) or offsets(str(words[0])):
        return False
    found = _named(context, words[0])
    return found is None or len(found) == 1


def may_be_missing(context: Context, piles: Selection) -> bool:
    """Whether this is one neighbour, which a pile at the edge of its group lacks."""
    word = str(_words(piles)[0]) if is_one(context, piles) else ""
    return bool(word in _BESIDE or offset(word)) and named(context, word) is None


def first_of(context: Context, piles: Selection) -> str:
    """The name of the first of these piles, where that is fixed."""
    found = _named(context, next(iter(_words(piles)), "none"))
    return context.sites[found[0]].title if found else "the first"


def within(context: Context, piles: Selection, here: Here, name: str = "it") -> Here:
    """Where a phrase stands that is asked of each of these piles in turn."""
    return here._replace(pile=next(iter(_members(context, piles, here)), None), name=name)


def names(context: Context, piles: Iterable[int], conjunction: str = "and") -> str:
    """`columns 1 to 4 and 7`. A range has every number between its ends."""
    phrases = []
    for kind, same in groupby((context.sites[at] for at in piles), lambda site: site.noun):
        first, *others = sites = list(same)
        numerals = ranges([site.numeral or 0 for site in sites], conjunction)
        is_choice = conjunction == "or" and " to " not in numerals
        phrases.append(
            f"{kind if is_choice else plural(kind)} {numerals}" if others else first.title
        )
    return listing(phrases, conjunction)


def ranges(numbers: Sequence[int], conjunction: str = "and") -> str:
    """`1 to 4 and 7`."""
    runs: list[list[int]] = []
    for each in numbers:
        run = runs[-1] if runs else []
        if run and each - run[-1] in ((run[1] - run[0],) if run[1:] else (1, -1)):
            run.append(each)
        else:
            runs.append([each])
    parts = (part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else run))
    return listing(map(str, parts), conjunction)


def _words(selection: Selection) -> Sequence[str | int]:
    return [selection] if isinstance(selection, str) else selection


def _named(context: Context, word: str | int) -> list[int] | None:
    return [word] if isinstance(word, int) else named(context, word)


def _members(context: Context, selection: Selection, here: Here) -> list[int | None]:
    """The piles meant. A neighbour is like `self`, and None is a pile that could be any."""
    found: list[int | None] = []
    for word in _words(selection):
        piles = _named(context, word)
        if piles is None:
            piles = named(context, str(word).removeprefix("own-"))
        found += [None if word in (*_MOVE, "stock") else here.pile] if piles is None else piles
    return found


def _phrases(context: Context, selection: Selection, how: How, here: Here) -> list[str]:
    phrases: list[str] = []
    read = [(word, None if word == "all" else _named(context, word)) for word in _words(selection)]
    for is_relative, words in groupby(read, lambda pair: pair[1] is None):
        if is_relative:
            phrases += [_relative(context, str(word), how, here) for word, _ in words]
            continue
        found = dict.fromkeys(pile for _, piles in words for pile in piles or ())
        for _, same in groupby(found, lambda pile: context.sites[pile].group.role):
            phrases += _of_one_role(context, list(same), how, here)
    return phrases or ["no pile"]


def _of_one_role(context: Context, piles: list[int], how: How, here: Here) -> list[str]:
    kinds = alike((at, context.sites[at].noun) for at in piles)
    if len(kinds) > 1 and piles == context.with_role("foundations"):
        return [_quantified("foundation", "foundations", how)]
    return [_fixed(context, same, how, here) for same in kinds.values()]


def _fixed(context: Context, piles: list[int], how: How, here: Here) -> str:
    if len(piles) == 1:
        is_pack = here.opening and piles[0] == context.stock
        return "the pack" if is_pack else context.sites[piles[0]].title
    if sorted(piles) == (fellows := kin(context, piles[0])):
        kind = noun(context, piles[0])
        order = f" (in the order {ranges([context.sites[at].numeral or 0 for at in piles])})"
        order = " (last to first)" if piles == fellows[::-1] else order
        return _quantified(kind, plural(kind), how) + order * (piles != fellows)
    if how == "any" and len(piles) == 2:
        return names(context, piles, "or")
    return _AMONG[how] + names(context, piles)


def _relative(context: Context, word: str, how: How, here: Here) -> str:
    if word == "all":
        return _quantified("pile", "piles", how)
    kind = short_noun(context, here.pile)
    if word in ("above", "below") and _is_grid(context, here):
        return _quantified(f"{kind} directly {word} it", f"{plural(kind)} directly {word} it", how)
    if word in _AROUND:
        return _quantified(_AROUND[word].format(kind), _AROUND[word].format(plural(kind)), how)
    if word == SPAN or offsets(word):
        first, last = (_relative(context, end, how, here) for end in word.split(".."))
        ends = (
            "from one end of the move to the other" if word == SPAN else f"from {first} to {last}"
        )
        return _quantified(f"{kind} {ends}", f"{plural(kind)} {ends}", how)
    if word in _BESIDE:
        return _BESIDE[word].format(kind)
    if distance := offset(word):
        return f"the {ordinal(abs(distance))} {kind} {'after' if distance > 0 else 'before'} it"
    if distance == 0:
        return here.name
    if twins := named(context, word.removeprefix("own-")):
        own = f"its own {noun(context, twins[0])}"
        is_all = twins == kin(context, twins[0])
        return own if is_all else f"{own} among {names(context, twins)}"
    return {**_MOVE, "stock": "the pack"}.get(word, word)


def _is_grid(context: Context, here: Here) -> bool:
    group = () if here.pile is None else context.sites[here.pile].group.piles
    return bool(group) and all(context.sites[at].x % 1 == 0 for at in group)


def _quantified(one: str, several: str, how: How) -> str:
    if how == "any":
        return f"an{one}" if one.startswith("other ") else article(one)
    determiner = {"some": "at least one", "whichever": "any"}.get(how, how)
    return f"the {several}" if how == "all" else f"{determiner} {one}"
