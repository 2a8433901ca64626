"""Rectangles of piles, and ways to put them together. Lengths are in cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Block(NamedTuple):
    """One `pile` with the room for its fan, or smaller blocks at their offsets, or a gap."""

    width: float
    height: float
    parts: tuple[tuple[float, float, Block], ...] = ()
    pile: int | None = None

    def piles(self, left: float = 0, top: float = 0) -> Iterator[tuple[float, float, Block]]:
        """Each pile's block, with its corner."""
        if self.pile is not None:
            yield left, top, self
        for x, y, part in self.parts:
            yield from part.piles(left + x, top + y)


def gap(width: float) -> Block:
    return Block(width, 0)


def placed(parts: Sequence[tuple[float, float, Block]]) -> Block:
    width = max((x + part.width for x, _, part in parts), default=0)
    height = max((y + part.height for _, y, part in parts), default=0)
    return Block(width, height, tuple(parts))


def beside(blocks: Sequence[Block], space: float = 0) -> Block:
    """From left to right, with their tops level."""
    parts, left = [], 0.0
    for block in blocks:
        parts.append((left, 0.0, block))
        left += block.width + space
    return placed(parts)


def stacked(blocks: Sequence[Block]) -> Block:
    """From top to bottom, centred."""
    width = max((block.width for block in blocks), default=0)
    parts, top = [], 0.0
    for block in blocks:
        parts.append(((width - block.width) / 2, top, block))
        top += block.height
    return placed(parts)


def wrapped(blocks: Sequence[Block], width: float) -> Block:
    """In as few rows as keep within the width, and those as even as they can be."""
    most = max(1, int(width / max(block.width for block in blocks)))
    rows = -(-len(blocks) // most)
    size = -(-len(blocks) // rows)
    # Flat piles are often a line that reads like text, so their last row starts at the left.
    if all(block.height == 1 for block in blocks):
        blocks = [*blocks, *[gap(blocks[-1].width)] * (rows * size - len(blocks))]
    return stacked([beside(blocks[at : at + size]) for at in range(0, len(blocks), size)])


def overlap(upper: Block, lower: Block, x: float, y: float) -> bool:
    """Whether any of their piles would touch, with the corner of `lower` at (x, y)."""
    near = [spot for spot in lower.piles(x, y) if spot[1] < upper.height]
    return any(
        left < x + part.width
        and x < left + other.width
        and top < y + part.height
        and y < top + other.height
        for left, top, other in upper.piles()
        for x, y, part in near
    )
