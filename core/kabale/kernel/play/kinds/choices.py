"""Actions on cards that the player chooses: `play:hand@8+hand@3`.

The chosen cards are a pile after the last, which `CHOSEN` names as the target of the move. While
the move is judged that pile holds copies of them, and while its steps run, the cards themselves.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.selections import asked_of_each_pick, whatever_is_chosen
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.tables import Choose, Collect, Tables
from kabale.kernel.messages import Message
from kabale.kernel.moves import Move, choice_move, choice_parts
from kabale.kernel.naming import action_name
from kabale.kernel.play.board import Board
from kabale.kernel.play.held_cards import without_holding
from kabale.kernel.play.kinds.actions import misplaced
from kabale.kernel.play.kinds.kind import Grip, Outline
from kabale.kernel.play.kinds.picking import Fault, Picking, Picks, Ways, cards_at, out_of_reach
from kabale.kernel.play.memo import Memo
from kabale.kernel.play.reasons import Reason, refusal, unmet
from kabale.kernel.play.referee import Referee


@fact
def _by_name(tables: Tables) -> dict[tuple[str, int | None], Ways]:
    return {(way.name, way.pile): (way,) for way in tables.choices}


@fact
def _spellings(tables: Tables) -> dict[int, Memo[Picks, Move]]:
    """By the id of each choice. One position after another offers the same hundreds of picks."""
    return {id(w): Memo(partial(choice_move, tables, w.name, w.pile)) for w in tables.choices}


class Choices(Picking):
    noun = "choose"

    def takers(self, tables: Tables) -> Iterable[Ways]:
        return _by_name(tables).values()

    def spell(self, tables: Tables, way: Collect, picks: Picks) -> Move:
        return _spellings(tables)[id(way)][picks]

    def read(self, tables: Tables, move: Move) -> tuple[Ways, Picks]:
        pile, picks = choice_parts(tables, move)
        return _by_name(tables).get((move.target, pile), ()), picks

    def is_open(self, referee: Referee, way: Collect) -> bool:
        referee.size = 0
        return whatever_is_chosen(referee.tables)[id(way)].holds(referee, NO_CARD)

    def last_fault(self, referee: Referee, way: Collect, picks: Picks) -> Fault | None:
        test = asked_of_each_pick(referee.tables).get(id(way))
        return None if test is None or test.holds(_holding(referee, picks), NO_CARD) else Fault.WHEN

    def apply(self, board: Board, move: Move, rule: Choose) -> None:
        picks = self.read(board.tables, move)[1]
        logged, sizes = len(board.log or ()), [len(stack) for stack in board.stacks]
        gone = _act(board, rule, picks)
        if board.log is not None:
            board.log[logged:] = list(without_holding(board.log[logged:], sizes))
        for source, card in gone:
            board.source, board.target, board.size, board.card = source, source, 1, card
            board.run(board.tables.piles[source].after_leave)

    def outline(self, referee: Referee, move: Move, rule: Choose) -> Outline:
        """The player points out the pile of the action by its top card."""
        grips, at = self.grips(referee, move), rule.pile
        if at is not None and referee.stacks[at][-1:] >= (0,):
            own = Grip(referee.tables.piles[at].name, len(referee.stacks[at]) - 1, 1)
            grips = tuple(dict.fromkeys((own, *grips)))
        return Outline("choice", grips, None, rule.label, rule.key)

    def refusal(self, referee: Referee, meant: Sequence[Move]) -> tuple[Move, Reason]:
        tables, move = referee.tables, meant[0]
        ways, picks = self.read(tables, move)
        if not ways:
            piles = [at for name, at in _by_name(tables) if name == move.target and at is not None]
            return move, misplaced(tables, move.target, piles, choice_parts(tables, move)[0])
        return move, out_of_reach(referee, picks) or self.nearest_faults(referee, ways, picks)

    def own_words(self, referee: Referee, way: Collect, picks: Picks, fault: Fault) -> Reason:
        assert isinstance(way, Choose)
        label, piles = action_name(way.label), referee.tables.piles
        if fault is Fault.SOURCE:
            return _not_offered(referee, way, picks, label), f"{way.key}.choose"
        key = "action_when" if way.pile is None else "action_on_when"
        pile = None if way.pile is None else piles[way.pile].title
        when = unmet(_holding(referee, picks), way.when)
        return refusal(key, label=label, pile=pile, when=when), f"{way.key}.when"

    def near_misses(self, move: Move, pile: str) -> Iterator[Move]:
        parts, other = move.source.split("+"), f"{pile}@1"
        yield move._replace(source="+".join(parts[:-1])) if move.source.count("@") > 1 else move
        if other not in parts:
            yield move._replace(source="+".join([*parts, other]))
            yield move._replace(source="+".join([*parts[:-1], other]))


def _holding(referee: Referee, picks: Picks) -> Referee:
    holder = Referee(referee.book, [*referee.stacks, cards_at(referee, picks)], referee.counters)
    holder.target, holder.givers = len(referee.stacks), [pile for pile, _ in picks]
    return holder


def _act(board: Board, rule: Choose, picks: Picks) -> list[tuple[int, int]]:
    """Take the cards up, run the steps, and put back what is left. Returns the cards that went.

    Those that are left fill the places in order, so steps can make cards change places. Where
    there are too few, each goes to the place that such a card came from.
    """
    stacks, held, places = board.stacks, len(board.stacks), []
    stacks.append(())
    for pile, up in picks:
        places.append((pile, len(stacks[pile]) + up, stacks[pile][up]))
        board.shift(pile, len(stacks[pile]) + up, 1, held, len(stacks[held]))
    board.target, board.givers, board.size = held, [pile for pile, _ in picks], 0
    board.run(rule.then)
    gone = []
    for earlier, (pile, at, card) in reversed(list(enumerate(places))):
        had = len(stacks[held])
        left = earlier if had > earlier else had - (stacks[held][-1:] == (card,))
        gone += [(pile, card)] if left == had else []
        for top in reversed(range(left, had)):
            board.shift(held, top, 1, pile, min(at, len(stacks[pile])))
    stacks.pop()
    return gone[::-1]


def _not_offered(referee: Referee, way: Choose, picks: Picks, label: Message) -> Message:
    pile = next(slot for slot in picks if slot not in way.slots)[0]
    if pile not in way.sources:
        return refusal("choose_source", label=label, sources=way.sources_text)
    reach, title = way.reach[way.sources.index(pile)], referee.tables.piles[pile].title
    return refusal("choose_deep" if reach > 1 else "choose_top", pile=title, count=reach)
