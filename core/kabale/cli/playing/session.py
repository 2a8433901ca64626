"""A sitting at the terminal: the player's commands, and what is said in reply."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from kabale.cli.commands.rules import rules_page
from kabale.cli.output import say
from kabale.cli.playing import searches
from kabale.cli.playing.lines import input_lines, is_interactive
from kabale.cli.playing.moves import action_words, describe, names_cards, read_move
from kabale.cli.playing.notation import Spelling, spell
from kabale.cli.playing.replay import Replay
from kabale.cli.searching import LEVELS, winnable_number
from kabale.cli.table import show_table
from kabale.game import Event, Game, Played, Undone
from kabale.game.game import random_deal
from kabale.game.saves import is_save
from kabale.kernel import IllegalMove, KabaleError, Move, Position
from kabale.kernel.errors import quote, suggestion
from kabale.kernel.internal import tables_of
from kabale.kernel.moves import is_readable

if TYPE_CHECKING:
    from kabale.plugins import Registry

HELP = """\
7d 8h        put the 7 of diamonds, and any cards on it, on the 8 of hearts
7d t3, 7d f  put it on the pile t3, or on a foundation
7d           send it to its best place
t1-t3x2      move the top two cards of t1 to t3
deal     d   deal from the stock, or start a new pass
undo     u   take a move back; undo 3 takes three
redo     r   make it again
hint     h   suggest a move, from the cards that you have seen
think    t   the same, after a second of search
winnable     can this still be won? This looks at the hidden cards
solution     show a way to win, looking at them too
moves    m   list the legal moves
finish       play out a game in which the cards only have to go home
autoplay     switch automatic safe moves to the foundations on or off
history      list the moves so far
restart      go back to the start of this deal
new [N]      start a random deal, or deal N; or new winnable, easy, medium or hard
save [FILE]  save the game; load FILE opens a save
show         draw the table again; rules prints the rules
quit     q   leave"""

_SHORT = {
    "t": "think",
    "u": "undo",
    "r": "redo",
    "h": "hint",
    "m": "moves",
    "q": "quit",
    "?": "help",
}
_SYNONYMS = {
    "exit": "quit",
    "solve": "solution",
    "resume": "load",
    "legal": "moves",
    "auto": "autoplay",
}
_SUCH_AS = "such as 7d 8h, or 7d alone"
_DEALS = ("deal", "d", "draw", "redeal")
_ENDINGS = {
    "stuck": "You are stuck: there is no legal move. Try undo, restart or new.",
    "dead-end": "This is a dead end: no move can make progress. Try undo, restart or new.",
}


class Session:
    """`file` is where `save` writes. With `autosave`, every change is written there."""

    def __init__(
        self,
        game: Game,
        registry: Registry,
        plugins: list[str],
        file: str | None,
        autosave: bool,
        spelling: Spelling | None = None,
    ) -> None:
        self._game = game
        self._registry = registry
        self._plugins = plugins
        self._file = file
        self._autosave = autosave
        self._spelling = spelling
        self._replay: Replay | None = None
        self._unsaved = False
        self._leaving = False
        self._plain: dict[str, Callable[[], None]] = {
            "hint": lambda: self._advise(self._game.hint()),
            "think": lambda: self._advise(searches.searched_hint(self._game)),
            "winnable": lambda: searches.say_whether_winnable(self._game),
            "solution": lambda: searches.say_solution(self._game, spelling),
            "moves": self._list_moves,
            "finish": self._finish,
            "history": self._history,
            "restart": self._restart,
            "show": self._draw,
            "rules": lambda: say(rules_page(self._game.rules)),
            "help": self._help,
            "quit": self._quit,
        }
        self._with_argument: dict[str, Callable[[str], None]] = {
            "undo": lambda times: self._step(self._game.undo, times, "undo"),
            "redo": lambda times: self._step(self._game.redo, times, "redo"),
            "autoplay": self._autoplay,
            "new": self._new,
            "save": self._save,
            "load": self._load,
        }

    def run(self) -> None:
        if self._autosave and self._file:
            self._game.save(self._file)
        self._draw()
        if is_interactive():
            how = f"in {self._spelling.notation.name} notation" if self._spelling else _SUCH_AS
            say(f"Type a move {how}; or hint, moves, undo, help, quit.")
        try:
            for number, line in enumerate(input_lines(), 1):
                self._obey(line.strip(), number)
                if self._leaving:
                    break
        finally:
            self._offer_to_save()

    def _obey(self, line: str, number: int) -> None:
        if not line or line.startswith("#"):
            return
        if not is_interactive():
            say(f"> {line[:200]}")
        word, argument = [*line.split(maxsplit=1), ""][:2]
        word = word.casefold()
        name = self._command_named(word)
        try:
            if name in self._with_argument:
                self._with_argument[name](argument)
            elif name in self._plain and not argument:
                self._plain[name]()
            elif self._spelling and not self._is_by_piles(word):
                self._play_spelt(self._spelling, re.sub(r"\s#.*", "", line), number)
            else:
                self._play(re.sub(r"\s#.*", "", line))
        except KabaleError as error:
            say(f"No: {error}" if isinstance(error, IllegalMove) else str(error))

    def _command_named(self, word: str) -> str:
        """The game's own words come first, and `/undo` is the command whatever they are."""
        if any(word == each.name for each in action_words(self._game.position).values()):
            return ""
        bare = word.removeprefix("/")
        name = _SYNONYMS.get(bare, bare)
        return name if self._is_of_game(word) else _SHORT.get(bare, name)

    def _play(self, line: str) -> None:
        """One move in any form, or several in notation. A refusal stops the rest."""
        words = [word for word in re.split(r"[\s,;]+", line.casefold()) if word]
        words = ["deal" if self._means_deal(word) else word for word in words]
        tables = tables_of(self._game.rules)
        is_notation = all("-" in word[1:-1] or is_readable(tables, word) for word in words)
        if not is_notation:
            if len(words) == 1 and not self._is_of_game(re.split("[+:]", words[0])[0]):
                actions = action_words(self._game.position)
                near = suggestion(line, [*self._plain, *self._with_argument, "deal", *actions])
                advice = near if "did you mean" in near else "; type help to see what you can do"
                raise KabaleError(f"{quote(line)} is not a command, a card or a pile{advice}")
            words = [line]
        notes: list[str] = []
        try:
            for word in words:
                move = read_move(self._game, word)
                played = describe(self._game.position, move, self._spelling)
                notes.append(f"Played {played}{_automatic(self._game.play(move))}.")
        finally:
            if notes:
                self._changed("\n".join(notes))

    def _is_of_game(self, word: str) -> bool:
        position = self._game.position
        return names_cards(position, word) or word in action_words(position)

    def _is_by_piles(self, word: str) -> bool:
        """Moves such as t1-t3 are understood under any notation."""
        source, dash, _ = word.partition("-")
        return bool(dash) and any(pile.name == source for pile in self._game.rules.piles)

    def _play_spelt(self, spelling: Spelling, line: str, number: int) -> None:
        if not (self._replay and self._replay.is_current(self._game)):
            self._replay = Replay(self._game, spelling)
        notes: list[str] = []
        try:
            self._replay.play(line, number, notes)
        finally:
            if notes:
                self._changed("\n".join(notes))

    def _help(self) -> None:
        if not self._spelling:
            return say("\n".join([*_own_moves(self._game.position), HELP, *self._shadowed()]))
        lines = [line for line in HELP.splitlines() if not line.startswith("7d")]
        say("\n".join([f"{self._spelling.notation.description}. Or:", *lines]))

    def _shadowed(self) -> Iterator[str]:
        for name in *self._plain, *self._with_argument:
            if not self._command_named(name):
                yield f"{name} is a move in this game, so type /{name} for the command."

    def _means_deal(self, word: str) -> bool:
        return word in _DEALS and not self._is_of_game(word)

    def _step(self, step: Callable[[], list[Event]], times: str, verb: str) -> None:
        moves: list[str] = []
        for _ in range(_number(times, f"{verb} 3") if times else 1):
            if not (events := step()):
                break
            made = [event.move for event in events if isinstance(event, Played | Undone)]
            moves += [each for each in made if each] or ["(an edit)"]
        if moves:
            self._changed(f"{verb.capitalize()}ne: {' '.join(moves)}.")
        else:
            say(f"There is nothing to {verb}.")

    def _restart(self) -> None:
        self._game.restart()
        self._changed("Back at the start.")

    def _finish(self) -> None:
        if events := self._game.finish():
            self._changed(f"Played {' '.join(e.move for e in events if isinstance(e, Played))}.")
        else:
            say("The game cannot be finished just by sending cards home.")

    def _new(self, number: str) -> None:
        level = next((each for each in LEVELS if each == number.casefold()), None)
        if level or number.casefold() == "winnable":
            with searches.searching(self._game):
                deal = winnable_number(self._game.rules, random_deal(), level)
        else:
            deal = _number(number, "new 617") if number else random_deal()
        game = Game(self._game.rules, deal, autoplay=self._game.autoplay)
        self._switch_to(game, None)

    def _load(self, file: str) -> None:
        if not file:
            raise KabaleError("Say which file, as in: load game.json")
        self._switch_to(Game.load(_path(file), self._registry), _path(file))

    def _switch_to(self, game: Game, file: str | None) -> None:
        """The last game's file stays the last game's."""
        if self._spelling:
            self._spelling.check(game.rules)
        self._offer_to_save()
        if self._autosave:
            say(f"The last game is saved in {self._file}. To keep this one, type save.")
        self._game, self._file, self._autosave, self._unsaved = game, file, False, False
        self._draw()

    def _autoplay(self, switch: str) -> None:
        if switch.casefold() not in ("", "on", "off"):
            raise KabaleError("Type autoplay on, or autoplay off.")
        self._game.autoplay = switch.casefold() == "on" if switch else not self._game.autoplay
        say(f"Autoplay is {'on' if self._game.autoplay else 'off'}.")

    def _advise(self, move: Move | None) -> None:
        hint = move and describe(self._game.position, move, self._spelling)
        say(f"Hint: {hint}" if hint else "No hint.")

    def _list_moves(self) -> None:
        position = self._game.position
        moves = [describe(position, move, self._spelling) for move in position.legal_moves()]
        say("\n".join(moves) or "There is no legal move.")

    def _history(self) -> None:
        played = zip(self._game.positions, self._game.moves, strict=False)
        words = (spell(self._spelling, position, [move])[0] for position, move in played)
        say(" ".join(words) or "No move has been made.")

    def _save(self, file: str) -> None:
        path = _path(file) if file else self._file
        if path is None:
            raise KabaleError("Say where, as in: save game.json")
        if os.path.isfile(path) and os.path.getsize(path):
            self._allow_replacing(path)
        self._game.save(path)
        self._file, self._unsaved = path, False
        plugins = "".join(f" --plugin {_quoted(each)}" for each in self._plugins)
        say(f"Saved. To go on later: kabale play{plugins} --resume {_quoted(path)}")

    def _allow_replacing(self, path: str) -> None:
        """A person is asked before another save is lost. A pipe cannot answer, so it is told."""
        if not is_save(path):
            raise KabaleError(f"{quote(path)} is not a saved game, so it was left alone.")
        if self._file and os.path.realpath(self._file) == os.path.realpath(path):
            return
        if not is_interactive():
            say(f"This replaces the game that was saved in {quote(path)}.")
            return
        with suppress(click.Abort):
            if click.confirm(f"{quote(path)} holds another saved game. Replace it?"):
                return
        raise KabaleError("The game was not saved. Choose another name.")

    def _quit(self) -> None:
        self._leaving = True

    def _offer_to_save(self) -> None:
        if self._unsaved and self._file and is_interactive():
            try:
                if click.confirm(f"Save the game in {quote(self._file)}?", default=True):
                    self._save("")
            except click.Abort:
                say()

    def _changed(self, note: str) -> None:
        self._unsaved = True
        self._draw(note)
        if self._autosave and self._file:
            self._game.save(self._file)
            self._unsaved = False

    def _draw(self, note: str = "") -> None:
        game = self._game
        count = len(game.moves)
        moves = f"{count} move{'' if count == 1 else 's'}"
        deal = "" if game.deal is None else f", deal {game.deal}"
        say()
        show_table(game.position, f"{game.rules.name}{deal}" + (f", {moves}" if count else ""))
        if note:
            say(note)
        status = game.status()
        if status == "won":
            say(f"You won in {moves}!")
        elif status == "lost":
            say(f"You lost: {tables_of(game.rules).lose.text}. Try undo, restart or new.")
        elif status in _ENDINGS:
            say(_ENDINGS[status])
        elif game.can_finish():
            say("The rest only has to go home: type finish.")


def _own_moves(position: Position) -> Iterator[str]:
    """Help for the kinds of move that only some games have."""
    if tables_of(position.rules).sets:
        yield "7d 5h 3c     play these cards together, as a set"
    for action in {each.name: each for each in action_words(position).values()}.values():
        on = "" if action.pile is None else " PILE"
        yield f"{action.name + on:<12} {action.label}"


def _automatic(events: list[Event]) -> str:
    moves = [event.move for event in events if isinstance(event, Played) and event.automatic]
    return f", and then {' '.join(moves)}" if moves else ""


def _number(text: str, example: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text):
        raise KabaleError(f"Expected a number, as in {example}, not {quote(text)}.")
    return int(text)


def _path(text: str) -> str:
    """A file name as typed or as dragged into a terminal."""
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return os.path.expanduser(text[1:-1] if is_quoted else text)


def _quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path
