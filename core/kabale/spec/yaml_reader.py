"""YAML text as located data.

It is built on PyYAML's events rather than its loader, which turns `no` into False and `010` into 8,
drops repeated keys, and recurses without limit.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from kabale.kernel.errors import Problem, SpecError, quote
from kabale.spec.located import (
    MAX_DEPTH,
    MAX_NODES,
    TOO_DEEP,
    TOO_MANY,
    Entries,
    Items,
    Spot,
    Text,
    as_key,
    located,
    text_at,
)
from kabale.spec.pasting import PROSE_KEYS

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_YAML_ERRORS = yaml.YAMLError, ValueError, OverflowError
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,19})")
_FRACTION = re.compile(r"-?[0-9]+(?=[.eE])(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_HARMLESS_TAGS = {None, "!"} | {f"tag:yaml.org,2002:{tag}" for tag in ("str", "map", "seq")}
_NUMBER_SIGN = re.compile(r" (#[0-9]+)")
_COLON = re.compile(r"[ \t]*:")
# One of these with no colon after it, as in `{order: down, wrap}`, is true.
FLAGS = frozenset(
    "face_down first in_place inside only_lead replace shown take_back turn_up under "
    "wild wrap".split()
)


class Reading(NamedTuple):
    root: Entries
    problems: list[Problem]  # those that did not stop the reading
    cut_texts: list[tuple[Spot, str]]


def read_yaml(text: str, start: Spot) -> Reading:
    """The one mapping of a text. Raises a `SpecError` if it has no such thing."""
    try:
        return _Reader(start, text).read()
    except SpecError:
        raise
    except _YAML_ERRORS as error:
        raise SpecError([_syntax_problem(error, text, start)]) from None


def is_yaml(text: str, node_on_line: int | None = None) -> bool:
    """Whether the text parses and, if a line (from 0) is given, something starts on that line."""
    depth, is_found = 0, node_on_line is None
    try:
        for event in yaml.parse(text, _PARSER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                return False
            if isinstance(event, yaml.ScalarEvent) and event.start_mark:
                is_found = is_found or event.start_mark.line == node_on_line
    except _YAML_ERRORS:
        return False
    return is_found


class _Reader:
    def __init__(self, start: Spot, text: str) -> None:
        self._start = start
        self._text = text
        self._is_json = bool(re.match(r'\s*\{\s*"', text))
        self._events: Iterator[yaml.Event] = yaml.parse(text, _PARSER)
        self._cut_texts: list[tuple[Spot, str]] = []
        self._problems: list[Problem] = []
        self._anchors: dict[str, tuple[Any, int, int] | None] = {}  # value, nodes, height
        self._nodes = 0
        self._deepest = 0

    def read(self) -> Reading:
        roots: list[Entries] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                spot, root = self._spot(event), self._node(event, 1)
                if root is not None and roots:
                    raise self._refuse(spot, "a second document starts here; keep one to a file")
                if root is not None and not isinstance(root, Entries):
                    raise self._refuse(spot, "expected a mapping of keys, such as 'name: ...'")
                roots += [] if root is None else [root]
        if not roots:
            raise self._refuse(self._start, "the file is empty")
        return Reading(roots[0], self._problems, self._cut_texts)

    def _node(self, event: Any, depth: int, is_prose: bool = False) -> Any:
        spot = self._spot(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", spot, depth)
        # An alias counts as all that it stands for, so an anchor keeps its size and its height.
        nodes_before, deepest_before, self._deepest = self._nodes, self._deepest, 0
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._count(spot, 1, depth - is_scalar)
        if event.tag not in _HARMLESS_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            self._problems.append(spot.problem(f"the tag {quote(tag)} is not allowed"))
        if event.anchor:
            self._anchors[event.anchor] = None
        if is_scalar:
            value = _scalar(event, spot, self._is_json)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items(self._node(each, depth + 1) for each in self._until_end())
            value.spot, value.in_brackets = spot, bool(event.flow_style)
            _raise_flags(value)
        else:
            value = self._mapping(spot, depth, is_prose)
        if event.anchor:
            self._anchors[event.anchor] = value, self._nodes - nodes_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _mapping(self, spot: Spot, depth: int, is_prose: bool) -> Entries:
        entries, merged = Entries(spot), []
        for event in self._until_end():
            key_spot, key = self._spot(event), self._node(event, depth + 1)
            if isinstance(key, Entries | Items):
                raise self._refuse(key_spot, "a key must be a single word")
            name = text_at(as_key(getattr(event, "value", str(key))), key_spot)
            value_event = next(self._events)
            value_spot = self._spot(value_event)
            value = self._node(value_event, depth + 1, name == "wording")
            if name == "<<":
                merged += value if isinstance(value, Items) else [value]
                if not all(isinstance(each, Entries) for each in merged):
                    raise self._refuse(value_spot, "'<<' takes a mapping, or a list of them")
            elif name not in entries:
                entries.put(name, value, value_spot)
                if value is None and getattr(value_event, "value", None) == "":
                    if name in FLAGS and not self._has_colon(event):
                        entries.put(name, True, key_spot)
                    else:
                        entries.blanks.add(name)
                elif (is_prose or name in PROSE_KEYS) and isinstance(value, str):
                    self._note_cut_text(value_event)
            elif len(self._problems) < 100:
                first = entries.key_spot(name).line
                cause = f"the key {quote(name)} is repeated; it is on line {first} too"
                self._problems.append(key_spot.problem(cause))
        for other in merged:
            for name, value in other.items():
                if name not in entries:
                    entries.put(name, value, other.spots[name])
                    entries.blanks |= other.blanks & {name}
        return entries

    def _has_colon(self, key_event: Any) -> bool:
        return _COLON.match(self._text, key_event.end_mark.index) is not None

    def _note_cut_text(self, event: Any) -> None:
        """`name: Patience #2` ends before the `#`."""
        end = event.end_mark
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
        if is_plain and (cut := _NUMBER_SIGN.match(self._text, end.index)):
            cause = (
                f"{quote(cut[1])} starts a comment; to keep it, put quotes round the text, "
                "and otherwise a space after the #"
            )
            spot = replace(self._start, line=end.line + 1, column=end.column + 2)
            self._cut_texts.append((spot, cause))

    def _alias(self, anchor: str, spot: Spot, depth: int) -> Any:
        if anchor not in self._anchors:
            raise self._refuse(spot, f"the alias {quote('*' + anchor)} has no anchor before it")
        known = self._anchors[anchor]
        if known is None:
            raise self._refuse(spot, f"the alias {quote('*' + anchor)} holds itself: a cycle")
        value, nodes, height = known
        self._count(spot, nodes, depth + height)
        return value

    def _count(self, spot: Spot, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH or self._nodes > MAX_NODES:
            raise self._refuse(spot, TOO_DEEP if depth > MAX_DEPTH else TOO_MANY)

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _spot(self, event: Any) -> Spot:
        start, mark = self._start, event.start_mark
        return Spot(start.file, mark.line + 1, mark.column + 1, start.plugin)

    def _refuse(self, spot: Spot, cause: str) -> SpecError:
        return SpecError([*self._problems, spot.problem(cause)])


def _raise_flags(items: Items) -> None:
    """In `[order: down, wrap]`, which is one card rule, the bare word is a key that is true."""
    if items.in_brackets and any(isinstance(e, Entries) and list(e) == ["order"] for e in items):
        for at, word in enumerate(items):
            if isinstance(word, Text) and as_key(word) in ("wrap", "face_down"):
                items[at] = Entries(word.spot)
                items[at].put(text_at(as_key(word), word.spot), True, word.spot)


def _scalar(event: yaml.ScalarEvent, spot: Spot, is_json: bool) -> Any:
    if event.style or event.tag:
        return text_at(event.value, spot)
    if _INTEGER.fullmatch(event.value):
        return located(int(event.value), spot)
    if is_json and _FRACTION.fullmatch(event.value):  # in YAML, `name: 2.0` is text
        return located(float(event.value), spot)
    return _CONSTANTS.get(event.value.lower(), text_at(event.value, spot))


def _syntax_problem(error: Exception, text: str, start: Spot) -> Problem:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return start.problem(f"this is not valid YAML: {error}")
    lines = text.splitlines()
    line = lines[mark.line] if mark.line < len(lines) else ""
    spot = replace(start, line=mark.line + 1, column=mark.column + 1)
    if "\t" in line[: mark.column + 1]:
        spot = replace(spot, column=line.index("\t") + 1)
        return spot.problem("YAML does not allow a tab here; use spaces")
    cause = f"this is not valid YAML: {getattr(error, 'problem', error)}"
    if "nesting depth" in cause:  # the parser reads ahead, and has a far higher limit of its own
        return spot.problem(TOO_DEEP)
    context, opened = getattr(error, "context", None), getattr(error, "context_mark", None)
    if context and opened and opened.line != mark.line:
        cause += f" ({context} that starts on line {opened.line + 1})"
    if "expected key" in cause or "expected <block end>" in cause:
        cause += "; check the indentation of this line and the one before"
    if "mapping values" in cause:
        cause += "; check the indentation, and put quotes round text that has a colon"
    return spot.problem(cause)
