"""The counters of a spec."""

from __future__ import annotations

from kabale.kernel.errors import listing, quote, suggestion
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.tables import CounterRules
from kabale.kernel.messages import Message
from kabale.kernel.naming import counter_name
from kabale.spec.compiler.context import Context
from kabale.spec.located import as_key


def own_counters(context: Context) -> tuple[CounterRules, ...]:
    """Those that the spec declares, in the order of their names."""
    taken = {name.replace("_", "-") for name in context.spec.counters}
    for word in _value_words(context):
        if word in taken:
            context.fault(word, f"{quote(word)} already names a counter, or a value of one")
        elif not word[:1].isalpha():
            context.fault(word, f"a value's name starts with a letter, as {quote(word)} does not")
        taken.add(word)
    return tuple(counter_rules(context, name) for name in sorted(context.spec.counters))


def _value_words(context: Context) -> list[str]:
    specs = context.spec.counters.values()
    return [word for spec in specs if isinstance(spec, list) for word in spec]


def value_named(context: Context, word: str) -> int | None:
    """The number that the name of a phase stands for."""
    lists = (spec for spec in context.spec.counters.values() if isinstance(spec, list))
    return next((names.index(word) for names in lists if word in names), None)


def own_value(context: Context, name: str, word: str) -> int:
    """The number of one of this counter's named values, or 0 after noting what is wrong."""
    spec = context.spec.counters.get(name)
    if isinstance(spec, list) and word in spec:
        return spec.index(word)
    if isinstance(spec, list):
        context.fault(word, f"{name} is {listing(spec, 'or')}, and never {quote(word)}")
    elif spec is not None:
        cause = f"expected a number or a range, not {quote(word)}; to compare amounts, write"
        context.fault(word, f"{cause} {{amount: {name}, equals: {word}}}")
    return 0


def counter_rules(context: Context, name: str) -> CounterRules:
    spec = context.spec.counters[name]
    if isinstance(spec, int):
        return CounterRules(str(name), spec, True)
    if isinstance(spec, list):
        return CounterRules(str(name), 0, True, 0, len(spec) - 1, names=tuple(map(str, spec)))
    return CounterRules(str(name), spec.start, True, spec.min, spec.max, str(spec.label or ""))


def counter_title(context: Context, name: str) -> Message:
    return counter_name(counter_rules(context, name))


def counter_index(context: Context, name: str) -> int | None:
    names = sorted(context.spec.counters)
    if name in names:
        return SEED + 1 + names.index(name)
    hint = suggestion(name, names) or "; declare it under counters"
    context.fault(name, f"there is no counter {quote(name)}{hint}")
    return None


def counter_named(context: Context, word: str) -> str | None:
    """The counter that a word stands for. Words have hyphens where names have underscores."""
    name = as_key(word)
    return name if name in context.spec.counters else None
