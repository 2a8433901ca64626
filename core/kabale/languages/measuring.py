"""How long a message will be, reckoned from its patterns, before any text is made."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from fluent.syntax import ast

from kabale.kernel.messages import Message, Part
from kabale.languages.catalogue import own_catalogue
from kabale.languages.codes import ENGLISH


class _Pattern(NamedTuple):
    words: int
    blanks: tuple[str, ...]
    link: int  # the words that JOIN puts between two items
    has_bracket: bool


def size(part: Part | None) -> int:
    """About how many words it has in English, up to its first full stop."""
    if isinstance(part, tuple):
        return sum(map(size, part))
    if not isinstance(part, Message):
        return 0 if part is None else len(str(part).split())
    if part.key == "new-sentence":
        return 0
    words, blanks, link, _ = _pattern(part.key)
    parts = [part.get(name) for name in blanks]
    links = sum(link * (len(each) - 1) for each in parts if isinstance(each, tuple))
    return words + links + sum(map(size, parts)) + (part.key == "a")


def has_bracket(message: Message) -> bool:
    """Whether it opens a bracket itself, in its pattern or in an author's text."""
    parts = (
        each for _, part in message.args for each in (part if isinstance(part, tuple) else [part])
    )
    return _pattern(message.key).has_bracket or any(isinstance(p, str) and "(" in p for p in parts)


@cache
def _pattern(key: str) -> _Pattern:
    words, blanks, link, is_bracketed = 0, list[str](), 0, False
    name, _, form = key.partition(".")
    waiting: list[ast.SyntaxNode] = [own_catalogue(ENGLISH).forms(name)[form]]
    for node in waiting:
        if isinstance(node, ast.Pattern):
            waiting += node.elements
        elif isinstance(node, ast.TextElement):
            words += _words(node.value)
            is_bracketed |= "(" in node.value
        elif isinstance(node, ast.Placeable):
            waiting.append(node.expression)
        elif isinstance(node, ast.SelectExpression):
            waiting += (each.value for each in node.variants if each.default)
        elif isinstance(node, ast.VariableReference):
            blanks.append(node.id.name)
        elif isinstance(node, ast.FunctionReference):
            first, *rest = node.arguments.positional
            waiting.append(first)
            link += _words(getattr(rest[0], "value", "")) if rest and node.id.name == "JOIN" else 0
        elif isinstance(node, ast.MessageReference):
            other = _pattern(f"{node.id.name}.{node.attribute.name if node.attribute else ''}")
            words, blanks = words + other.words, [*blanks, *other.blanks]
    return _Pattern(words, tuple(blanks), link, is_bracketed)


def _words(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())
