"""The one name that players know each pile by. Nothing here changes a rule."""

from __future__ import annotations

import re
from typing import NamedTuple

from kabale.kernel.messages import Message, own, say
from kabale.spec.compiler.context import Context, Group, Site
from kabale.spec.compiler.roles import ROLES
from kabale.spec.models.base import many

# An author's label that is one of these is that noun, so that all such piles are numbered together.
_NOUNS = {
    "pile",
    "place",
    "cell",
    "reserve",
    "waste",
    "tableau-pile",
    "tableau-place",
    "reserve-place",
}
_NOUNS |= {each.noun for each in ROLES.values()}


class _Noun(NamedTuple):
    spelling: str  # piles whose nouns are spelt alike are of one kind
    message: Message


def give_titles(context: Context) -> None:
    """Give each site its noun, and a numeral if other piles share that noun."""
    usual = {role: _usual_noun(context, role) for role in ROLES}
    kinds: dict[str, list[Site]] = {}
    for site in context.sites:
        noun = _own_noun(site) or _group_noun(context, site.group, usual[site.group.role])
        same = kinds.setdefault(noun.spelling, [])
        site.noun = same[0].noun if same else noun.message
        same.append(site)
    for sites in kinds.values():
        for site, numeral in zip(sites, _numerals(sites), strict=True):
            site.numeral = numeral if sites[1:] else None


def _numerals(sites: list[Site]) -> list[int]:
    """A pile's numeral is the number in its code wherever that can be, as for `t1` beside `m1`."""
    numerals = list(range(1, len(sites) + 1))
    coded = [int(re.sub(r"^.*?([0-9]{0,9})$", r"\1", site.name) or 0) for site in sites]
    if sorted(coded) == numerals:
        return coded
    usual_first = sorted(sites, key=lambda site: site.prefix != ROLES[site.group.role].prefix)
    turns = {site.name: turn for turn, site in enumerate(usual_first, 1)}
    return [turns[site.name] for site in sites]


def _noun(words: str) -> _Noun:
    spelling = words.lower().replace(" ", "-")
    return _Noun(spelling, say(f"noun-{spelling}") if spelling in _NOUNS else own("noun", words))


def _named(name: str, kind: str) -> _Noun:
    if (noun := _noun(f"{name} {kind}")).spelling in _NOUNS:
        return noun
    return _Noun(noun.spelling, say("noun-named", name=own("name", name), noun=say(f"noun-{kind}")))


def _own_noun(site: Site) -> _Noun | None:
    if site.spec.label:
        return _noun(re.sub(r"^(?:(?:the|an?) )+", "", site.spec.label, flags=re.IGNORECASE))
    is_word = site.group.spec.names and not site.name[-1].isdigit() and site.name not in ROLES
    return _named(site.name, "pile") if is_word else None


def _group_noun(context: Context, group: Group, usual: str) -> _Noun:
    """`hand pile`, for a group with a name of its own. Foundations are known by their role."""
    roles = [each.role for each in context.groups.values()]
    # Reserves and side piles lie anywhere on the table, so numbers would not tell them apart.
    is_apart = group.role in ("reserve", "aside") or roles.count(group.role) == 1
    if group.name in ROLES or group.role not in ("tableau", "reserve", "aside") or not is_apart:
        return _noun(usual)
    words = group.name.replace("_", " ")
    if words.endswith(("piles", "heaps", "places", "columns", "fans")):
        return _noun(words[:-1])
    return _named(words, usual.split("-")[-1] if group.role == "tableau" else "pile")


def _usual_noun(context: Context, role: str) -> str:
    sites = [site for site in context.sites if site.group.role == role and not _own_noun(site)]
    if role == "reserve":
        sites = [site for site in sites if site.group.name in ROLES]
    if role in ("reserve", "waste") and len(sites) == 1:
        return role
    if role in ("tableau", "reserve") and all(_is_place(context, site) for site in sites):
        return f"{role}-place"
    if role == "tableau" and any(site.spec.fan != "down" for site in sites):
        return "tableau-pile"
    return next(each.noun for name, each in ROLES.items() if name == role)


def _is_place(context: Context, site: Site) -> bool:
    """Whether the pile is plainly meant for one card at a time."""
    spec = site.spec
    if any(way.build != "none" for way in spec.ways) and spec.capacity != 1:
        return False
    if stock := context.stock_spec:
        names = (site.name, site.group.name, site.group.role)
        dealt = [word.partition("..")[0] for word in many(stock.to)]
        is_dealt_to = any(word.replace("-", "_") in names for word in dealt)
        if is_dealt_to or (stock.draw_steps and not site.group.spec.shapes):
            return False
    return many(spec.deal)[0] + (spec.start not in (None, "none")) <= 1 and (
        spec.capacity == 1 or bool(spec.deal)
    )
