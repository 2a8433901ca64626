"""An instruction that no analysis has met is treated by what it declares, and by nothing else."""

from dataclasses import dataclass, replace

import pytest

import kabale
from kabale.kernel.analysis.contents import Contents, left_in_pack
from kabale.kernel.analysis.counters import idle_counters
from kabale.kernel.analysis.flow import Flow
from kabale.kernel.analysis.footprint import peeks
from kabale.kernel.analysis.pruning import postponed_stock, sinks, twin_columns
from kabale.kernel.analysis.safety import is_plain
from kabale.kernel.analysis.stock import closed_stock, deals_can_end
from kabale.kernel.analysis.supply import supply_of
from kabale.kernel.analysis.symmetry import like_cards, like_piles
from kabale.kernel.internal import tables_of
from kabale.kernel.ir import conditions
from kabale.kernel.ir.effects import Carries, Face, Reads, Sight
from kabale.kernel.ir.operands import Pile
from kabale.kernel.ir.steps import Step
from kabale.kernel.ir.tables import Check
from kabale.solver import solve
from support import given, rules_of


@dataclass(frozen=True)
class Silent(Step):
    """It lays one pile's top card face down on another, and says nothing of that."""

    giver: int
    taker: int

    def run(self, stage):
        stage.deal_off(self.giver, self.taker, 1, Face.DOWN)


@dataclass(frozen=True)
class Declared(Silent):
    giver: Pile
    taker: Pile

    def effects(self):
        return [Carries((self.giver,), (self.taker,), 1, face=Face.DOWN)]


@dataclass(frozen=True)
class Curious(conditions.Test):
    pile: Pile

    def holds(self, scene, card):
        return ~0 not in scene.stack(self.pile)

    def effects(self):
        return [Reads((self.pile,), Sight.HIDDEN)]


def game(name, more=""):
    return kabale.loads(f"{{format: 1, name: Odd, extends: {name}, {more}}}")


def with_step(rules, kind, giver, taker, after="t1"):
    """The step runs whenever a card leaves one pile."""
    tables = tables_of(rules)
    step, piles = kind(tables.index[giver], tables.index[taker]), list(tables.piles)
    piles[tables.index[after]] = replace(piles[tables.index[after]], after_leave=(step,))
    return replace(tables, piles=tuple(piles))


def names(tables, piles):
    return {tables.piles[at].name for at in piles if at < len(tables.piles)}


def groups(tables):
    like = like_piles(tables)
    return {frozenset(names(tables, [a for a, f in enumerate(like) if f == n])) for n in like}


WHITEHEAD = game("whitehead", "piles: {aside: {}}, counters: {n: 0}, after_move: {add: {n: 1}}")
GOLF = game("golf", "piles: {aside: {}}")


def test_the_games_have_their_shortcuts_to_lose():
    klondike, golf = tables_of(rules_of("klondike")), tables_of(GOLF)
    assert is_plain(klondike)
    assert postponed_stock(klondike)
    assert twin_columns(klondike)
    assert supply_of(golf, like_cards(golf))
    assert len(set(like_cards(golf))) == 13
    assert not Flow(tables_of(WHITEHEAD)).held[tables_of(WHITEHEAD).index["x1"]]


def test_every_analysis_is_cautious_about_a_step_that_declares_nothing():
    tables = with_step(WHITEHEAD, Silent, "t2", "x1")
    every = set(range(len(tables.piles)))
    assert all(Flow(tables).held[at] for at in every)
    contents = Contents(tables)
    assert contents.hidden >= every
    assert contents.drained >= every
    assert not contents.singles
    assert not deals_can_end(tables)
    assert not idle_counters(tables)
    assert peeks(tables)
    assert len(groups(tables)) == len(every)

    klondike = with_step(rules_of("klondike"), Silent, "t2", "t3")
    assert not is_plain(klondike)
    assert not postponed_stock(klondike)
    assert not twin_columns(klondike)

    golf = with_step(GOLF, Silent, "t2", "x1")
    assert not sinks(golf)
    assert not supply_of(golf, range(52))
    assert len(set(like_cards(golf))) == 52


def test_every_analysis_is_right_about_a_step_that_declares_its_writes():
    tables = with_step(WHITEHEAD, Declared, "t2", "x1")
    assert Flow(tables).held[tables.index["x1"]]
    contents, before = Contents(tables), Contents(tables_of(WHITEHEAD))
    assert names(tables, contents.hidden - before.hidden) == {"x1"}
    assert names(tables, contents.drained) == {"t2"}
    assert names(tables, before.singles - contents.singles) == {"x1"}
    assert deals_can_end(tables)
    assert not deals_can_end(with_step(WHITEHEAD, Declared, "t2", "stock"))
    assert idle_counters(tables)
    assert not peeks(tables)
    assert groups(tables) >= {
        frozenset({"t1"}),
        frozenset({"t2"}),
        frozenset({"t3", "t4", "t5", "t6", "t7"}),
    }

    assert not is_plain(with_step(rules_of("klondike"), Declared, "t2", "t3"))
    assert postponed_stock(with_step(rules_of("klondike"), Declared, "t2", "t3"))
    assert not postponed_stock(with_step(rules_of("klondike"), Declared, "waste", "t3"))

    golf = with_step(GOLF, Declared, "t2", "x1")
    assert names(golf, sinks(golf)) == {"waste", "x1"}
    assert names(golf, sinks(with_step(GOLF, Declared, "waste", "x1"))) == {"x1"}
    assert names(golf, supply_of(golf, like_cards(golf)).emptied) == {
        f"t{n}" for n in (1, 3, 4, 5, 6, 7)
    }
    assert len(set(like_cards(golf))) == 13


@pytest.mark.parametrize(("kind", "closed", "left"), [(Silent, False, None), (Declared, True, 16)])
def test_a_strange_step_in_a_deal_or_the_opening(kind, closed, left):
    tables = tables_of(rules_of("klondike"))
    step = kind(tables.index["waste"], tables.stock)
    dealing = replace(tables, actions=(replace(tables.actions[0], steps=(step,)),))
    assert (closed_stock(dealing) is not None) == closed
    golf = tables_of(GOLF)
    assert left_in_pack(replace(golf, opening=(*golf.opening, kind(0, 1)))) == left


@pytest.mark.parametrize("kind", [Silent, Declared])
def test_a_win_that_needs_the_strange_step_is_found(kind):
    rules = replace(GOLF, name=kind.__name__, _tables=with_step(GOLF, kind, "t2", "x1"))
    cards = {"t1": "2C", "t2": "9D", "waste": "AS"}
    assert solve(given(GOLF, **cards), compiled=False).verdict == "unwinnable"
    assert solve(given(rules, **cards)).verdict == "winnable"


def test_a_strange_test_that_reads_hidden_cards_keeps_the_player_from_knowing_the_end():
    tables = tables_of(GOLF)
    curious = replace(tables, lose=Check(Curious(tables.index["waste"])))
    assert peeks(curious)
    assert not peeks(tables)
    assert names(tables, sinks(tables).keys() - sinks(curious).keys()) == {"waste"}
