"""A sitting at the terminal: the player's commands, and what is said in reply."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from kabale.cli.commands.rules import rules_page
from kabale.cli.output import say
from kabale.cli.playing import searches
from kabale.cli.playing.files import Saving, load
from kabale.cli.playing.firings import firing_lines
from kabale.cli.playing.lines import input_lines, is_interactive
from kabale.cli.playing.moves import action_words, describe, names_cards, read_move
from kabale.cli.playing.notation import Spelling, spell
from kabale.cli.playing.replay import Replay
from kabale.cli.playing.words import SHORT, Words
from kabale.cli.searching import LEVELS, winnable_number
from kabale.cli.table import show_table
from kabale.game import Event, Game, Played, Undone
from kabale.game.game import random_deal
from kabale.kernel import IllegalMove, KabaleError, Move, messages
from kabale.kernel.errors import nearest, quote
from kabale.kernel.internal import is_readable, tables_of, words_of

if TYPE_CHECKING:
    pass

_SHORT = {key: name for name, key in SHORT.items() if name != "deal"} | {"?": "help"}
_SYNONYMS = {
    "exit": "quit",
    "solve": "solution",
    "resume": "load",
    "legal": "moves",
    "auto": "autoplay",
}
_DEALS = ("deal", "d", "draw", "redeal")


class Session:
    """One game at a time. `new` and `load` go on to another."""

    def __init__(
        self,
        game: Game,
        file: str | None,
        autosave: bool,
        spelling: Spelling | None,
        lang: str,
    ) -> None:
        self._game = game
        self._words = Words(game.rules, lang)
        self._saving = Saving(game, self._words, file, autosave)
        self._spelling = spelling
        self._replay: Replay | None = None
        self._leaving = False
        self._plain: dict[str, Callable[[], None]] = {
            "hint": lambda: self._advise(self._game.hint()),
            "think": lambda: self._advise(searches.searched_hint(self._game, self._words)),
            "winnable": lambda: searches.say_whether_winnable(self._game, self._words),
            "solution": lambda: searches.say_solution(self._game, self._words, spelling),
            "moves": self._list_moves,
            "finish": self._finish,
            "history": self._history,
            "restart": self._restart,
            "show": self._draw,
            "rules": lambda: say(rules_page(self._words.voice)),
            "help": self._help,
            "quit": self._quit,
        }
        self._with_argument: dict[str, Callable[[str], None]] = {
            "undo": lambda times: self._step(self._game.undo, times, "undo"),
            "redo": lambda times: self._step(self._game.redo, times, "redo"),
            "autoplay": self._autoplay,
            "new": self._new,
            "save": lambda file: self._saving.save(file),
            "load": lambda file: self._switch_to(*load(self._words, file)),
        }

    def run(self) -> None:
        self._saving.autosave()
        self._draw()
        if is_interactive():
            notation = self._spelling.notation.name if self._spelling else None
            self._say("start.spelt" if notation else "start", notation=notation)
        try:
            for number, line in enumerate(input_lines(), 1):
                self._obey(line.strip(), number)
                if self._leaving:
                    break
        finally:
            self._saving.offer_to_save()

    def _obey(self, line: str, number: int) -> None:
        if not line or line.startswith("#"):
            return
        if not is_interactive():
            say(f"> {line[:200]}")
        word, argument = self._words.split(line)
        name = self._command_named(word)
        if name == "deal" and not self._is_of_game(word):
            line = f"deal {argument}"
        try:
            if name in self._with_argument:
                self._with_argument[name](argument)
            elif name in self._plain and not argument:
                self._plain[name]()
            elif self._spelling and not self._is_by_piles(word):
                self._play_spelt(self._spelling, re.sub(r"\s#.*", "", line), number)
            else:
                self._play(self._words.with_pile_codes(re.sub(r"\s#.*", "", line)))
        except IllegalMove as error:
            if said := words_of(error):  # as a message, it falls back with its frame
                self._say("no", reason=self._words.with_spoken_codes(said.message))
            else:
                self._say("no", reason=error.reason)
        except KabaleError as error:
            say(str(error))

    def _text(self, key: str, /, **args: messages.Part | None) -> str:
        return self._words.text(f"terminal-{key}", **args)

    def _say(self, key: str, /, **args: messages.Part | None) -> None:
        say(self._text(key, **args))

    def _command_named(self, word: str) -> str:
        """The game's own words come first, and `/undo` is the command whatever they are."""
        if any(
            word == each.name for each in action_words(self._game.position, self._words).values()
        ):
            return ""
        bare = word.removeprefix("/")
        name = _SYNONYMS.get(bare) or self._words.command(bare)
        return name if self._is_of_game(word) else _SHORT.get(bare, name)

    def _play(self, line: str) -> None:
        """One move in any form, or several in notation. A refusal stops the rest."""
        words = [word for word in re.split(r"[\s,;]+", line.casefold()) if word]
        words = ["deal" if self._means_deal(word) else word for word in words]
        is_notation = all("-" in w[1:-1] or is_readable(self._game.rules, w) for w in words)
        if not is_notation:
            if len(words) == 1 and not self._is_of_game(re.split("[+:]", words[0])[0]):
                actions = action_words(self._game.position, self._words)
                commands = map(self._words.typed, [*self._plain, *self._with_argument, "deal"])
                near = nearest(line, [*commands, *actions])
                advice = messages.say_if(near, "did-you-mean", words=quote(near))
                advice = advice or messages.say("terminal-type-help")
                raise KabaleError(self._text("unknown", text=quote(line), advice=advice))
            words = [line]
        notes: list[str] = []
        try:
            for word in words:
                move = read_move(self._game, word, self._words)
                played = describe(self._words, self._game.position, move, self._spelling)
                events = self._game.play(move)
                notes.append(self._text("played", move=played, more=self._automatic(events)))
                notes += firing_lines(self._words, events)
        finally:
            if notes:
                self._changed("\n".join(notes))

    def _is_of_game(self, word: str) -> bool:
        position = self._game.position
        return names_cards(position, self._words.card_code(word)) or word in action_words(
            position, self._words
        )

    def _is_by_piles(self, word: str) -> bool:
        """Moves such as t1-t3 are understood under any notation."""
        source, dash, _ = word.partition("-")
        return bool(dash) and any(pile.name == source for pile in self._game.rules.piles)

    def _play_spelt(self, spelling: Spelling, line: str, number: int) -> None:
        if not (self._replay and self._replay.is_current(self._game)):
            self._replay = Replay(self._game, spelling, self._words)
        notes: list[str] = []
        try:
            self._replay.play(line, number, notes)
        finally:
            if notes:
                self._changed("\n".join(notes))

    def _help(self) -> None:
        lines = list(self._words.help(by_card=not self._spelling))
        if self._spelling:
            word = self._spelling.notation
            lines.insert(
                0, self._words.text("help-in-notation", notation=word.description, name=word.name)
            )
        say("\n".join([*lines, *self._shadowed()]))

    def _shadowed(self) -> Iterator[str]:
        for word in map(self._words.typed, [*self._plain, *self._with_argument]):
            if not self._command_named(word):
                yield self._words.text("help-shadowed", word=word)

    def _means_deal(self, word: str) -> bool:
        return self._words.command(word) in _DEALS and not self._is_of_game(word)

    def _step(self, step: Callable[[], list[Event]], times: str, verb: str) -> None:
        moves: list[str] = []
        for _ in range(self._number(times, verb, 3) if times else 1):
            if not (events := step()):
                break
            made = [event.move for event in events if isinstance(event, Played | Undone)]
            moves += [each for each in made if each] or [self._text("an-edit")]
        if moves:
            self._changed(self._text(verb, moves=self._words.notation(moves)))
        else:
            self._say(f"{verb}.nothing")

    def _number(self, text: str, command: str, example: int) -> int:
        if not re.fullmatch(r"[0-9]{1,19}", text):
            typed = self._words.typed(command)
            raise KabaleError(
                self._text("not-a-number", command=typed, example=example, text=quote(text))
            )
        return int(text)

    def _restart(self) -> None:
        self._game.restart()
        self._changed(self._text("restarted"))

    def _finish(self) -> None:
        if events := self._game.finish():
            moves = self._words.notation(each.move for each in events if isinstance(each, Played))
            self._changed(self._text("played", move=moves))
        else:
            self._say("cannot-finish")

    def _new(self, number: str) -> None:
        wanted = self._words.argument(number)
        level = next((each for each in LEVELS if each == wanted), None)
        if level or wanted == "winnable":
            with searches.searching(self._game, self._words):
                deal = winnable_number(self._game.rules, random_deal(), level, self._words.voice)
        else:
            deal = self._number(number, "new", 617) if number else random_deal()
        game = Game(self._game.rules, deal, autoplay=self._game.autoplay)
        self._switch_to(game, None)

    def _switch_to(self, game: Game, file: str | None) -> None:
        if self._spelling:
            self._spelling.check(game.rules)
        self._saving.leave()
        self._game, self._words = game, Words(game.rules, self._words.voice.lang)
        self._saving = Saving(game, self._words, file)
        self._draw()

    def _autoplay(self, switch: str) -> None:
        if (switch := self._words.argument(switch)) not in ("", "on", "off"):
            raise KabaleError(self._text("autoplay.usage"))
        self._game.autoplay = switch == "on" if switch else not self._game.autoplay
        self._say("autoplay", state=self._words.typed("on" if self._game.autoplay else "off"))

    def _advise(self, move: Move | None) -> None:
        hint = describe(self._words, self._game.position, move, self._spelling) if move else None
        self._say("hint" if hint else "hint.none", move=hint)

    def _list_moves(self) -> None:
        position = self._game.position
        moves = [
            describe(self._words, position, move, self._spelling) for move in position.legal_moves()
        ]
        say("\n".join(map(self._words.voice.say, moves)) or self._text("no-moves"))

    def _history(self) -> None:
        played = zip(self._game.positions, self._game.moves, strict=False)
        words = (spell(self._spelling, position, [move])[0] for position, move in played)
        say(self._words.notation(words) or self._text("no-history"))

    def _quit(self) -> None:
        self._leaving = True

    def _changed(self, note: str) -> None:
        try:
            self._draw(note)
        finally:
            self._saving.note_change()

    def _draw(self, note: str = "") -> None:
        game = self._game
        moves = messages.say("terminal-moves", n=len(game.moves))
        title = self._text(
            "title",
            name=self._words.voice.name,
            deal=messages.say_if(game.deal is not None, "terminal-deal", number=str(game.deal)),
            moves=messages.say_if(game.moves, "comma", text=moves),
        )
        say()
        show_table(game.position, title, self._words.voice.lang)
        if note:
            say(note)
        if (status := game.status()) in ("won", "lost", "stuck", "dead-end"):
            self._say(status, moves=moves, condition=tables_of(game.rules).lose.text)
        elif game.can_finish():
            self._say("can-finish")

    def _automatic(self, events: list[Event]) -> messages.Message | None:
        moves = [event.move for event in events if isinstance(event, Played) and event.automatic]
        return messages.say_if(moves, "terminal-and-then", moves=self._words.notation(moves))
