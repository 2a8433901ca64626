"""The one table of weights, and the one way to tell which of its columns suit a game.

Weights steer a search, and never decide a verdict. They were fitted with
tests/benchmarks/fit_weights.py, and those that the fitted games do not exercise were set by trial.
Each counts against a position:

    card, stock, waste   a card in a column or cell, in the stock, in the waste
    cell, column         a cell or column that is not empty
    square, tall         the square of a column's length, and of a foundation's
    hidden, deep         a face-down card in a column; the square of their number
    burden               a face-up card above a face-down one
    early                for each card, how long before the last it goes home, from 0 to 12
    disorder             a card above one that goes home sooner; `stray` if not built there
    blocker              a card above one that must go home before it
    broken               a card not built on the one under it
    unjoined, stacked    a built card that is no unit with it; the same where no run can move
    smothering           a card not built, and above one that it could be built on
    buried               for each card not built, `early` of the earliest card under it
    digging              a card above one that a foundation wants now
    barred               a card that cannot go home until its marks change
    cramped              no cell or column is empty
    unwanted, stuck      a kind of card that no top card takes; how far short of 16 can be played
    tight                a set of cards with no card to spare to go on (see `core.balances`)
    goal, passes, depth  a part of the win that is not met; a pass; a move made
    dealing              a deal that shows new cards, so that other ways to see some come first
    repeat, stale        how often the like of it has been met (see `core.novelty`)
    lifted, digs, strain cards in the way, when the game is played out (see `core.unwinding`)
"""

from __future__ import annotations

from kabale.advice.guide import barred_cards
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.stock import closed_stock
from kabale.kernel.ir.tables import Tables

Weights = dict[str, int]

KINDS = "cells open cycling drawing burying runs clearing redealing".split()
_PROBES = "unwinding", "sorting", "first"
_BARRED = 320  # more than any cell costs, so that a player will use one to change a card's marks

# A search that sees every card, and a player who does not, mind different things. The columns are
# the main search in each kind of game, three probes for any, and the beam (see `recipes`).
_SEARCHING = """
               ce op cy dr bu ru cl  re |  un so  fi | dr  bu  ru cl  re
card           18  9  7  2  7  1  2   8 |   6  1  22 |  4  14   1  2   2
stock          18  8 15 28 11 14  .  10 |   6 14  22 | 44  61  48  1   6
waste          18  8  9 33  7 12  7  15 |  10 12  22 | 71   6 109  6  50
cell           22  3  6 20  8  6  5   2 |  10  6 125 | 12  70   1  3  13
column         11  7  1 14  1  6  2   5 |   8 14  69 | 41   4  24  1  20
square          .  .  .  .  .  .  3   . |   .  .   . |  .   .   .  5   .
hidden         14 23 12 36  3  2  3   8 |   6  4  14 |  4  27  15  1  23
deep            .  .  .  .  .  .  .   . |   .  .   . |  .   .   2  .   .
burden          .  .  .  .  .  .  .   . |   .  .   . |  .   .   2  .   .
early           .  .  .  .  .  .  .   . |   .  .   . |  .   .   .  .   3
disorder        7  1  .  6  1  3  .   7 |   .  3  12 |  6   1   1  .   6
stray           5  6  2 41  6  4  .  11 |   .  6   7 | 34  13   1  . 109
blocker         3  2  1  5  .  2  .   1 |   .  2   1 |  3   4   1  .   5
broken         18  9  4  5  5  7  .  17 |   4 18  31 |  2  30  76  .  22
unjoined        .  .  . 38  3 17  .   3 |   . 14   . |  4   .  92  .  17
stacked         .  .  . 38  3 17  .   3 |   . 14   . |  7  14   1  .   4
smothering      .  1  2  1  1  4  .   3 |   .  6   1 |  1   5   7  .   .
buried          .  .  .  .  .  .  .   . |   .  .   . |  1   .   1  .   .
digging         8  1  1  1  1  .  .   2 |   .  .  12 |  1   2   .  .   1
waste_early     .  .  .  .  .  .  .   . |   .  .   . |  2   .   .  .   .
waste_blocker   .  .  . 20  .  .  .   . |   .  .   . | 13   .   .  .   7
waste_disorder  .  .  . 20  .  .  .   . |   .  .   . |  8   .   .  .   5
cramped         3  2  .  1  .  3  .   1 |   .  3   1 |  1   1   7  .   .
unwanted        .  .  .  .  .  .  .   . |   .  .   . |  7   1   3  3   4
stuck           .  .  .  .  .  .  .   . |   .  .   . |  7   5   1  2   3
tight           .  .  .  .  .  .  7   . |   .  .   . |  .   .   .  2   .
goal            9  1  1  2  1  2 12   1 |   .  2   6 |  .   7   7 50   4
passes         16 16 16 16 16 16 18 600 | 100 16   . | 10 155  17 20  19
depth           6  .  .  .  1  1  .   . |   .  1   . |  .   3   .  .   .
lifted          .  .  .  .  .  .  .   . |  10  .   . |  .   .   .  .   .
digs            .  .  .  .  .  .  .   . |   4  .   . |  .   .   .  .   .
strain          .  .  .  .  .  .  .   . |   2  .   . |  .   .   .  .   .
repeat          .  .  .  .  .  .  .   . |   .  .   . | 38  29  51  .  14
stale           .  .  .  .  .  .  .   . |   .  .   . |  .  11   9  9   2
"""
# The casual player in each kind of game, and the expert's plans where they differ.
_PLAYING = """
                ce  op  cy  dr  bu   ru  cl  re |  cy  dr   ru
card           108  80  56   8  64    .  32  64 |  72   8    .
stock          108  80 120 112  84   40   .  96 |   8 152   24
waste          108  80 120 132  96   40  20 120 |   8  56   24
cell           280  40  48  80  64   64  32  32 |  48  80  214
column          76  32  16  40  52  132  12  40 |  16  40  298
square           .   8   .   .   .    .  12   . |   .   .    .
tall             .   2   .   .   .    .   .   . |   4   .    .
hidden         160 720 160 160 136  520  24 120 | 112 160  615
deep             4   9  10   4   2    4   .   4 |   8   4    4
burden           .   .   .   .   .   16   .   . |   .   .    4
early            4   4   .   2   .    4   .   . |   8   4    7
disorder        52 108   .  16  28   48   .  40 |   .   8   46
stray            4  16  16 240  60   12   .  80 |   8 356   17
blocker          4  16   8  12  20   40   .   8 |  24   4   19
broken          40  36  32  16 100  112   8  96 |  32   8   24
unjoined        48  16  16 100  56   80   .  24 |  16 220  620
smothering      12   8  16   4   .   28   .  24 |   4   4   10
buried           9   1   .   .   3    2   .   . |   7   .    .
waste_early      .   .   .   5   .    .   .   . |   .   9    .
waste_blocker    .   .   .  48   .    .   .   . |   .  20    .
waste_disorder   .   .   .  64   .    .   .   . |   .  52    .
goal           112  16  16  16  32   88 136  16 |   4  16  375
passes          64  64  64  64  64   64  72 400 |  64  64   30
depth            8  20   4   4   8    8   4   4 |  20   4    7
dealing        240 240 120 120 480 1240  80 120 | 120 120 3740
"""


def _read(table: str, *uses: str) -> dict[tuple[str, str], Weights]:
    """A bar parts the columns of one use from those of the next."""
    head, *rows = table.strip("\n").replace(".", "0").splitlines()
    names = {name[:2]: name for name in (*KINDS, *_PROBES)}
    groups = zip(uses, head.split("|"), strict=True)
    keys = [(use, names[each]) for use, group in groups for each in group.split()]
    cells = [row.replace("|", "").split() for row in rows]
    return {key: {row[0]: int(row[at]) for row in cells} for at, key in enumerate(keys, 1)}


WEIGHTS = _read(_SEARCHING, "search", "search", "beam") | _read(_PLAYING, "play", "plan")


def weights_for(tables: Tables, use: str) -> Weights:
    """The column for `search`, `play`, `plan` or `trial`. Who plays for score has no other plan."""
    kind = kind_of_game(tables)
    if use == "trial":  # plans leave cards in a stock that goes round, but that is no progress
        use = "play" if kind == "cycling" else "plan"
    is_same = use == "plan" and (tables.score is not None or (use, kind) not in WEIGHTS)
    weights = WEIGHTS["play" if is_same else use, kind]
    return weights | {"barred": _BARRED if use != "search" and barred_cards(tables) else 0}


@fact
def kind_of_game(tables: Tables) -> str:
    columns = [tables.piles[at] for at in tables.with_role("tableau")]
    homes = [tables.piles[at] for at in tables.with_role("foundations")]
    # A foundation that runs one way has an order to aim for, even if no column builds.
    rows = [a.build.rows for pile in homes for a in pile.accepts if a.build and not a.landing]
    is_ordered = any(0 < max(map(int.bit_count, each)) < 2 for each in rows)
    if not is_ordered and not any(a.build and not a.landing for p in columns for a in p.accepts):
        return "clearing"
    if not any(accept.least == 1 for pile in homes for accept in pile.accepts):
        return "runs"
    if not tables.deals:
        return "cells" if tables.with_role("cells") else "open"
    if closed_stock(tables) is None and not tables.with_role("waste"):
        return "burying"
    return {None: "cycling", 1: "drawing"}.get(tables.passes, "redealing")
