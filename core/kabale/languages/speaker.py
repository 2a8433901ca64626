"""Makes a tree of messages into text, with one language's catalogue.

`fluent.runtime` would take a fifth of a command's start-up to import, and its arguments are
finished strings. Here an argument stays a message until the pattern asks for one of its forms.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from fluent.syntax import ast

from kabale.kernel.errors import quote
from kabale.kernel.messages import Message, Part
from kabale.languages.catalogue import Catalogue
from kabale.languages.codes import ENGLISH, id_of

Words = Mapping[str, Mapping[str, str]]  # a spec's own words by their ids, with their forms

FUNCTIONS = ("JOIN", "CAPITAL", "INFLECT", "WITH", "GENDER", "ONLY", "WITHOUT")

_PLURALS = {"zero", "one", "two", "few", "many"}


class Gap(Exception):
    """The language lacks a part of what is to be said."""


class Lack(NamedTuple):
    name: str
    is_word: bool  # of a spec or a plugin, rather than one of kabale's messages
    is_definition: bool = False  # and then the name is its place in the spec


class _Scope(NamedTuple):
    key: str
    args: Mapping[str, Part]
    settings: Mapping[str, Part]  # such as a grammatical case, which holds for all that is inside

    def value(self, name: str) -> Part:
        return self.args.get(name, self.settings.get(name, ""))


class Speaker:
    """`words` translates a spec's own words, unless it `is_native`: they are in this language."""

    def __init__(
        self,
        catalogue: Catalogue,
        words: Words | None = None,
        is_native: bool = True,
        resolve: Callable[[Message], Message] = lambda message: message,
    ) -> None:
        self.lang = catalogue.code
        self._tag = f"in-{self.lang}"  # the argument with a sentence's own translation
        self._catalogue = catalogue
        self._words = words or {}
        self._is_native = is_native
        self._resolve = resolve

    def text(self, message: Message) -> str | None:
        """None if any part of it cannot be said in this language."""
        try:
            return self.plain(message)
        except Gap:
            return None

    def plain(self, message: Message) -> str:
        return self._part(message, "", {})

    def gap_in(self, message: Message) -> Lack | None:
        """What the language lacks for this message itself, whatever is inside it."""
        key, _, form = message.key.partition(".")
        if key.startswith("own-") and not self._knows(dict(message.args)):
            if place := message.get("defined-at"):
                return Lack(str(place), is_word=False, is_definition=True)
            word = str(message.get("word"))  # a plugin's is best translated by the language
            return Lack(id_of("word", word), False) if message.get("language") else Lack(word, True)
        if key not in self._catalogue or (form and form not in self._catalogue.forms(key)):
            return Lack(message.key, is_word=False)
        return None

    def _knows(self, args: Mapping[str, Part]) -> bool:
        """English, as the last resort, takes any word as it is."""
        known = id_of("word", str(args["word"]))
        is_native = args["language"] == self.lang if "language" in args else self._is_native
        is_translated = known in self._words or known in self._catalogue or self._tag in args
        return is_native or is_translated or self.lang == ENGLISH

    def _part(self, part: Part, form: str, settings: Mapping[str, Part]) -> str:
        if isinstance(part, str):
            return part
        if isinstance(part, tuple):
            return ", ".join(self._part(each, form, settings) for each in part)
        if isinstance(part, int):
            if form and form in self._forms("number"):
                return self._message("number", form, {"n": part}, settings)
            mark = self.plain(Message("thousands")) if abs(part) > 999 else ""
            return f"{part:,}".replace(",", mark)
        part = self._resolve(part)
        key, _, fixed = part.key.partition(".")
        if key.startswith("own-"):
            return self._own(key, fixed or form, dict(part.args), settings)
        if form == "gender" and form not in self._forms(key):
            return self._part(part.get("noun") or "", form, settings)
        if fixed and fixed not in self._forms(key):
            raise Gap(part.key)
        return self._message(key, fixed or form, dict(part.args), settings)

    def _forms(self, key: str) -> dict[str, ast.Pattern]:
        if key not in self._catalogue:
            raise Gap(key)
        return self._catalogue.forms(key)

    def _message(
        self, key: str, form: str, args: Mapping[str, Part], settings: Mapping[str, Part]
    ) -> str:
        """A form that the message does not have is the same as its value."""
        forms = self._forms(key)
        if (pattern := forms.get(form) or forms.get("")) is None:
            raise self._catalogue.fault(key, f"{quote(key)} needs a value")
        try:
            return self._pattern(pattern, _Scope(key, args, settings))
        except RecursionError:
            raise self._catalogue.fault(key, f"{quote(key)} refers to itself") from None

    def _own(self, key: str, form: str, args: dict[str, Part], settings: Mapping[str, Part]) -> str:
        """A translation gives the forms that it likes, and the message `key` makes the others."""
        if not self._knows(args):
            raise Gap(args["word"])
        if self._tag in args:
            return self._part(args[self._tag], "", settings)
        word = str(args["word"])
        given = dict(self._words.get(known := id_of("word", word), {}))
        if given and key == "own-sentence":
            pieces = re.split(r"\{(\w+)\}", given[""])
            pieces[1::2] = (self._part(args.get(n, f"{{{n}}}"), "", settings) for n in pieces[1::2])
            return "".join(pieces)
        if not given and known in self._catalogue:
            given = {
                each: self._message(known, each, args, settings) for each in self._forms(known)
            }
        if form in given or (given and key == "own-sentence"):
            return given.get(form) or given.get("", word)
        return self._message(key, form, {**args, **given, "word": given.get("", word)}, settings)

    def _pattern(self, pattern: ast.Pattern, scope: _Scope) -> str:
        """A part that comes to nothing takes one space with it."""
        text, is_bare = "", False
        for element in pattern.elements:
            if isinstance(element, ast.TextElement):
                piece = element.value.replace("\n", " ")
                text += piece.removeprefix(" ") if is_bare else piece
                is_bare = False
            elif piece := self._text(element.expression, scope):
                text, is_bare = text + piece, False
            else:
                text, is_bare = text.removesuffix(" "), not text
        return text

    def _text(self, expression: ast.SyntaxNode, scope: _Scope) -> str:
        return self._part(self._value(expression, scope), "", scope.settings)

    def _value(self, node: ast.SyntaxNode, scope: _Scope) -> Part:
        if isinstance(node, ast.VariableReference):
            return scope.value(node.id.name)
        if isinstance(node, ast.FunctionReference):
            return self._call(node, scope)
        if isinstance(node, ast.SelectExpression):
            return self._pattern(self._variant(node, scope).value, scope)
        if isinstance(node, ast.StringLiteral):
            return str(node.parse()["value"])
        if isinstance(node, ast.NumberLiteral):
            return node.value if "." in node.value else int(node.value)
        if isinstance(node, ast.MessageReference | ast.TermReference):
            key, args = node.id.name, scope.args
            if isinstance(node, ast.TermReference):
                key, args = f"-{key}", self._named(node.arguments, scope)
            form = node.attribute.name if node.attribute else ""
            return self._message(key, form, args, scope.settings)
        assert isinstance(node, ast.Placeable)
        return self._value(node.expression, scope)

    def _named(self, arguments: ast.CallArguments | None, scope: _Scope) -> dict[str, Part]:
        named = arguments.named if arguments else []
        return {each.name.name: self._value(each.value, scope) for each in named}

    def _variant(self, node: ast.SelectExpression, scope: _Scope) -> ast.Variant:
        value = self._value(node.selector, scope)
        chosen = str(value) if isinstance(value, int) else self._part(value, "", scope.settings)
        for variant in node.variants:
            key = variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
            is_plural = isinstance(value, int) and key in _PLURALS
            if key == chosen or (is_plural and key == self._catalogue.plural_form(int(chosen))):
                return variant
        return next(variant for variant in node.variants if variant.default)

    def _call(self, node: ast.FunctionReference, scope: _Scope) -> str:
        """Any function but these asks for the form of its name, as `MANY` for `.many`."""
        name = node.id.name
        part, *rest = [self._value(each, scope) for each in node.arguments.positional] or [""]
        settings = {**scope.settings, **self._named(node.arguments, scope)}
        is_once = settings.pop("repeats", "") == "no"
        if name == "JOIN":
            items = part if isinstance(part, tuple) else (part,)
            link = self._part(rest[0], "", settings) if rest else ""
            texts = [self._part(each, "", settings) for each in items]
            return link.join(dict.fromkeys(texts) if is_once else texts)
        if name in ("ONLY", "WITHOUT"):
            return self._part(self._cut(part, rest, name == "ONLY"), "", settings)
        if name == "CAPITAL":
            text = self._part(part, "", settings)
            return text[:1].upper() + text[1:]
        if name == "INFLECT":
            return self._inflected(self._part(part, "", settings), list(map(str, rest)), scope)
        return self._part(part, name.lower(), settings)

    def _cut(self, part: Part, names: list[Part], is_kept: bool) -> Part:
        """The named arguments of a message, or it without them, so that a clause can be moved."""
        if not isinstance(part, Message):
            return "" if is_kept else part
        whole = self._resolve(part)
        if is_kept:
            return tuple(each for name, each in whole.args if name in names)
        return Message(whole.key, tuple(each for each in whole.args if each[0] not in names))

    def _inflected(self, word: str, rules: list[str], scope: _Scope) -> str:
        """The rules are pairs: a regular expression for the whole word, and what it becomes."""
        try:
            for pattern, result in zip(rules[::2], rules[1::2], strict=True):
                if match := re.fullmatch(pattern, word, re.IGNORECASE):
                    return match.expand(result)
        except (re.error, ValueError, IndexError) as error:
            cause = f"INFLECT takes a word, and then patterns with their results: {error}"
            raise self._catalogue.fault(scope.key, cause) from None
        return word
