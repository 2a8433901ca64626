"""Which card of a board's unnamed lines goes to which column."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kabale.kernel import Card
from kabale_variants.boards.draft import Draft
from kabale_variants.boards.words import Line

Columns = list[list[Card]]

_BY_ROWS = "each line is read as a row, not a column; start each line with ':' if they are columns"
_MARK_EMPTY = "write ':' alone for an empty column"


def fill_tableau(draft: Draft, lines: Sequence[Line], is_terminated: bool) -> None:
    """`lines` include the blank ones. `is_terminated` says that a line end follows the last."""
    names = draft.named("tableau")
    written = [line for line in lines if not line.is_blank]
    if not written:
        return
    place = written[0].place
    if not names:
        raise place.fault("this game has no columns, so each line needs the name of its pile")
    heights = [len(draft.opening.pile(name)) for name in names]
    placed, doubt = _as_columns(lines, len(names), is_terminated)
    columns = [_cards(line) for line in placed] + [[] for _ in names[len(placed) :]]
    layout = list(Counter(pile.y for pile in draft.rules.piles if pile.name in names).values())
    rows = min(_as_rows(written, heights, layout), key=lambda r: _oddness(draft, r), default=None)
    if rows and rows != columns:
        has_space = not doubt and any(line.is_blank for line in _inner(lines))
        rivals = _oddness(draft, rows), _oddness(draft, columns)
        is_deal = heights == list(map(len, rows)) != list(map(len, columns))
        if is_deal:
            is_by_rows = True
        elif len(placed) > len(names):
            # With no line for the stock, tall and disordered columns are another game's board.
            lacks_stock = any(pile not in draft.piles for pile in draft.named("stock"))
            is_by_rows = not lacks_stock or rivals[0] <= len(names)
        elif has_space:
            is_by_rows = False
        else:
            is_by_rows = rivals[0] < rivals[1] or (rivals[0] == rivals[1] and bool(doubt))
            if rivals[0] == rivals[1]:
                doubt = "each line is read as a column, though they could be rows"
        if is_by_rows:
            columns, placed, doubt = rows, [], _BY_ROWS
    if len(placed) > len(names):
        cause = f"the board has {len(placed)} columns; the game has {len(names)}"
        raise placed[len(names)].place.fault(cause)
    if doubt:
        draft.guess(place, doubt)
    for at, (name, cards) in enumerate(zip(names, columns, strict=True)):
        if cards:
            draft.put(name, cards, placed[at].place if placed else place)


def _cards(line: Line) -> list[Card]:
    return [card for word in line.words if (card := word.card_or_gap())]


def _inner(lines: Sequence[Line]) -> Sequence[Line]:
    written = [at for at, line in enumerate(lines) if not line.is_blank]
    return lines[written[0] : written[-1] + 1]


def _as_columns(lines: Sequence[Line], count: int, is_terminated: bool) -> tuple[list[Line], str]:
    """The line of each column from the first on, and what is in doubt about their places."""
    inner = list(_inner(lines))
    written = [line for line in inner if not line.is_blank]
    if len(written) >= count:
        return written, ""
    if len(inner) > count:
        is_double_spaced = all(line.is_blank for line in inner[1::2]) and len(inner) < 2 * count
        if is_double_spaced:
            return inner[::2], f"every second line is taken for spacing; {_MARK_EMPTY}"
        return written, f"the blank lines are too many to be columns, so are skipped; {_MARK_EMPTY}"
    before = lines.index(inner[0])
    after, lacking = len(lines) - before - len(inner), count - len(inner)
    # Blank lines after the last column count first, as those before may only set off a heading.
    leading = min(max(lacking - after, 0), before)
    placed = [*lines[before - leading : before], *inner]
    # An empty last column with no line end of its own looks like the end of the line before.
    is_exact = before + after <= lacking <= before + after + is_terminated
    if is_exact or not lacking or (not before and after > lacking):
        return placed, ""
    empty = [str(n) for n in range(1, count + 1) if n > len(placed) or placed[n - 1].is_blank]
    cause = f"the board has {len(lines)} lines for {count} columns"
    return placed, f"{cause}, and these are taken to be empty: {', '.join(empty)}; {_MARK_EMPTY}"


def _as_rows(
    lines: Sequence[Line], heights: Sequence[int], layout: Sequence[int]
) -> Iterator[Columns]:
    """Each way in which the lines could be rows. `layout` counts the piles in each row of piles."""
    count, lengths = len(heights), [len(line.words) for line in lines]
    if any(line.label is not None for line in lines) or max(lengths) > count:
        return
    dealt = [[at for at in range(count) if heights[at] > row] for row in range(max(heights))]
    if lengths == list(map(len, dealt)) and lengths != list(heights):
        yield _spread(lines, dealt, count)
    packed = [list(range(length)) for length in lengths]
    for slots in _by_fields(lines), _by_padding(lines):
        if slots and slots != packed and all(0 <= at < count for row in slots for at in row):
            is_hanging = all(set(lower) <= set(upper) for upper, lower in pairwise(slots))
            if is_hanging:
                yield _spread(lines, slots, count)
    if len(lines) != count and lengths[0] == count and lengths == sorted(lengths, reverse=True):
        yield _spread(lines, packed, count)
    if len(layout) > 1 and max(heights) == 1 and lengths == list(layout):
        # A layout of single cards, such as a pyramid, drawn as it lies.
        yield [[word.card] if word.card else [] for line in lines for word in line.words]


def _by_fields(lines: Sequence[Line]) -> list[list[int]] | None:
    """The column of each word in rows from a spreadsheet, where a gap is an empty field."""
    slots = [
        [len(re.findall(r"[\t,;|]", line.text[: word.place.column - 1])) for word in line.words]
        for line in lines
    ]
    return slots if all(len(set(row)) == len(row) for row in slots) else None


def _by_padding(lines: Sequence[Line]) -> list[list[int]] | None:
    """The column of each word in rows whose gaps are padded with spaces, if they line up."""
    starts = [
        [len(line.text[: word.place.column - 1].expandtabs(3)) for word in line.words]
        for line in lines
    ]
    pitch = min((b - a for a, b in pairwise(starts[0])), default=3)
    margin = starts[0][0] % pitch
    if any((at - margin) % pitch for row in starts for at in row):
        return None
    return [[(at - margin) // pitch for at in row] for row in starts]


def _spread(lines: Sequence[Line], slots: Sequence[Sequence[int]], count: int) -> Columns:
    columns: Columns = [[] for _ in range(count)]
    for line, row in zip(lines, slots, strict=True):
        for at, word in zip(row, line.words, strict=True):
            columns[at] += [word.card] if word.card else []
    return columns


def _oddness(draft: Draft, columns: Columns) -> int:
    """How many cards lie higher than the deal reaches, where play would not have put them.

    Of two readings, the one with fewer is the likelier.
    """
    return sum(
        not (card.rank and under.rank and abs(card.rank.value - under.rank.value) == 1)
        and not draft.takes(name, [under], [card], {})
        for name, cards in zip(draft.named("tableau"), columns, strict=False)
        for under, card in pairwise(cards[max(len(draft.opening.pile(name)) - 1, 0) :])
    )
