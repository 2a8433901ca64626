"""Where each pile lies on the table. Nothing here changes a rule."""

from __future__ import annotations

from kabale.kernel.errors import quote, suggestion
from kabale.kernel.rules import Fan, Pile
from kabale.spec.compiler.context import Context, Site
from kabale.spec.compiler.piles import capacity
from kabale.spec.compiler.selection import named
from kabale.spec.located import as_word

_WIDEST_ROW = 13
_FAN_STEP = 0.25  # how much of each fanned card shows

Block = list[int] | None  # piles that lie together, or a gap


def compile_layout(context: Context) -> tuple[Pile, ...]:
    rows = _written_rows(context)
    placed = {pile for row in rows for block in row for pile in block or ()}
    rows += _usual_rows(context, placed)
    piles: dict[int, Pile] = {}
    widths = []
    top = 0.0
    for row in rows:
        left, height = 0.0, 0.0
        for block in row:
            width, depth = _place(context, block, left, top, piles) if block else (0.5, 0.0)
            left, height = left + width, max(height, depth)
        widths.append(left)
        top += height
    for row, width in zip(rows, widths, strict=True):
        for at in (pile for block in row for pile in block or ()):
            old = piles[at]
            x = old.x + (max(widths) - width) / 2
            piles[at] = Pile(old.name, old.group, old.role, x, old.y, old.fan, old.room)
    return tuple(piles[at] for at in range(len(context.sites)))


def _written_rows(context: Context) -> list[list[Block]]:
    rows: list[list[Block]] = []
    seen: set[int] = set()
    for line in context.spec.layout or ():
        rows.append([])
        for word in map(as_word, line.replace(",", " ").split()):
            group = context.groups.get(word.replace("-", "_"))
            piles = group.piles if group else named(context, word)
            if word == ".":
                rows[-1].append(None)
            elif piles is None:
                hint = suggestion(word, [*context.groups, *context.index])
                context.fault(line, f"there is no pile or group {quote(word)}{hint}")
            else:
                rows[-1] += _blocks(context, [pile for pile in piles if pile not in seen])
                seen.update(piles)
    return rows


def _blocks(context: Context, piles: list[int]) -> list[Block]:
    """A whole group keeps its shape; any other piles lie side by side."""
    if piles and piles == context.sites[piles[0]].group.piles:
        return [piles]
    return [[pile] for pile in piles]


def _usual_rows(context: Context, placed: set[int]) -> list[list[Block]]:
    """Stock, cells and foundations above the tableau, and long reserves below it."""
    top: list[list[int]] = []
    lower: list[list[int]] = []
    for role in "stock", "waste", "cells", "aside", "foundations", "tableau", "reserve":
        for group in context.groups.values():
            piles = [pile for pile in group.piles if pile not in placed]
            if group.role == role and piles:
                is_small = role == "reserve" and len(piles) <= 2
                (lower if role in ("tableau", "reserve") and not is_small else top).append(piles)
    rows: list[list[Block]] = [[]] if top else []
    for piles in top:
        if rows[-1] and sum(len(block or ()) for block in rows[-1]) + len(piles) > _WIDEST_ROW:
            rows.append([])
        is_waste = context.sites[piles[0]].group.role == "waste"
        rows[-1] += [*([None] if rows[-1] and not is_waste else []), *_blocks(context, piles)]
    for piles in lower:
        parts = 1 if context.sites[piles[0]].group.spec.shape else -(-len(piles) // _WIDEST_ROW)
        size = -(-len(piles) // parts)
        rows += [_blocks(context, piles[at : at + size]) for at in range(0, len(piles), size)]
    return rows


def _place(
    context: Context, block: list[int], left: float, top: float, piles: dict[int, Pile]
) -> tuple[float, float]:
    """Lay out a block with its corner here, and return its width and height."""
    sites = [context.sites[pile] for pile in block]
    fans = [_fan(context, site) for site in sites]
    wide = max(room if fan in ("left", "right") else 1 for fan, room in fans)
    tall = max(room if fan == "down" else 1 for fan, room in fans)
    pitch = 0.5 if any(site.spec.covered_by for site in sites) and tall == 1 else tall
    points = [(site.x * wide, site.y * pitch) for site in sites] if block[1:] else [(0.0, 0.0)]
    for at, site, (fan, room), (x, y) in zip(block, sites, fans, points, strict=True):
        x += left + (room - 1 if fan == "left" else 0)
        piles[at] = Pile(site.name, site.group.name, site.group.role, x, top + y, fan, room)
    return max(x for x, _ in points) + wide, max(y for _, y in points) + tall


def _fan(context: Context, site: Site) -> tuple[Fan, float]:
    spec = site.spec
    dealt = (spec.deal if isinstance(spec.deal, int) else 0) + (spec.start is not None)
    stock = None if context.stock is None else context.sites[context.stock].group.spec
    grows = spec.build != "none" or spec.also is not None or bool(stock and stock.to != "waste")
    most = min(capacity(context, site), max(dealt, 1) + (6 if grows else 0))
    fan = spec.fan or ("down" if site.group.role == "reserve" and dealt > 1 else "none")
    if fan == "none" or most == 1:
        return "none", 1
    return fan, min(1 + _FAN_STEP * (most - 1), 4)
