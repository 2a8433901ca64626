"""One game, from its deal to its end."""

from __future__ import annotations

import copy
import os
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

from kabale._files import read_text
from kabale._writing import write_text
from kabale.game.edits import EditBlock, Editor, HostTable
from kabale.game.endings import finishing_moves, is_dead_end
from kabale.game.events import Audience, Event, Listener
from kabale.game.history import Edit, Entry, since_last_edit
from kabale.game.loading import read_save, replayed
from kabale.game.outlook import Outlook
from kabale.game.saves import (
    MAX_SAVE,
    SAVE_FILE,
    Save,
    looks_like_save,
    step_of,
    write_save,
)
from kabale.game.taps import best_place
from kabale.game.turns import Turn, taken, turns_in
from kabale.game.view import view_of
from kabale.kernel import IllegalMove, KabaleError, Move, Position, Rules
from kabale.kernel.autoplay import safe_moves
from kabale.kernel.errors import quote, require
from kabale.kernel.internal import outline, tables_of, voice_of
from kabale.kernel.values import is_flag, whole

if TYPE_CHECKING:
    from kabale.plugins import Registry

Status = Literal["playing", "won", "stuck", "dead-end", "lost"]

_RANDOM_DEALS = 10**9


class Game:
    """A game with its history. It starts from a numbered deal, a position, or a random deal.

    With `autoplay`, each move is followed by the foundation moves that can never cost a win.
    `meta` is the host's own JSON data, which saves keep and undo leaves alone.
    """

    autoplay: bool
    meta: dict[str, Any]

    def __init__(
        self,
        rules: Rules,
        deal: int | None = None,
        *,
        position: Position | None = None,
        autoplay: bool = False,
    ) -> None:
        if not isinstance(rules, Rules):
            raise KabaleError(f"a game needs rules, as from kabale.load, not {quote(rules)}")
        if position is None:
            deal = random_deal() if deal is None else whole(deal)
            position = rules.deal(deal)
        elif deal is not None:
            raise KabaleError("a game starts from a deal or from a position, not from both")
        elif not isinstance(position, Position) or position.rules != rules:
            raise KabaleError(f"expected a position of {quote(rules.name)}, from rules.position")
        if autoplay and not is_flag(autoplay):
            raise KabaleError(f"autoplay is True or False, not {quote(autoplay)}")
        self.autoplay = bool(autoplay)
        self.meta = {}
        self._deal = deal
        self._history = [Entry.opening(position)]
        self._undone: list[Turn] = []
        self._audience = Audience()

    @property
    def rules(self) -> Rules:
        """The rules that hold now. An edit can change them."""
        return self.position.rules

    @property
    def deal(self) -> int | None:
        """The deal number, or None for a game that started from a position."""
        return self._deal

    @property
    def start(self) -> Position:
        return self._history[0].position

    @property
    def position(self) -> Position:
        return self._history[-1].position

    @property
    def positions(self) -> list[Position]:
        """The position in which each of `moves` was made, and then the present one."""
        played = (before for before, entry in pairwise(self._history) if entry.move is not None)
        return [*(entry.position for entry in played), self.position]

    @property
    def moves(self) -> list[Move]:
        """The moves from the start to the position, automatic ones included."""
        return [entry.move for entry in self._history if entry.move is not None]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Call `listener(event)` for each event from now on. Call the result to stop."""
        return self._audience.add(listener)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move. Raises `IllegalMove`, and then nothing has changed."""
        told: list[Event] = []
        history = [self._history[-1].after(move, told=told)]
        if self.autoplay and not self._takes_back(history[0]):
            while not history[-1].position.is_won() and (safe := safe_moves(history[-1].position)):
                history.append(history[-1].after(safe[0], automatic=True, told=told))
        self._history += history
        self._undone.clear()
        return self._tell(told)

    def edit(self, *, rules: Rules | None = None) -> AbstractContextManager[HostTable]:
        """Change the table, whatever the rules of play say: `with game.edit() as table`.

        When the block ends, uncovered cards turn up and all becomes one step of history. If it
        raises, nothing has changed. With `rules`, those hold from now on, and piles and counters
        are matched by name.
        """
        if rules is not None:
            require(rules, Rules, "an edit takes rules, as from kabale.load")
        return EditBlock(self._editing(rules))

    @contextmanager
    def _editing(self, rules: Rules | None) -> Iterator[HostTable]:
        salt = (self.deal or 0) + (len(self._history) << 32)  # no two edits shuffle alike
        editor = Editor.open(self._history[-1], rules, salt)
        try:
            yield editor.table
        finally:
            editor.close()
        if self._history[-1] is not editor.before:
            raise KabaleError("the edit cannot be made: the game moved on while it was open")
        if not editor.is_idle:
            self._history.append(editor.entry(editor.table.events))
            self._undone.clear()
            self._tell(editor.table.events)

    def undo(self) -> list[Event]:
        """Take back the last edit, or the last move with the automatic moves that it set off."""
        return self._tell(self._retreat() if self.can_undo else [])

    def redo(self) -> list[Event]:
        """Repeat what was last undone, if anything was."""
        told: list[Event] = []
        if self.can_redo:
            self._advance(self._undone[-1], told)
            self._undone.pop()
        return self._tell(told)

    def restart(self) -> list[Event]:
        """Undo every move and edit."""
        told: list[Event] = []
        while self.can_undo:
            told += self._retreat()
        return self._tell(told)

    def can_finish(self) -> bool:
        """Whether the player can see that sending cards home and dealing will win, in any order."""
        return bool(finishing_moves(self._outlook()))

    def finish(self) -> list[Event]:
        """Play such a game out, as one step for undo. Otherwise nothing happens."""
        told: list[Event] = []
        if moves := finishing_moves(self._outlook()):
            self._advance(moves, told)
            self._undone.clear()
        return self._tell(told)

    def view(self) -> dict[str, Any]:
        """What the player may see, as plain JSON data."""
        return view_of(self._history[-1])

    def unseen(self) -> list[tuple[str, int]]:
        """The pile and place of each card that these moves have not shown since a shuffle."""
        now = self._history[-1]
        return [
            (pile.name, place)
            for pile, ids in zip(tables_of(self.rules).piles, now.ids, strict=True)
            for place, identity in enumerate(ids)
            if not now.knows(identity)
        ]

    def status(self) -> Status:
        """`stuck` has no legal move. At a `dead-end`, a search has proved that none helps.

        Only a game whose spec says `lose` is ever `lost`.
        """
        if self.position.is_won():
            return "won"
        if not self.position.legal_moves():
            return "lost" if self.position.is_lost() else "stuck"
        return "dead-end" if is_dead_end(self._outlook()) else "playing"

    def hint(self) -> Move | None:
        """A move that looks good from what the player has seen. Following hints always ends."""
        from kabale.game.hints import Hinter  # its weights are slow to import

        return None if self.position.is_won() else Hinter(since_last_edit(self._history)).hint()

    def pickups(self) -> dict[str, list[int]]:
        """For each pile that can give cards, how many of its top cards have somewhere to go.

        A size below 0 is one card from inside the pile, as in `Move`.
        """
        sizes: dict[str, set[int]] = {}
        for move in self.position.legal_moves():
            if move.action is None and len(move.sources) == 1:
                sizes.setdefault(move.source, set()).add(move.size)
        return {pile: sorted(each) for pile, each in sizes.items()}

    def drops(self, pile: str, size: int = 1) -> list[str]:
        """The piles that would take the top `size` cards of this one."""
        return [move.target for move in self._moves_from(pile, size)]

    def tap(self, pile: str, size: int = 1) -> Move | None:
        """The move that a tap on these cards means: to their best place, or the pile's action.

        The action of a stock is `deal`.
        """
        if moves := self._moves_from(pile, size):
            return best_place(self._history, moves) if moves[1:] else moves[0]
        actions = (move for move in self.position.legal_moves() if move.action)
        return next((m for m in actions if outline(self.position, m).target == pile), None)

    def refusal(self, move: Move | str, *, lang: str = "en") -> str | None:
        """Why a move would be refused, in a player's words, or None if it is legal."""
        lang = voice_of(self.rules, lang).lang
        try:
            self.position.move(move)
        except IllegalMove as error:
            return error.reason_in(lang)
        return None

    def dumps(self) -> str:
        """The text of a save."""
        played = list(map(step_of, turns_in(self._history[1:])))
        undone = list(map(step_of, reversed(self._undone)))
        now, autoplay = self.position.to_dict(), bool(self.autoplay)
        return write_save(Save(self.start, self.deal, autoplay, played, undone, now, self.meta))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a save. A failure or a kill leaves the old one whole; no other file is replaced."""
        write_text(path, self.dumps(), SAVE_FILE)

    @classmethod
    def loads(cls, text: str, registry: Registry | None = None) -> Game:
        """The game in the text of a save. Raises `SaveError`."""
        return cls._replay(read_save(text, "<save>", registry), "<save>")

    @classmethod
    def load(cls, path: str | os.PathLike[str], registry: Registry | None = None) -> Game:
        """The game in a save, which needs no other file."""
        if isinstance(path, str) and looks_like_save(path):
            raise KabaleError(
                "Game.load takes the path of a file; give a save's text to Game.loads"
            )
        text, name = read_text(path, MAX_SAVE), os.fspath(path)
        return cls._replay(read_save(text, name, registry), name)

    @classmethod
    def _replay(cls, save: Save, name: str) -> Game:
        game = cls(save.start.rules, position=save.start, autoplay=save.autoplay)
        game._deal, game.meta = save.deal, save.meta
        game._history, game._undone = replayed(save, name)
        return game

    def _advance(self, turn: Sequence[Move | str] | Edit, told: list[Event] | None = None) -> None:
        self._history += taken(self._history[-1], turn, told)

    def _retreat(self) -> list[Event]:
        told: list[Event] = []
        undone: list[Entry] = []
        while not undone or undone[-1].automatic:
            undone.append(self._history.pop())
            told += undone[-1].back_to(self._history[-1])
        self._undone += turns_in(undone[::-1])
        return told

    def _tell(self, events: list[Event]) -> list[Event]:
        self._audience.tell(events)
        return events

    def _outlook(self) -> Outlook:
        return Outlook.of(self._history[-1])

    def _moves_from(self, pile: str, size: int) -> list[Move]:
        self.position.pile(pile)  # refuses a name that is no pile
        moves = self.position.legal_moves() if size else ()  # an action has size 0, and no target
        return [move for move in moves if (move.source, move.size) == (pile, size)]

    def _takes_back(self, entry: Entry) -> bool:
        """Autoplay would send such a card straight home again."""
        tables, move = tables_of(self.rules), entry.move
        return move is not None and tables.index.get(move.source) in tables.with_role("foundations")

    def __copy__(self) -> Game:
        """A game of its own: were the history shared, a move in either would change both."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._history, twin._undone = list(self._history), list(self._undone)
        twin.meta, twin._audience = copy.copy(self.meta), Audience()
        return twin

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        mine, theirs = ((g._history, g._undone, g.deal, g.autoplay, g.meta) for g in (self, other))
        return mine == theirs

    def __repr__(self) -> str:
        deal = "" if self.deal is None else f", deal {self.deal}"
        return f"<Game of {self.rules.name!r}{deal}, {len(self.moves)} moves>"


def random_deal() -> int:
    """A number short enough to read out. The caller's own `random` state is left alone."""
    return random.SystemRandom().randrange(1, _RANDOM_DEALS)
