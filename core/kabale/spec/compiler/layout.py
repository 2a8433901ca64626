"""Where each pile lies on the table. Nothing here changes a rule."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum, auto

from kabale.kernel.errors import quote, suggestion
from kabale.kernel.piles import Fan, Pile
from kabale.spec.compiler.blocks import Block, beside, gap, overlap, placed, stacked, wrapped
from kabale.spec.compiler.context import Context, Group, Site
from kabale.spec.compiler.fans import LONGEST_ROW, UNBROKEN_ROW, group_fans
from kabale.spec.compiler.places import overhang
from kabale.spec.compiler.selection import named
from kabale.spec.located import as_key, as_word

_WIDEST_ROW = 13
_ROW_LIMITS = (LONGEST_ROW, _WIDEST_ROW, 10, 9, 7, 6)
_GAP = 0.5
_SIDE_GAP = 0.25
_SIDE_HEIGHT = 4
_NESTED = 0.87  # from one row of marbles to the next, where each lies between two
# How many cards of a good size fit across and down.
_LAPTOP, _PHONE = (11.5, 4.5), (6.5, 7)
# How well players like these, beside the customary plan. Larger cards must make up for it.
_BROKEN_ROW, _HOMES_ASIDE = 0.85, 0.88


class Rows(Enum):
    """What becomes of the rows of a group's shape. A picture, or points, are always kept."""

    KEPT = auto()
    FOLDED = auto()  # each takes two lines, and stands apart from the next
    LOOSE = auto()  # the piles lie in whatever rows suit the screen


def compile_layout(context: Context) -> tuple[Pile, ...]:
    """The table for a screen that is wider than it is high."""
    table = _Table(context)
    return table.piles(stacked([*table.written_rows(), table.usual_rows()]))


def upright_layout(context: Context, rows: Mapping[str, Rows]) -> tuple[Pile, ...]:
    """A table for a phone, given what becomes of each group's rows. It ignores `layout`."""
    table = _Table(context, rows)
    return table.piles(table.usual_rows())


class _Table:
    """Hands out each pile once: to the spec's `layout` first, and then to its usual place."""

    def __init__(self, context: Context, upright: Mapping[str, Rows] | None = None) -> None:
        self.context, self.upright = context, upright
        self.fans: dict[int, tuple[Fan, float]] = {}
        for group in context.groups.values():
            fans = group_fans(context, group, upright is not None)
            self.fans.update(zip(group.piles, fans, strict=True))
        self.unplaced = {at: _pile_block(at, *fan) for at, fan in self.fans.items()}

    def piles(self, table: Block) -> tuple[Pile, ...]:
        corners = {block.pile: (x, y) for x, y, block in table.piles()}
        piles = []
        for at, site in enumerate(self.context.sites):
            (x, y), (fan, room), group = corners[at], self.fans[at], site.group
            x += room - 1 if fan == "left" else 0
            piles.append(
                Pile(
                    site.name,
                    group.name,
                    group.role,
                    round(x, 4),
                    round(y, 4),
                    fan,
                    room,
                    layer=site.place.layer,
                    angle=site.place.angle,
                )
            )
        return tuple(piles)

    def written_rows(self) -> list[Block]:
        rows = [self._written_row(line) for line in self.context.spec.layout or ()]
        widest = max((sum(block.width for block in row) for row in rows), default=0)
        return [_justified(row, widest) for row in rows]

    def usual_rows(self) -> Block:
        """The arrangement that gives the largest cards, with a bias toward the customary one."""
        across, down = _PHONE if self.upright else _LAPTOP

        def merit(arrangement: tuple[float, Block]) -> float:
            liking, table = arrangement
            return liking / max(table.width / across, table.height / down, 1)

        return max(self._arrangements(), key=merit)[1]

    def _written_row(self, line: str) -> list[Block]:
        context, row = self.context, []
        for word in map(as_word, line.replace(",", " ").split()):
            group = context.groups.get(as_key(word))
            piles = group.piles if group else named(context, word)
            if word == ".":
                row.append(gap(_GAP))
            elif piles is None:
                hint = suggestion(word, [*context.groups, *context.index])
                context.fault(line, f"there is no pile or group {quote(word)}{hint}")
            elif piles := [pile for pile in piles if pile in self.unplaced]:
                group = context.sites[piles[0]].group
                if piles == group.piles:
                    are_columns = self.unplaced[piles[0]].height > 1
                    row.append(self._group(group, LONGEST_ROW if are_columns else _WIDEST_ROW))
                else:
                    row.append(beside([self.unplaced[pile] for pile in piles]))
                for pile in piles:
                    del self.unplaced[pile]
        return row

    def _group(self, group: Group, width: float) -> Block:
        """A whole group keeps its shape; any other piles lie in rows."""
        blocks = self._blocks(group)
        if not self._has_shape(group) or len(blocks) < len(group.piles):
            return wrapped(blocks, width)
        sites = [self.context.sites[pile] for pile in group.piles]
        if self._rows(group) is Rows.FOLDED:
            rows: dict[float, list[Block]] = {}
            for site, block in zip(sites, blocks, strict=True):
                rows.setdefault(site.y, []).append(block)
            folded = (wrapped(row, (beside(row).width + 1) / 2) for row in rows.values())
            return stacked([each for row in folded for each in (Block(0, _SIDE_GAP), row)][1:])
        wide, tall = self._spacing(sites, blocks)
        inner = placed([(s.x * wide, s.y * tall, b) for s, b in zip(sites, blocks, strict=True)])
        x, y = map(max, zip(*(overhang(site.place) for site in sites), strict=True))
        return Block(inner.width + 2 * x, inner.height + 2 * y, ((x, y, inner),))

    def _spacing(self, sites: list[Site], blocks: list[Block]) -> tuple[float, float]:
        """How far it is from one place of a shape to the next, across and down."""
        if sites[0].place.layer:
            return 1, 1  # what overlaps on the table is what covers in the rules
        wide = max(block.width for block in blocks)
        tall = max(block.height for block in blocks)
        if tall == 1 and any(site.spec.covered_by for site in sites):
            return wide, 0.5  # so that a card overlaps those in the row above, which it covers
        is_honeycomb = all((site.x - sites[0].x + site.y / 2) % 1 == 0 for site in sites)
        is_round = self.context.spec.deck.look == "marbles"
        return wide, _NESTED if tall == 1 and is_round and is_honeycomb else tall

    def _rows(self, group: Group) -> Rows:
        shape = group.spec.shape or ()
        is_plain = bool(shape) and all(isinstance(row, int) for row in shape)
        return self.upright[group.name] if self.upright and is_plain else Rows.KEPT

    def _has_shape(self, group: Group) -> bool:
        return bool(group.spec.shapes) and self._rows(group) is not Rows.LOOSE

    def _blocks(self, group: Group) -> list[Block]:
        return [self.unplaced[pile] for pile in group.piles if pile in self.unplaced]

    def _groups(self, *roles: str) -> list[Group]:
        groups = [group for group in self.context.groups.values() if self._blocks(group)]
        return [group for role in roles for group in groups if group.role == role]

    def _arrangements(self) -> Iterator[tuple[float, Block]]:
        """Ways to lay out what is left, each with how much players would like its plan."""
        columns, homes = self._groups("tableau"), self._groups("foundations")
        hand, spare = self._groups("stock", "waste"), self._groups("cells", "reserve", "aside")
        # One long reserve stands beside the columns, and several lie under them.
        long = [group for group in spare if any(b.height > 1 for b in self._blocks(group))]
        wings = [group for group in long if len(group.piles) <= 2 and columns]
        columns += [group for group in long if group not in wings]
        spare = [group for group in spare if group not in long]
        # A waste that the cards are played to belongs near the player.
        below = hand if not homes and not spare and columns else []
        hand = [] if below else hand
        longest = max(
            (len(group.piles) for group in columns if not self._has_shape(group)), default=0
        )
        lying = any(block.width > 1 for group in columns for block in self._blocks(group))
        limits = _ROW_LIMITS if longest > UNBROKEN_ROW or lying else (_WIDEST_ROW,)
        for limit in limits:
            body = stacked([self._group(group, limit) for group in columns])
            body = beside([*(self._group(group, 2) for group in wings), body], _SIDE_GAP)
            liking = _BROKEN_ROW if limit < longest <= LONGEST_ROW else 1.0
            for width in dict.fromkeys(max(body.width, least) for least in (7, 10, _WIDEST_ROW)):
                head = self._head([hand, *([group] for group in spare), homes], body.width, width)
                foot = self._head([below], body.width, width)
                yield liking, stacked([_tucked(head, body), foot])
            if columns and (side := self._side(homes)):
                clusters = [hand, *([group] for group in spare)]
                head = self._head(clusters, body.width, max(body.width, 7))
                yield liking * _HOMES_ASIDE, beside([_tucked(head, body), side], _SIDE_GAP)

    def _head(self, clusters: list[list[Group]], body: float, most: float) -> Block:
        """Clusters of groups in rows no wider than `most`, spread to the width of the body."""
        rows: list[list[Block]] = [[]]
        for cluster in filter(None, clusters):
            blocks = [self._group(group, most) for group in cluster]
            fits = sum(block.width for block in blocks) <= most
            for block in [beside(blocks)] if fits else blocks:
                if rows[-1] and sum(each.width for each in rows[-1]) + block.width > most:
                    rows.append([])
                rows[-1].append(block)
        width = max(body, *(sum(block.width for block in row) for row in rows))
        return stacked([_spread(row, width) for row in rows])

    def _side(self, homes: list[Group]) -> Block | None:
        """The foundations in columns of four, if they lie flat and have no shape of their own."""
        blocks = [block for group in homes for block in self._blocks(group)]
        is_flat = all(block.width == block.height == 1 for block in blocks)
        if len(blocks) < _SIDE_HEIGHT or not is_flat or any(map(self._has_shape, homes)):
            return None
        starts = range(0, len(blocks), _SIDE_HEIGHT)
        return beside([stacked(blocks[at : at + _SIDE_HEIGHT]) for at in starts])


def _pile_block(at: int, fan: Fan, room: float) -> Block:
    return Block(room if fan in ("left", "right") else 1, room if fan == "down" else 1, pile=at)


def _spread(row: list[Block], width: float) -> Block:
    slack = width - sum(block.width for block in row)
    return beside(row, slack / (len(row) - 1) if row[1:] else 0)


def _justified(row: list[Block], width: float) -> Block:
    """A lone gap between piles widens a little, if that lines the row up with the widest."""
    gaps = [at for at, block in enumerate(row) if not block.height]
    slack = width - sum(block.width for block in row)
    if len(gaps) == 1 and 0 < gaps[0] < len(row) - 1 and slack <= 2:
        row = [gap(_GAP + slack) if at in gaps else block for at, block in enumerate(row)]
    return beside(row)


def _tucked(head: Block, body: Block) -> Block:
    """The head above the body, or in its empty corners where it has any, as a pyramid does."""
    apart = stacked([head, body])
    (left, _, _), (x, _, _) = apart.parts
    corner = [body.width - 1] if head.width == 1 else []  # a lone pile need not stay in the middle
    for at in (left, *corner) if head.height == 1 else ():
        if not overlap(head, body, x - at, 0):
            return placed([(at, 0, head), (x, 0, body)])
    return apart
