"""A plugin's Python condition or effect, with what it declares that it reads and writes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from kabale.kernel.errors import quote
from kabale.kernel.ir.operands import BASE, PASS, SEED
from kabale.kernel.ir.plugged import Claim, Plugged
from kabale.plugins.words import Condition, Declared, Effect
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.counters import counter_index, counter_named
from kabale.spec.compiler.selection import select
from kabale.spec.compiler.vocabulary import find_word, plugged
from kabale.spec.located import Spot, spot_of, word_at
from kabale.spec.models.base import PluginUse, name_and_options

_BUILT_IN = {"pass": PASS, "base": BASE, "seed": SEED}
_OF_THE_MOVE = ("move", "source", "target")


def python_word(context: Context, kind: str, use: PluginUse, scope: Scope) -> Plugged | None:
    """The call, or None after noting what is wrong."""
    name, _ = name_and_options(use)
    found, call = find_word(context, kind, name), plugged(context, kind, use)
    if not (found and call and isinstance(word := found[1], Condition | Effect)):
        return None
    writes = word.writes if isinstance(word, Effect) else ()
    if writes is None or (word.reads is None and isinstance(word, Condition)):
        return call
    spot = replace(spot_of(name), macro=call.name)
    read, written = (_names(context, each, call, spot) for each in (word.reads or (), writes))
    (piles, counters), (changed, counted) = (_split(context, n, scope) for n in (read, written))
    sees_move = any(each in _OF_THE_MOVE for each in read + written)
    return replace(call, claim=Claim(piles, counters, changed, counted, sees_move))


def _names(context: Context, declared: Declared, call: Plugged, spot: Spot) -> list[str]:
    try:
        if callable(declared):
            declared = declared(**getattr(call.function, "keywords", {}))
        names: Iterable[str] = [declared] if isinstance(declared, str) else declared
        return [word_at(name, spot) for name in names]
    except Exception as error:
        context.fault(spot, f"reads and writes must name piles and counters: {quote(repr(error))}")
        return []


def _split(
    context: Context, names: list[str], scope: Scope
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The piles, and the counters. A word that sees the move can tell any two piles apart."""
    piles: set[int] = set()
    counters: set[int] = set()
    for name in names:
        if own := counter_named(context, name):
            counters.add(counter_index(context, own) or PASS)
        elif name in context.index or name not in (*_BUILT_IN, *_OF_THE_MOVE):
            piles.update(select(context, name, scope))
        elif name in _BUILT_IN:
            counters.add(_BUILT_IN[name])
        else:
            piles.add(-1)
    if min(piles, default=0) < 0:
        piles = set(range(len(context.sites)))
    return tuple(sorted(piles)), tuple(sorted(counters))
