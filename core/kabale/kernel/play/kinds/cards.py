"""Cards go from one pile to another, by a lift of the first and an accept of the second."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from operator import or_
from typing import Literal

from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.ir.tables import Accept, Landing, Lift, PileRules, Tables
from kabale.kernel.moves import Move
from kabale.kernel.play.board import Board
from kabale.kernel.play.kinds.card_refusals import Refused
from kabale.kernel.play.kinds.kind import Grip, Kind, Outline
from kabale.kernel.play.reasons import Reason
from kabale.kernel.play.referee import Referee, unit

_WAYS: dict[Landing, Literal["place", "pair", "swap"]] = {
    Landing.PLACE: "place",
    Landing.PAIR: "pair",
    Landing.SWAP: "swap",
}


class _CardMoves(Kind):
    def sizes(self, pile: PileRules, held: int) -> range:
        """The sizes, as in `Move`, that are worth asking about when the pile has so many cards."""
        raise NotImplementedError

    def legal(self, referee: Referee) -> Iterator[Move]:
        piles = referee.tables.piles
        takers = [at for at, pile in enumerate(piles) if pile.accepts]
        for source, pile in enumerate(piles):
            for size in self.sizes(pile, len(referee.stacks[source])):
                for target in takers:
                    if referee.judge(source, target, size):
                        yield Move(pile.name, piles[target].name, size)

    def judge(self, referee: Referee, move: Move) -> Accept | None:
        index = referee.tables.index
        return referee.judge(index[move.source], index[move.target], move.size)

    def recall(self, referee: Referee, move: Move) -> Accept | None:
        source, target = referee.tables.index[move.source], referee.tables.index[move.target]
        return referee.taker(source, target, unit(referee.stacks[source], move.size), move.size)

    def apply(self, board: Board, move: Move, rule: Accept) -> None:
        tables = board.tables
        source, target = tables.index[move.source], tables.index[move.target]
        board.source, board.target, board.size = source, target, move.size
        board.card = board.stacks[source][-abs(move.size)]
        board.land(rule, source, target, move.size)
        board.run(rule.then)
        board.run(tables.piles[source].after_leave)
        if rule.landing is Landing.PAIR:
            board.run(tables.piles[target].after_leave)

    def grips(self, referee: Referee, move: Move) -> tuple[Grip, ...]:
        held = referee.stacks[referee.tables.index[move.source]]
        return (Grip(move.source, len(held) - abs(move.size), max(move.size, 1)),)

    def outline(self, referee: Referee, move: Move, rule: Accept) -> Outline:
        tables, way = referee.tables, _WAYS[rule.landing]
        giver = tables.piles[tables.index[move.source]]
        onto = referee.stacks[tables.index[move.target]]
        key = way if way != "place" else "build" if onto else "empty"
        keys = f"{rule.key}.{'on_face_down' if onto and onto[-1] < 0 else key}"
        if giver.role == "foundations" or move.size != 1:
            keys = (
                f"{giver.group}.{'take_back' if giver.role == 'foundations' else 'unit'} and {keys}"
            )
        return Outline(way, self.grips(referee, move), move.target, "", keys)

    def refusal(self, referee: Referee, meant: Sequence[Move]) -> tuple[Move, Reason]:
        move = max(meant, key=partial(_likeness, referee))
        return move, Refused(referee, move).reason()

    def near_misses(self, move: Move, pile: str) -> Iterator[Move]:
        yield move._replace(source=pile)
        yield move._replace(target=pile)
        yield move._replace(size=move.size + (1 if move.size > 0 else -1))

    def every(self, tables: Tables) -> Iterator[Move]:
        for source, target, sizes in self._every_size(tables):
            yield from (Move(source, target, size) for size in sizes)

    def tally(self, tables: Tables) -> Iterator[int]:
        return (len(sizes) for _, _, sizes in self._every_size(tables))

    def _every_size(self, tables: Tables) -> Iterator[tuple[str, str, Sequence[int]]]:
        """Two piles, and the sizes that some position could allow between them."""
        raise NotImplementedError


class TopCards(_CardMoves):
    """The top card of a pile, or several as a unit."""

    def is_used(self, tables: Tables) -> bool:
        return any(pile.lifts for pile in tables.piles)

    def sizes(self, pile: PileRules, held: int) -> range:
        return range(1, min(held, max((lift.most for lift in pile.lifts), default=0)) + 1)

    def _every_size(self, tables: Tables) -> Iterator[tuple[str, str, Sequence[int]]]:
        longest = cache(partial(_longest_run, len(tables.deck)))
        for giver, taker, ways in _routes(tables):
            sizes: set[int] = set()
            for lift, accept in ways:
                room = taker.capacity if accept.landing is Landing.PLACE else accept.most
                most = min(lift.most, accept.most, room, longest(lift.run), longest(accept.run))
                sizes.update(range(max(lift.least, accept.least), most + 1))
            yield giver.name, taker.name, sorted(sizes)


class InsideCards(_CardMoves):
    """One card from under others."""

    def is_used(self, tables: Tables) -> bool:
        return any(lift.inside for pile in tables.piles for lift in pile.lifts)

    def sizes(self, pile: PileRules, held: int) -> range:
        return range(-2, -held - 1, -1) if any(lift.inside for lift in pile.lifts) else range(0)

    def _every_size(self, tables: Tables) -> Iterator[tuple[str, str, Sequence[int]]]:
        for giver, taker, ways in _routes(tables):
            if any(lift.inside and accept.least == 1 for lift, accept in ways):
                yield giver.name, taker.name, self.sizes(giver, len(tables.deck))


def _likeness(referee: Referee, move: Move) -> int:
    """Of the piles that a bare prefix stands for, the one whose refusal says most is highest."""
    tables = referee.tables
    lead = unit(referee.stacks[tables.index[move.source]], move.size)[:1]
    top = referee.stacks[tables.index[move.target]][-1:]
    if move.target == move.source:
        return -1
    if not top or not lead or min(top + lead) < 0:
        return int(not top)
    return 2 if tables.deck.cards[top[0]].suit == tables.deck.cards[lead[0]].suit else 0


def _routes(tables: Tables) -> Iterator[tuple[PileRules, PileRules, list[tuple[Lift, Accept]]]]:
    """Every two piles, with the pairs of rules by which cards could go from one to the other."""
    for source, giver in enumerate(tables.piles):
        for target, taker in enumerate(tables.piles):
            accepts = [
                each for each in taker.accepts if source in each.sources and source != target
            ]
            lifts = [each for each in giver.lifts if each.targets is None or target in each.targets]
            yield giver, taker, [(lift, accept) for lift in lifts for accept in accepts]


def _longest_run(cards: int, run: Relation | None) -> int:
    if run is None:
        return cards
    ends = (1 << len(run.rows)) - 1  # the cards that can end a run of this length
    for length in range(1, cards):
        following = reduce(or_, (run.rows[card] for card in kinds_in(ends)), 0)
        if not following:
            return length
        if following == ends:
            break
        ends = following
    return cards
