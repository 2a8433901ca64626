"""FreeCell, with the supermove, Microsoft's deal numbers and the fc-solve board format."""

from __future__ import annotations

from pathlib import Path

from kabale.plugins import BoardFormat, Limit, Shuffle, Word, hookimpl
from kabale_variants.freecell.boards import read_board
from kabale_variants.freecell.microsoft import microsoft_order


def supermove(free_cells: int, spaces: int) -> int:
    """The longest run that could be moved card by card."""
    return (free_cells + 1) << spaces


@hookimpl
def kabale_rulesets() -> list[Path]:
    return [Path(__file__).parent]


@hookimpl
def kabale_words() -> list[Word]:
    return [
        Limit(
            "supermove",
            "one more than the number of empty free cells, doubled for each empty column that "
            "takes any card, not counting the column that they move to",
            supermove,
        ),
        Shuffle("microsoft", "Deal numbers are those of Microsoft FreeCell", microsoft_order),
        BoardFormat("fc-solve", "A line for each column, as Freecell Solver writes", read_board),
    ]
