"""The one name that players know each pile by. Nothing here changes a rule."""

from __future__ import annotations

import re

from kabale.spec.compiler.context import Context, Group, Site
from kabale.spec.compiler.roles import ROLES
from kabale.spec.models.base import many


def give_titles(context: Context) -> None:
    """Give each site its noun, and a numeral if other piles share that noun."""
    usual = {role: _usual_noun(context, role) for role in ROLES}
    kinds: dict[str, list[Site]] = {}
    for site in context.sites:
        noun = _own_noun(site) or _group_noun(context, site.group, usual[site.group.role])
        kinds.setdefault(noun.lower(), []).append(site)
        site.noun = kinds[noun.lower()][0].noun or noun
    for sites in kinds.values():
        numerals = list(range(1, len(sites) + 1))
        coded = [int(re.sub(r"^.*?([0-9]{0,9})$", r"\1", site.name) or 0) for site in sites]
        # Where the codes count from 1 too, but in another order, the two agree.
        for site, numeral in zip(
            sites, coded if sorted(coded) == numerals else numerals, strict=True
        ):
            site.numeral = numeral if sites[1:] else None


def _own_noun(site: Site) -> str:
    if site.spec.label:
        return re.sub(r"^(?:(?:the|an?) )+", "", site.spec.label, flags=re.IGNORECASE)
    is_word = site.group.spec.names and not site.name[-1].isdigit() and site.name not in ROLES
    return f"{site.name} pile" if is_word else ""


def _group_noun(context: Context, group: Group, usual: str) -> str:
    """`hand pile`, for a group with a name of its own. Foundations are known by their role."""
    roles = [each.role for each in context.groups.values()]
    # Reserves and side piles lie anywhere on the table, so numbers would not tell them apart.
    is_apart = group.role in ("reserve", "aside") or roles.count(group.role) == 1
    if group.name in ROLES or group.role not in ("tableau", "reserve", "aside") or not is_apart:
        return usual
    words = group.name.replace("_", " ")
    if words.endswith(("piles", "heaps", "places", "columns", "fans")):
        return words[:-1]
    return f"{words} {usual.split()[-1] if group.role == 'tableau' else 'pile'}"


def _usual_noun(context: Context, role: str) -> str:
    sites = [site for site in context.sites if site.group.role == role and not _own_noun(site)]
    if role == "reserve":
        sites = [site for site in sites if site.group.name in ROLES]
    if role in ("reserve", "waste") and len(sites) == 1:
        return role
    if role in ("tableau", "reserve") and all(_is_place(context, site) for site in sites):
        return f"{role} place"
    if role == "tableau" and any(site.spec.fan != "down" for site in sites):
        return "tableau pile"
    return next(each.noun for name, each in ROLES.items() if name == role)


def _is_place(context: Context, site: Site) -> bool:
    """Whether the pile is plainly meant for one card at a time."""
    spec = site.spec
    if any(way.build != "none" for way in (spec, *many(spec.also))) and spec.capacity != 1:
        return False
    if context.stock is not None:
        stock = context.sites[context.stock].group.spec
        names = (site.name, site.group.name, site.group.role)
        dealt = [word.partition("..")[0] for word in many(stock.to)]
        is_dealt_to = any(word.replace("-", "_") in names for word in dealt)
        if is_dealt_to or (stock.draw_steps and not site.group.spec.shape):
            return False
    return many(spec.deal)[0] + (spec.start not in (None, "none")) <= 1 and (
        spec.capacity == 1 or bool(spec.deal)
    )
