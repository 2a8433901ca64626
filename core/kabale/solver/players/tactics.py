"""What the tables tell a player about a game, written into flat memory."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from kabale.kernel import Position, Rules
from kabale.kernel.analysis.counters import essential, idle_counters
from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.pruning import postponed_stock, twin_columns
from kabale.kernel.analysis.safety import Safety
from kabale.kernel.analysis.symmetry import like_piles
from kabale.kernel.autoplay import safety_in
from kabale.kernel.card_rules import mask_of
from kabale.kernel.internal import pack_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.moves import DEAL
from kabale.native.flatten import FlatGame, sketch
from kabale.native.memory import Heap
from kabale.native.notation import Notation
from kabale.solver.players.compiled.records import POINT_BITS, PileTactics, Tactics
from kabale.solver.players.points import GAIN, usual_gain
from kabale.solver.search import guide
from kabale.solver.search.styles import style_name

_SKETCH = 64  # safe moves need sets of cards that are exact
_RANKS = 12  # the range of `Tactics.haste`


class Study:
    """All that a player works out from the rules, whatever the deal."""

    def __init__(self, rules: Rules) -> None:
        whole = tables_of(rules)
        idle = idle_counters(whole)
        self.rules = rules
        self.tables = essential(whole) if idle == idle_counters(whole, scoring=True) else whole
        self.flat, self.notation = FlatGame(self.tables), Notation(self.tables)
        self.kind = style_name(self.tables)
        self.counters = sorted(in_play(self.tables).counters_set - idle - {SEED})
        self.shuffles = whole.counters[SEED].shown
        self.is_scored = whole.score is not None
        stock = postponed_stock(self.tables)
        self.stock = stock if stock and stock.passes is None else None


study_of = lru_cache(maxsize=16)(Study)


class FlatTactics:
    """It never changes once made, so threads may share it."""

    def __init__(self, study: Study, starts: guide.Starts, safety: Safety | None) -> None:
        self.heap = heap = Heap()
        tables, flat = study.tables, study.flat
        kinds, copies = range(len(tables.deck.cards)), Counter(pack_of(tables.deck))
        order = guide.order_of(tables, starts)
        builds = {guide.orderly_rows(tables.piles[at]) for at in tables.with_role("tableau")} - {()}
        parents = [mask_of(o for r in builds for o in kinds if r[o] >> card & 1) for card in kinds]
        turns = [mask.bit_count() for mask in order.lower]
        last = max(*turns, 1)
        self.record = heap.new(Tactics).set(
            piles=heap.new(PileTactics, len(tables.piles)),
            foundations=heap.ints(tables.with_role("foundations")),
            counters=heap.ints(study.counters),
            copies=heap.ints([copies[kind] for kind in kinds]),
            deal=study.notation.word(DEAL),
            pack=tables.pack,
            stock=-1,
            waste=-1,
            lower=heap.ints([sketch(mask) for mask in order.lower]),
            earlier=heap.ints([sketch(mask) for mask in order.earlier]),
            parents=heap.ints([sketch(mask) for mask in parents]),
            haste=heap.ints([(max(turns) - turn) * _RANKS // last for turn in turns]),
        )
        if study.is_scored:
            self.record.point = max(1, (GAIN << POINT_BITS) // usual_gain(study.rules))
        if stock := study.stock:
            draw = min(stock.draw, len(tables.deck))
            self.record.set(stock=stock.stock, waste=stock.waste, draw=draw)
        # A move that is safe for the win may cost points.
        if safety and len(kinds) <= _SKETCH and not study.is_scored:
            self.record.needs = heap.ints([sketch(n[at]) for n in safety.needs for at in (0, -1)])
        like, twins = like_piles(tables), twin_columns(tables)
        for at, (record, pile) in enumerate(zip(self.record.piles, tables.piles, strict=True)):
            runs, built = (
                guide.runs_worth_making(tables, at),
                flat.relation(guide.orderly_rows(pile)),
            )
            joins = flat.relation(runs.rows) if runs else flat.game.piles[at].joins
            has_runs = any(lift.most > 1 for lift in pile.lifts)
            record.set(
                like=like[at],
                builds=built,
                joins=joins if runs or has_runs else built,
                is_twin=at in twins,
                is_column=pile.role == "tableau",
                is_supply=pile.role in ("stock", "waste"),
            )
            if safety:
                record.is_safe = (at in safety.sources) | (at in safety.late_sources) << 1


_flat_tactics = lru_cache(maxsize=64)(FlatTactics)


def tactics_for(position: Position) -> FlatTactics:
    """Of the cards, this reads only those that lie face up on the foundations."""
    return _flat_tactics(study_of(position.rules), guide.starts(position), safety_in(position))
