"""The messages that a translator still has to write for one game, in English."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby

from kabale.kernel.messages import Message, Part
from kabale.kernel.voice import Voice
from kabale.languages.codes import ENGLISH, id_of
from kabale.languages.folders import FOR_EVERY_GAME, Languages
from kabale.languages.proofing import uses_of


def starter(languages: Languages, code: str, voice: Voice) -> str:
    """Fluent text, with an example from the game for each argument. Empty if nothing is lacking."""
    said, english = voice.all_said(), voice.say
    source = languages.catalogue(ENGLISH)
    have = languages.catalogue(code)
    examples: dict[str, dict[str, Part]] = {}
    words: dict[str, Message] = {}
    for message in said:
        examples.setdefault(message.key.partition(".")[0], {}).update(message.args)
        if message.key.startswith("own-"):
            words.setdefault(id_of("word", str(message.get("word"))), message)
    wanted = {*examples, *(other for key in examples for other in uses_of(source, key).messages)}
    keys = [key for key in source if key in wanted or source.file_of(key) in FOR_EVERY_GAME]
    keys = sorted((k for k in keys if k not in have), key=lambda k: _turn(source.file_of(k)))
    blocks = []
    for file, group in groupby(keys, source.file_of):
        blocks.append(f"## As in {file}")
        for key in group:
            blocks.append("".join(_notes(examples.get(key, {}), english)) + source.source(key))
    own = [
        f"{''.join(_notes(_options(word), english))}{key} = {_escaped(english(word))}"
        for key, word in words.items()
        if key not in have
    ]
    if (game := id_of("game", voice.name)) not in have:
        description = f"\n    .description = {_escaped(voice.description)}"
        own.append(f"{game} = {_escaped(voice.name)}{description * bool(voice.description)}")
    blocks += ["## The words of the game and of its plugins", *own] if own else []
    return "".join(f"{block}\n\n" for block in blocks).removesuffix("\n")


def _turn(file: str) -> int:
    """Grammar, then the rules, and last what a translation may do without."""
    return FOR_EVERY_GAME.index(file) * 2 if file in FOR_EVERY_GAME else 1


def _options(word: Message) -> dict[str, Part]:
    inner = ("word", "text", "language", "defined-at")
    return {n: part for n, part in word.args if n not in inner and not n.startswith("in-")}


def _notes(args: dict[str, Part], english: Callable[[Part], str]) -> Iterator[str]:
    for name, part in args.items():
        yield f"# ${name}, as in: {textwrap.shorten(english(part), 70, placeholder=' ...')}\n"


def _escaped(text: str) -> str:
    return text.translate({ord(sign): f'{{ "{sign}" }}' for sign in "{}"})
