"""From groups to named piles, each with its own settings."""

from __future__ import annotations

import re
from collections import Counter

from kabale.kernel.errors import nearest, quote, suggestion
from kabale.kernel.ir.tables import MAX_PILES, Role
from kabale.kernel.play.notation import SIZED_TARGET
from kabale.spec.compiler.context import Context, Group, Site
from kabale.spec.compiler.places import Place, places_of
from kabale.spec.compiler.roles import ROLES, default_count, default_keys
from kabale.spec.compiler.titles import give_titles
from kabale.spec.models.base import many
from kabale.spec.models.piles import NOT_FOR_STOCK, STOCK_KEYS, GroupSpec
from kabale.spec.sugar.piles import pile_of, unit_of
from kabale.spec.tips import for_group

_NAME = re.compile(r"[^\W\d_][^\W_]{0,31}")
_RESERVED = ("deal", "pass", "base", "seed")


def compile_groups(context: Context) -> None:
    """Fill in the groups, sites, index and stock of the context."""
    specs = {name: spec for name, spec in context.spec.piles.items() if spec is not None}
    if not specs:
        context.fault(context.spec.spot_of("piles"), "a rule set needs piles, or extends")
    groups = [_group(context, name, spec) for name, spec in specs.items()]
    stocks = [group for group in groups if group.role == "stock"]
    if _lacks_waste(groups, stocks):
        groups.append(_group(context, "waste", GroupSpec.model_construct()))
    numbered: Counter[str] = Counter()
    # Groups that share a prefix stay together, in the order in which they are written.
    turns: dict[str, int] = {}
    for group in groups:
        turns.setdefault(_prefix(group), list(ROLES).index(group.role))
    for group in sorted(groups, key=lambda group: (turns[_prefix(group)], _prefix(group))):
        context.groups[group.name] = group
        _add_sites(context, group, numbered, alone=[g.role for g in groups].count(group.role) == 1)
    if len(context.with_role("stock")) > 1:
        context.fault(stocks[-1].spec, "a game has only one stock, of one pile")
    context.stock = next(iter(context.with_role("stock")), None)
    _check_names(context)
    give_titles(context)


def _prefix(group: Group) -> str:
    return str(group.spec.prefix or ROLES[group.role].prefix)


def _lacks_waste(groups: list[Group], stocks: list[Group]) -> bool:
    if not stocks or any(group.role == "waste" or group.name == "waste" for group in groups):
        return False
    stock = stocks[0].spec
    return "waste" in many(stock.to) and (stock.draw_steps is None or bool(stock.given("to")))


def _group(context: Context, name: str, spec: GroupSpec) -> Group:
    role: Role | None = spec.role or next((role for role in ROLES if role == name), None)
    if not re.fullmatch(r"[^\W\d]\w{0,63}", name):
        context.fault(name, f"{quote(name)} cannot name a group: use letters and digits")
    if role is None:
        hint, near = suggestion(name, ROLES), nearest(name, ROLES)
        cause = f"the group {quote(name)} is not named after a role, so it needs one{hint}"
        if misplaced := for_group(name):
            context.fault(name, misplaced)
            context.stop_at_faults()  # its keys were never meant as a group's
        context.fault(name, cause, certain=near is not None)
        role = next((role for role in ROLES if role == near), "reserve")
    for key in spec.given(*STOCK_KEYS) if role != "stock" else spec.given(*NOT_FOR_STOCK):
        whose = "is not for the stock" if role == "stock" else "is for the stock alone"
        context.fault(spec.spot_of(key), f"the key {quote(key)} {whose}")
    defaults = default_keys(role, context.deck) | ({"covered_by": "over"} if spec.layers else {})
    missing = {key: value for key, value in defaults.items() if not spec.given(key)}
    return Group(str(name), role, spec.model_copy(update=missing | unit_of(spec, context.fault)))


def _add_sites(context: Context, group: Group, numbered: Counter[str], alone: bool) -> None:
    spec = group.spec
    places = places_of(spec, context.fault)
    count = _count(context, group, places)
    if len(context.sites) + count > MAX_PILES:
        context.fault(spec, f"there are more than the limit of {MAX_PILES} piles")
        context.stop_at_faults()
    prefix = _prefix(group)
    is_lone = group.role == "stock" or (group.role == "waste" and count == 1 and alone)
    for number in range(count):
        if spec.names and number < len(spec.names):
            name, own_prefix = spec.names[number], str(spec.prefix or "")
        elif is_lone and not spec.prefix:
            name, own_prefix = group.role, ""
        else:
            numbered[prefix] += 1
            name, own_prefix = f"{prefix}{numbered[prefix]}", prefix
        if not _NAME.fullmatch(name) or (own_prefix and not _NAME.fullmatch(own_prefix)):
            cause = f"{quote(name)} cannot name a pile: use a letter, then letters and digits"
            context.fault(name if spec.names else spec.spot_of("prefix"), cause)
        elif name in context.index or name in _RESERVED or name in context.spec.counters:
            context.fault(name if spec.names else spec, f"the name {quote(name)} is already taken")
        place = places[number] if number < len(places) else Place(number, 0)
        group.piles.append(len(context.sites))
        context.index[str(name)] = len(context.sites)
        settings = pile_of(spec, number, context.fault)
        context.sites.append(Site(str(name), own_prefix, group, number, place, settings))


def _count(context: Context, group: Group, places: list[Place]) -> int:
    spec = group.spec
    drawn = "layers" if spec.layers else "shape"
    lists = {"deal": spec.deal, "names": spec.names, "each": spec.each, drawn: places or None}
    counts = {key: len(value) for key, value in lists.items() if isinstance(value, list)}
    counts |= {} if spec.count is None else {"count": spec.count}
    if "each" in counts:
        counts["each"] = counts.pop("each")  # last, as it is the likeliest to be short
    first, count = next(iter(counts.items()), ("", default_count(group.role, context.deck)))
    if count is None:
        context.fault(spec, f"the group {quote(group.name)} needs a count, or a list to deal")
        context.has_sure_counts = False
        return 1  # so that its rules are still searched for faults
    if isinstance(spec.face, list):
        counts["face"] = len(spec.face)
    for key in ("start", "suits"):
        if isinstance(value := getattr(spec, key), list) and len(value) > count:
            counts[key] = len(value)
    for key, other in counts.items():
        if other != count:
            cause = f"{key} gives {other} piles, but {first or 'the default'} gives {count}"
            if "each" in (key, first):
                cause += "; each needs an entry for every pile, with {} for one that is as usual"
            context.fault(spec.spot_of(key), cause)
            context.has_sure_counts = False
    return count


def _check_names(context: Context) -> None:
    prefixes = {site.prefix for site in context.sites} - {""}
    for site in context.sites:
        where = site.group.spec
        sized = SIZED_TARGET.fullmatch(site.name)
        if site.name in prefixes:
            context.fault(where, f"{quote(site.name)} is both a pile and a prefix of others")
        elif sized and (sized[1] in context.index or sized[1] in prefixes):
            cause = f"a move to {quote(site.name)} could be read as {sized[2]} cards to {sized[1]}"
            context.fault(where, cause)
        elif site.name in context.groups and context.groups[site.name].piles != [
            context.index[site.name]
        ]:
            context.fault(where, f"{quote(site.name)} is both a pile and a group")
    layered = [group.spec for group in context.groups.values() if group.spec.layers]
    if layered and "over" in (*context.index, *context.groups):
        cause = "in a game with layers, 'over' means the piles on top; rename yours"
        context.fault(layered[0].spot_of("layers"), cause)
    for prefix in prefixes & {*_RESERVED}:
        context.fault(context.spec.spot_of("piles"), f"the name {quote(prefix)} is already taken")
    for name in context.spec.counters:
        if name in _RESERVED or not re.fullmatch(r"[^\W\d]\w{0,31}", name):
            context.fault(name, f"{quote(name)} cannot name a counter")
