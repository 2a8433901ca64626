"""FreeCell, with the supermove, Microsoft's deal numbers, and its usual boards and notation."""

from __future__ import annotations

from pathlib import Path

from kabale.plugins import Limit, Notation, Shuffle, Word, hookimpl
from kabale_variants.boards import COLUMNS
from kabale_variants.freecell import notation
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
        COLUMNS,
        Notation(
            "standard",
            "Moves as FreeCell catalogues write them, for games that have only foundations, "
            "cells and at most ten columns",
            notation.read,
            write=notation.write,
            automatic=notation.automatic,
            fits=notation.fits,
        ),
    ]
