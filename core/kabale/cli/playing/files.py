"""Saving and loading at the terminal, and why either failed, in the player's language."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import click

from kabale.cli.options import plugin_files, registry
from kabale.cli.output import say
from kabale.cli.playing.lines import is_interactive
from kabale.cli.playing.words import Words
from kabale.game import Game
from kabale.game.saves import is_save
from kabale.kernel import KabaleError, messages
from kabale.kernel.errors import quote

_CAUSES = {
    errno.ENOENT: "no-folder",
    errno.ENOTDIR: "no-folder",
    errno.EACCES: "not-allowed",
    errno.EPERM: "not-allowed",
    errno.EROFS: "not-allowed",
    errno.ENOSPC: "disk-full",
    errno.ENAMETOOLONG: "long-name",
}


class Saving:
    """One game's file, which is where `save` writes. With `autosave`, every change goes there."""

    def __init__(self, game: Game, words: Words, file: str | None, autosave: bool = False) -> None:
        self._game, self._words = game, words
        self._file, self._is_automatic = file, autosave
        self._is_saved = True

    def autosave(self) -> None:
        if self._is_automatic and self._file:
            self._write(self._file)

    def note_change(self) -> None:
        self._is_saved = False
        self.autosave()

    def save(self, typed: str) -> None:
        path = _typed_path(typed) if typed else self._file
        if path is None:
            raise KabaleError(self._words.text("terminal-where-to-save"))
        if os.path.isfile(path) and os.path.getsize(path):
            self._allow_replacing(path)
        self._write(path)
        options = [f"--plugin {_quoted(each)}" for each in plugin_files()]
        options += [f"--lang {self._words.voice.lang}"] * (self._words.voice.lang != "en")
        command = " ".join(["kabale play", *options, f"--resume {_quoted(path)}"])
        say(self._words.text("terminal-saved", command=command))

    def offer_to_save(self) -> None:
        if not self._is_saved and self._file and is_interactive():
            question = self._words.text("terminal-ask-to-save", file=quote(self._file))
            try:
                if self._words.confirm(question, True):
                    self.save("")
            except click.Abort:
                say()

    def leave(self) -> None:
        """For another game, which does not take over this one's file."""
        self.offer_to_save()
        if self._is_automatic:
            say(self._words.text("terminal-last-game-saved", file=self._file))

    def _write(self, path: str) -> None:
        with _explained(self._words, "save", path):
            self._game.save(path)
        self._file, self._is_saved = path, True

    def _allow_replacing(self, path: str) -> None:
        """A person is asked before another save is lost. A pipe cannot answer, so it is told."""
        words = self._words
        if not is_save(path):
            raise KabaleError(words.text("terminal-not-a-save", file=quote(path)))
        if self._file and os.path.realpath(self._file) == os.path.realpath(path):
            return
        if not is_interactive():
            say(words.text("terminal-replaces", file=quote(path)))
            return
        with suppress(click.Abort):
            if words.confirm(words.text("terminal-ask-to-replace", file=quote(path))):
                return
        raise KabaleError(words.text("terminal-not-saved"))


def load(words: Words, typed: str) -> tuple[Game, str]:
    """The game in the file that the player names, and its path."""
    if not typed:
        raise KabaleError(words.text("terminal-which-file"))
    if not os.path.exists(path := _typed_path(typed)):
        raise KabaleError(words.text("terminal-no-file", file=quote(path, 200)))
    with _explained(words, "load", path):
        return Game.load(path, registry()), path


@contextmanager
def _explained(words: Words, verb: Literal["save", "load"], path: str) -> Iterator[None]:
    """A rarer cause, such as the place of the damage in a save, follows in English."""
    try:
        yield
    except KabaleError as error:
        if words.voice.lang == "en":
            raise
        cause = _CAUSES.get(getattr(error.__context__, "errno", None) or 0)
        if os.path.isdir(path):
            cause = "a-folder"
        elif not cause and verb == "load" and not is_save(path):
            cause = "no-save"
        why = messages.say(f"terminal-file-fault.{cause}") if cause else None
        said = words.text(f"terminal-cannot-{verb}", file=quote(path, 200), cause=why)
        raise KabaleError(said if cause else f"{said}\n{error}") from None


def _typed_path(text: str) -> str:
    """A file name as typed or as dragged into a terminal."""
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return os.path.expanduser(text[1:-1] if is_quoted else text)


def _quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path
