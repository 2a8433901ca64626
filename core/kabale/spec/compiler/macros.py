"""Definitions, and plugins' macros, become the words that they stand for.

What comes from a plugin is kept under the `macros` key of the resolved spec, and is taken from
there before any plugin is asked. So a save opens without the plugin, and plays as it did.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from kabale.kernel.errors import KabaleError, SpecError, quote
from kabale.kernel.ir.operands import CHOSEN, SOURCE, TARGET
from kabale.kernel.ir.plugged import Plugged
from kabale.plugins.names import slug
from kabale.plugins.words import Macro
from kabale.spec.capture import captures
from kabale.spec.compiler.context import Context, Expansion, Scope
from kabale.spec.compiler.instances import blanks_of, instance_of
from kabale.spec.compiler.selection import select
from kabale.spec.compiler.vocabulary import find_word, plugged
from kabale.spec.definitions import Definition
from kabale.spec.document import adopt_document
from kabale.spec.doubts import Doubt, doubts
from kabale.spec.located import (
    MAX_DEPTH,
    MAX_NODES,
    Entries,
    Spot,
    as_key,
    plain,
    spot_of,
    word_at,
)
from kabale.spec.models.actions import ActionSpec
from kabale.spec.models.base import PluginUse, many, models_in, name_and_options
from kabale.spec.models.definitions import BODIES, MacroSpec
from kabale.spec.templates import Composed
from kabale.spec.validation import validate

MAX_NESTING = 8  # macros within macros
MAX_HEIGHT = MAX_DEPTH - 3  # an expansion lies three deep in the resolved spec
MAX_TOTAL_HEIGHT = 2 * MAX_DEPTH  # of those that lie within each other

TOO_LARGE = f"with the macros expanded, the spec is past the limit of {MAX_NODES:,} values"


def macro_of(context: Context, kind: str, use: PluginUse | None) -> MacroSpec | None:
    """What this use of a word stands for. None if the word is no macro, or after a fault."""
    found = expansion_of(context, kind, use)
    return found.spec if found else None


@contextmanager
def expanding(
    context: Context, kind: str, use: PluginUse, scope: Scope
) -> Iterator[Expansion | None]:
    """As `expansion_of`, for compiling the expansion within the limits on nesting."""
    found, within = expansion_of(context, kind, use), context.within_macros
    if found is None or not _may_be_used(context, found, use, scope):
        yield None
        return
    within.append((found, name_and_options(use)[0]))
    try:
        if len(within) > MAX_NESTING or sum(each.height for each, _ in within) > MAX_TOTAL_HEIGHT:
            sort = "definitions" if found.is_own else "macros"
            limits = f"{MAX_NESTING} {sort} and {MAX_TOTAL_HEIGHT} levels"
            chain = " > ".join(each.spec.word for each, _ in within)
            context.fault(within[0][1], f"{sort} are nested past the limit of {limits}: {chain}")
            context.stop_at_faults()
        yield found
    finally:
        within.pop()


def check_definitions(context: Context) -> None:
    """The spec's own definitions, used or not, as far as they can be read without a use."""
    for each in context.definitions.values():
        if problems := set(each.problems()):
            context.problems |= problems
            context.unknown_words |= problems
    context.stop_at_faults()
    for name, each in context.definitions.items():
        if each.spec.defaults.keys() >= set(each.parameters):
            # Not by `expansion_of`, or the rules text would give the note of an unused word.
            _expand(context, slug(name), each, name, is_own=True)


def action_of(spec: ActionSpec, macro: MacroSpec) -> ActionSpec:
    """The macro's action, but with the label, piles and choice that the spec gives it."""
    own = {key: getattr(spec, key) for key in spec.given("label", "piles", "choose")}
    return (macro.action or spec).model_copy(update=own)


def _may_be_used(context: Context, found: Expansion, use: PluginUse, scope: Scope) -> bool:
    """Ask the macro's `check`. An expansion is the same in every game, but may not suit each.

    Format 1 is older than the checks, so there a misfit plays as it always has, with a warning.
    It needs no mend, as the resolved spec keeps the expansion, and that has no check.
    """
    if found.check is None:
        return True
    spot = spot_of(name_and_options(use)[0])

    def piles(words: str | Sequence[str]) -> list[str]:
        written = [words] if isinstance(words, str) else words
        chosen = select(context, [word_at(word, spot) for word in written], scope)
        names = {SOURCE: "source", TARGET: "target", CHOSEN: "chosen", len(context.sites): "stock"}
        return [names.get(at) or context.sites[at].name for at in chosen]

    try:
        cause = found.check(context.deck, piles)
    except KabaleError as error:
        context.fault(spot, f"{found.spec.word}: {error}")
        return False
    if cause and context.is_old:
        context.doubts[id(found)] = Doubt(spot, f"{found.spec.word}: {cause}")
    elif cause:
        context.fault(spot, f"{found.spec.word}: {cause}")
    return context.is_old or not cause


def expansion_of(context: Context, kind: str, use: PluginUse | None) -> Expansion | None:
    if use is None or kind not in BODIES:
        return None
    name, options = name_and_options(use)
    # A plugin's word means the same in every game, so the spec's names do not reach into it.
    own = None if spot_of(name).macro else context.definitions.get(as_key(name))
    found: tuple[str, object] | None
    if own and own.kind == kind:
        found = slug(own.name), own
    elif isinstance(name, Composed):
        context.fault(name, f"{quote(name)} is put together from parts; write a word's whole name")
        return None
    elif kept := _kept(context, kind, name, options):
        context.tidied[spot_of(name)] = str(kept.word)
        found = kept.word, kept
    else:
        found = find_word(context, kind, name)
    if found is None or not isinstance(found[1], Macro | Definition | MacroSpec):
        return None
    key = _key(kind, found[0], options)
    if key not in context.expansions:
        context.expansions[key] = _expand(context, found[0], found[1], use, found[1] is own)
    elif (known := context.expansions[key]) and options:
        known.echoes[id(options)] = options
    return context.expansions[key]


def _kept(context: Context, kind: str, name: str, options: object) -> MacroSpec | None:
    if context.kept_macros is None:
        context.kept_macros = {
            _key(its_kind, each.word, each.options): each
            for each in reversed(context.spec.macros)
            for its_kind, key in BODIES.items()
            if getattr(each, key) is not None
        }
    return context.kept_macros.get(_key(kind, name, options))


def _key(kind: str, name: str, options: object) -> tuple[str, str, str]:
    """The order of the options is nothing, but that within one of them may be."""
    given = plain(options) if isinstance(options, dict) else {}
    return kind, as_key(name), json.dumps(sorted(given.items()), default=repr)


def _expand(
    context: Context, name: str, word: Macro | Definition | MacroSpec, use: PluginUse, is_own: bool
) -> Expansion | None:
    written, options = name_and_options(use)
    spot, check = spot_of(written), None
    inside = spot if is_own else replace(spot, plugin=name.rpartition(":")[0], macro=name)
    try:
        if isinstance(word, MacroSpec):
            return Expansion(word, _height(word.as_written()) - 1, blanks=blanks_of(word))
        if isinstance(word, Definition):
            data = instance_of(word, name, options, spot, None if is_own else inside)
        elif call := plugged(context, word.kind, use):
            data = _called(word, call, options, spot, inside)
            chosen = getattr(call.function, "keywords", {})
            check = word.check and replace(call, function=partial(word.check, **chosen))
        else:
            return None
        _count(context, data, inside)
        if (height := _height(data) - 1) > MAX_HEIGHT:
            raise SpecError([inside.problem(f"it is nested past the limit of {MAX_HEIGHT} levels")])
        spec = validate(MacroSpec, data)
        expansion = Expansion(spec, height, check, is_own, blanks_of(spec))
    except SpecError as error:
        context.problems.update(error.problems)
        context.unknown_words.update(error.problems)
        if context.expanded_values > MAX_NODES:
            context.stop_at_faults()
        return None
    models = list(models_in(spec)) if is_own else []
    for doubt in *doubts(models), *captures(models):
        context.doubts[id(doubt)] = doubt
    return expansion


def _called(word: Macro, call: Plugged, options: object, spot: Spot, inside: Spot) -> Entries:
    """What a macro's function returns, with the texts that go with it."""
    values = json.loads(call.options or "{}")
    try:
        if (meaning := call()) is None:
            raise call.fault("returned None, not the words that it stands for")
    except KabaleError as error:
        raise SpecError([spot.problem(str(error))]) from None
    record = {
        "word": call.name,
        "options": plain(options) or None,
        "says": _filled(word.description, values),
        "note": _filled(word.note, values) or None,
        BODIES[word.kind]: meaning,
    }
    return adopt_document(record, spot.file, inside).root


def _count(context: Context, data: Entries, spot: Spot) -> None:
    """Counted as they come, since words that each use a few others soon make millions of values."""
    waiting: list[object] = [data]
    while waiting:
        waiting += members(waiting.pop())
        context.expanded_values += 1
        if context.expanded_values > MAX_NODES:
            raise SpecError([spot.problem(TOO_LARGE)])


def _filled(text: str, values: dict[str, Any]) -> str:
    """`{hand:piles}` becomes `{piles:t1,t2}`, which is put into words where the word is used."""

    def value(match: re.Match[str]) -> str:
        if match[1] not in values:
            return match[0]
        piles = ",".join(map(str, many(values[match[1]]))) or "none"
        return f"{{piles:{piles}}}" if match[2] else str(values[match[1]])

    return re.sub(r"\{(\w+)(:piles)?\}", value, text)


def members(value: object) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _height(value: object) -> int:
    inner = members(value)
    return 1 + max(map(_height, inner)) if inner else 1
