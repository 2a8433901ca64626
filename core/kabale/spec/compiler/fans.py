"""Which way each pile's cards spread, and how much room they get. Nothing here changes a rule."""

from __future__ import annotations

from kabale.kernel.rules import Fan
from kabale.spec.compiler.context import Context, Group, Site
from kabale.spec.compiler.piles import capacity
from kabale.spec.models.base import many

_STEP = 0.25  # how much of each fanned card shows
_LONGEST = 4.0
_USUAL_GROWTH = 6  # a front end squeezes a pile that outgrows its room
_DRAWN_ROOM = 1.75


def group_fans(context: Context, group: Group) -> list[tuple[Fan, float]]:
    """The fan and the room of each pile. Those that spread have the same room, to line up."""
    sites = [context.sites[pile] for pile in group.piles]
    if group.role == "waste" and not any(site.spec.fan for site in sites):
        shows_draw = len(sites) == 1 and _most_drawn(context) > 1
        return [("right", _DRAWN_ROOM) if shows_draw else ("none", 1)] * len(sites)
    rows = len({site.y for site in sites})
    growth = _USUAL_GROWTH if rows == 1 and len(sites) <= 13 else _USUAL_GROWTH // 2
    lengths = [_usual_length(context, site, growth) for site in sites]
    fans = [
        _fan(context, site, rows) if length > 1 else "none"
        for site, length in zip(sites, lengths, strict=True)
    ]
    longest = max((n for n, fan in zip(lengths, fans, strict=True) if fan != "none"), default=1)
    room = min(1 + _STEP * (longest - 1), _LONGEST)
    return [(fan, 1 if fan == "none" else room) for fan in fans]


def _fan(context: Context, site: Site, rows: int) -> Fan:
    spec, group = site.spec, site.group
    written = context.spec.piles.get(group.name)
    own = written.each[site.number :][:1] if written and written.each else []
    if spec.fan and any(each and each.fan for each in (written, *own)):
        return spec.fan
    if group.role == "tableau":
        is_square = rows > 2 and _dealt(site) <= 1 and spec.unit in ("single", "none")
        return "none" if is_square else "down"
    is_open = spec.face != "down" and (spec.face != "top" or _grows(context, site))
    holds_several = _dealt(site) > 1 or spec.build != "none"
    return "down" if group.role in ("reserve", "cells") and is_open and holds_several else "none"


def _usual_length(context: Context, site: Site, growth: int) -> int:
    dealt = _dealt(site)
    # A pile that the spec deals nothing may well be filled by its own steps.
    grows = _grows(context, site) or not dealt or site.group.role == "waste"
    return min(capacity(context, site), max(dealt, 1) + (growth if grows else 0))


def _grows(context: Context, site: Site) -> bool:
    spec = site.spec
    if spec.build != "none" or any(way.build != "none" for way in many(spec.also)):
        return True
    if context.stock is None or site.group.role != "tableau" or spec.covered_by:
        return False
    stock = context.sites[context.stock].group.spec
    if stock.draw_steps is not None:
        return not site.group.spec.shape
    return not {*many(stock.to)} <= {"waste", "none"}


def _dealt(site: Site) -> int:
    deal, start = site.spec.deal, site.spec.start
    return (deal if isinstance(deal, int) else 0) + (start not in (None, "none"))


def _most_drawn(context: Context) -> int:
    if context.stock is None:
        return 0
    return max(many(context.sites[context.stock].group.spec.draw), default=0)
