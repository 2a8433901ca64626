"""Sentences about piles, made before it is known which piles of a group share them."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import Literal, NamedTuple

from kabale.kernel.naming import plural
from kabale.spec.compiler.context import Context
from kabale.spec.english import piles
from kabale.spec.english.claims import Claim
from kabale.spec.english.grammar import article
from kabale.spec.english.piles import Here


class Topic(IntEnum):
    """The order in which the sentences of a group come."""

    START = auto()
    BUILD = auto()
    SPACE = auto()
    ALSO = auto()
    BOUNDS = auto()
    CAPACITY = auto()
    MOVE = auto()
    COVER = auto()
    AFTER = auto()


class Line(NamedTuple):
    """A sentence with a gap for the piles, which `form` says how to name."""

    topic: Topic
    before: str
    form: Literal["any", "each", "empty", "top", "whole"]
    after: str = ""
    key: str = ""  # the key of the group that it states
    claims: tuple[Claim, ...] = ()

    def about(self, context: Context, who: list[int], here: Here) -> str:
        return self.before + self._piles(context, who, here) + self.after

    def _piles(self, context: Context, who: list[int], here: Here) -> str:
        group, kind = context.sites[who[0]].group, piles.noun(context, who[0])
        if len(who) == 1 or who == piles.kin(context, who[0]):
            one, each = piles.any_of(context, who, here), piles.each_of(context, who, here)
            if self.form == "top":
                return piles.top_of(context, who, here)
            if len(who) > 1 and self.form == "empty":
                return article(f"empty {kind}")
            is_all = group.role in ("tableau", "reserve") and who == context.with_role(group.role)
            if (
                len(who) > 1
                and self.form == "whole"
                and is_all
                and not group.spec.label
                and group.name == group.role
            ):
                return f"the {group.role}"
        else:
            those = f"these {plural(kind)}" if who == group.piles else piles.names(context, who)
            one, each = f"any of {those}", f"each of {those}"
        top = "the card in" if here.singles.issuperset(who) else "the top card of"
        forms = {"each": each, "empty": f"when empty, {each}", "top": f"{top} {one}"}
        return forms.get(self.form, one)
