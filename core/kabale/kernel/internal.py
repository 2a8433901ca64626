"""The kernel as the rest of kabale sees it: the integers behind the public values.

This is no part of the public surface, and may change in any release. Here a pile is an index
into `Tables.piles`, and a card is its kind: an index into `Deck.cards`, or `~kind` face down.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kabale.kernel.analysis.goals import alike_to_win
from kabale.kernel.card_rules import CardRule, Part
from kabale.kernel.cards import Deck
from kabale.kernel.errors import IllegalMove, PositionError
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Tables
from kabale.kernel.messages import Message
from kabale.kernel.moves import Move
from kabale.kernel.play import notation
from kabale.kernel.play.announcer import Announcer, Firing
from kabale.kernel.play.board import Board
from kabale.kernel.play.changes import Change
from kabale.kernel.play.dealer import Dealer
from kabale.kernel.play.kinds import kind_of
from kabale.kernel.play.kinds.kind import Outline
from kabale.kernel.play.quick_moves import Plan
from kabale.kernel.play.referee import Referee
from kabale.kernel.play.replaying import replay
from kabale.kernel.play.rulebook import Rulebook
from kabale.kernel.prose import Prose, Utterance
from kabale.kernel.rules import PartlyKnown, Position, Rules
from kabale.kernel.voice import Voice


def tables_of(rules: Rules) -> Tables:
    return rules._tables


def labelled_tables(rules: Rules) -> Tables:
    """The tables with the labels on their steps, which only a game's events need."""
    return rules._book.labelled


def with_tables(rules: Rules, tables: Tables) -> Rules:
    """For a search alone: the text of the rules no longer fits."""
    return replace(rules, _tables=tables, _labelled=None)


def with_own_cards(rules: Rules) -> Rules:
    """The rules as the spec has them, whatever cards a host has given them."""
    return rules._original or rules


def spec_json(rules: Rules) -> str:
    """The resolved spec, which compiles to these rules again."""
    return rules._spec


def digest_of(rules: Rules) -> str:
    """Sixteen hex digits that are the same for rules with equal tables, whatever their text."""
    return rules._digest


def prose_of(rules: Rules, lang: str = "en") -> Prose:
    """The rules as messages, with the piles and the claims of each paragraph."""
    return rules._narrator.prose(lang)


def voice_of(rules: Rules, lang: str = "en") -> Voice:
    """Raises `KabaleError` if there is no such language."""
    return Voice(rules, lang)


def refused(rules: Rules, message: Message) -> IllegalMove:
    return rules._book.refusal(message)


def words_of(refusal: IllegalMove) -> Utterance | None:
    """Its reason as a message. One from a plugin or a pickle has only text."""
    return None if isinstance(refusal._words, str) else refusal._words


def adviser_of(rules: Rules) -> Plugged | None:
    return rules._adviser


def compiled_with(rules: Rules) -> object:
    """The registry of plugins, which `plugins.internal.registry_of` gives with its type."""
    return rules._registry


def book_of(rules: Rules) -> Rulebook:
    return rules._book


def read_move(rules: Rules, move: Move | str) -> list[Move]:
    """The moves that a text could mean, legal or not. Raises `IllegalMove` if there are none."""
    return notation.read_move(rules._book, move)


def is_readable(rules: Rules, move: Move | str) -> bool:
    """Whether the game has the piles and the action that a move names."""
    try:
        read_move(rules, move)
    except IllegalMove:
        return False
    return True


def dealer_of(rules: Rules) -> Dealer:
    return rules._dealer


def position_from(rules: Rules, stacks: tuple[Stack, ...], counters: tuple[int, ...]) -> Position:
    """A position that nothing has checked."""
    return Position(rules, stacks, counters)


def essential_position(position: Position) -> Position:
    """The position under rules that keep no idle counter, and have the same moves and wins."""
    return Position(position.rules._essential, position._stacks, position._counters)


def require_every_card(position: Position, job: str) -> None:
    """For whatever looks at face-down cards, which would take the stand-ins for real."""
    if isinstance(position, PartlyKnown):
        count = sum(map(sum, position._unknown))
        cause = f"{count} {'is' if count == 1 else 'are'} written ??"
        raise PositionError(f"{job} needs every card, and {cause}; a hint does not")


def stacks_of(position: Position) -> tuple[Stack, ...]:
    return position._stacks


def counters_of(position: Position) -> tuple[int, ...]:
    return position._counters


def referee_of(position: Position) -> Referee:
    return position._referee()


def carry_out(position: Position, move: Move, log: list[Change] | None = None) -> Position:
    """Play a move that is known to be legal. The changes that it makes are added to `log`."""
    return position._carry_out(move, log)


def announce(position: Position, move: Move) -> tuple[Position, list[Change | Firing]]:
    """As `carry_out`, and among the changes stands each labelled step that fired."""
    log: list[Any] = []
    return position._carry_out(move, log, Announcer if position.rules._labelled else Board), log


def replayed(position: Position, moves: Iterable[Move]) -> Position | None:
    """The position after the moves, or None if one is not legal. It makes none on the way."""
    board = replay(board_for(position), moves)
    return Position(position.rules, *board.state()) if board else None


def outline(position: Position, move: Move) -> Outline:
    """How the player makes a legal move, and by which rule."""
    referee, kind = position._referee(), kind_of(move)
    return kind.outline(referee, move, kind.recall(referee, move))


def may_advance(rules: Rules, move: Move) -> bool:
    """False if the move just shifts cards between two piles that the win does not tell apart."""
    plan, alike = rules._finder.plans[move], alike_to_win(rules._tables)
    return plan is None or move.is_deal or alike[plan[0]] != alike[plan[1]]


def is_settled(position: Position) -> bool:
    """Whether it is known that no card is waiting to be turned up."""
    return position._is_settled


def quick_plan(position: Position, move: Move) -> Plan | None:
    """How a move of cards changes a settled position, if it changes just two piles."""
    return None if move.is_deal else position._rules._finder.plans[move]


def board_for(position: Position) -> Board:
    """A working copy. `position_from(rules, *board.state())` is the way back."""
    return Board(position.rules._book, position._stacks, position._counters)


def pack_of(deck: Deck) -> tuple[int, ...]:
    """The kind of every card, unshuffled."""
    return deck._pack


def kinds_of(deck: Deck) -> Mapping[str, int]:
    """The kind for each way to spell a card, in lower case."""
    return deck._kinds


def read_stack(deck: Deck, text: str) -> Stack:
    return deck._read_all(text)


def demands_of(rule: CardRule) -> list[Part]:
    return list(rule._parts())
