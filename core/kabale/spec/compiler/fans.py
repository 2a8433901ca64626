"""Which way each pile's cards spread, and how much room they get. Nothing here changes a rule."""

from __future__ import annotations

from kabale.kernel.piles import Fan
from kabale.spec.compiler.context import Context, Group, Site
from kabale.spec.compiler.piles import capacity
from kabale.spec.models.base import many

# How much of each fanned card shows, and the most room. A front end squeezes a longer pile.
_STEP = {"none": 0, "down": 0.25, "left": 0.35, "right": 0.35}
_LONGEST = 4.0
_HAND_STEP, _LONGEST_HAND = 0.6, 5.5  # a finger must be able to pick each card of a hand
# How many cards a pile may be expected to gain, with the table below it free and without.
_FREE_GROWTH, _TIGHT_GROWTH = 12, 3
_DRAWN_ROOM = 1.75
_USUAL_DRAW = 3  # taken for a draw that is an amount

UNBROKEN_ROW = 10  # players expect this many columns side by side, however small they get
LONGEST_ROW = 18


def group_fans(context: Context, group: Group, upright: bool) -> list[tuple[Fan, float]]:
    """The fan and the room of each pile. On an `upright` table, only a waste spreads sideways."""
    sites = [context.sites[pile] for pile in group.piles]
    if group.role == "waste" and (upright or not any(site.spec.fan for site in sites)):
        shows_several = _most_drawn(context) > 1 or any(site.spec.fan for site in sites)
        has_room = len(sites) == 1 and shows_several
        return [("right", _DRAWN_ROOM) if has_room else ("none", 1)] * len(sites)
    rows = len({site.y for site in sites})
    alike = len(context.with_role(group.role))
    is_one_row = alike <= UNBROKEN_ROW if upright else rows == 1 and alike <= LONGEST_ROW
    growth = _FREE_GROWTH if is_one_row and group.role != "reserve" else _TIGHT_GROWTH
    lengths = [_usual_length(context, site, growth) for site in sites]
    fans = [
        _fan(context, site, rows) if length > 1 else "none"
        for site, length in zip(sites, lengths, strict=True)
    ]
    fans = ["down" if upright and fan != "none" else fan for fan in fans]
    # Piles that spread have the same room, so that they line up.
    longest = max((n for n, fan in zip(lengths, fans, strict=True) if fan != "none"), default=1)
    if fans == ["right"] and _is_hand(context, sites[0]):
        return [("right", min(round(1 + _HAND_STEP * (longest - 1), 2), _LONGEST_HAND))]
    return [(fan, min(round(1 + _STEP[fan] * (longest - 1), 2), _LONGEST)) for fan in fans]


def _fan(context: Context, site: Site, rows: int) -> Fan:
    spec, group = site.spec, site.group
    written = context.spec.piles.get(group.name)
    own = written.each[site.number :][:1] if written and written.each else []
    if spec.fan and any(each and each.fan for each in (written, *own)):
        return spec.fan
    if site.place.layer:
        return "none"
    if _is_hand(context, site):
        return "right" if len(group.piles) == 1 else "down"
    if group.role == "tableau":
        is_square = rows > 2 and _dealt(site) <= 1 and spec.unit in ("single", "none")
        return "none" if is_square else "down"
    is_open = spec.face != "down" and (spec.face != "top" or _grows(context, site))
    holds_several = _dealt(site) > 1 or spec.build != "none"
    return "down" if group.role in ("reserve", "cells") and is_open and holds_several else "none"


def _is_hand(context: Context, site: Site) -> bool:
    return context.index[site.name] in context.hands


def _usual_length(context: Context, site: Site, growth: int) -> int:
    dealt = _dealt(site)
    # A pile that the spec deals nothing may well be filled by its own steps.
    grows = _grows(context, site) or not dealt or site.group.role == "waste"
    return min(capacity(context, site), max(dealt, 1) + (growth if grows else 0))


def _grows(context: Context, site: Site) -> bool:
    spec = site.spec
    if any(way.build != "none" for way in spec.ways):
        return True
    if (stock := context.stock_spec) is None or site.group.role != "tableau" or spec.covered_by:
        return False
    if stock.draw_steps is not None:
        return not site.group.spec.shapes
    return not {*many(stock.to)} <= {"waste", "none"}


def _dealt(site: Site) -> int:
    deal, start = site.spec.deal, site.spec.start
    return (deal if isinstance(deal, int) else 0) + (start not in (None, "none"))


def _most_drawn(context: Context) -> int:
    draws = many(context.stock_spec and context.stock_spec.draw)
    return max((each if isinstance(each, int) else _USUAL_DRAW for each in draws), default=0)
