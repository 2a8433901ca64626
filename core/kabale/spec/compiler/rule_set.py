"""A validated spec becomes `Rules`."""

from __future__ import annotations

from contextlib import suppress

from kabale.kernel.errors import KabaleError, Problem, SpecError
from kabale.kernel.internal import with_own_cards
from kabale.kernel.rules import Rules
from kabale.plugins.internal import board_reader
from kabale.plugins.registry import Registry
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.deck import compile_deck, whole_deck
from kabale.spec.compiler.groups import compile_groups
from kabale.spec.compiler.layout import compile_layout
from kabale.spec.compiler.macros import check_definitions
from kabale.spec.compiler.resolved import resolved_text
from kabale.spec.compiler.tables import compile_tables
from kabale.spec.compiler.vocabulary import plugged
from kabale.spec.compiler.wording import check_wording
from kabale.spec.doubts import Doubt
from kabale.spec.located import Entries
from kabale.spec.models.base import many
from kabale.spec.models.ruleset import RuleSpec
from kabale.spec.narrator import Narrator


def compile_spec(
    spec: RuleSpec, data: Entries, registry: Registry, is_old: bool = False
) -> tuple[Rules, list[Doubt]]:
    """The rules and the doubts. Raises a `SpecError` with every fault that stops the spec."""
    context = Context(spec, registry)
    context.is_old = is_old
    rules = _compile(context, data)
    try:
        if spec.host_cards is not None:
            rules = rules.with_cards(spec.host_cards)
    except KabaleError as error:
        raise SpecError([spec.spot_of("host_cards").problem(str(error))]) from None
    try:
        with_own_cards(rules).deal(1)
    except KabaleError as error:
        key = next(iter(spec.given("after_deal", "before_deal", "shuffle")), "piles")
        raise SpecError([spec.spot_of(key).problem(str(error))]) from None
    return rules, [doubt for doubt in context.doubts.values() if doubt]


def word_problems(spec: RuleSpec, data: Entries, registry: Registry) -> set[Problem]:
    """The unknown words in what is left of a faulty spec. Other faults could be mere echoes."""
    context = Context(spec, registry)
    with suppress(SpecError):
        _compile(context, data)
    return context.unknown_words


def with_whole_deck(spec: RuleSpec, registry: Registry) -> RuleSpec:
    """The spec, with the keys of the deck that it uses."""
    return spec if spec.deck.use is None else _with_whole_deck(Context(spec, registry))


def decks_used(spec: RuleSpec, registry: Registry) -> list[str]:
    """The long names of the defined deck that the spec uses, and of those that it is made from."""
    context = Context(spec, registry)
    whole_deck(context, spec.deck)
    return [str(each.word) for each in context.macros_used()]


def _with_whole_deck(context: Context) -> RuleSpec:
    spec = context.spec
    deck = whole_deck(context, spec.deck)
    return spec if deck is spec.deck else spec.model_copy(update={"deck": deck})


def _compile(context: Context, data: Entries) -> Rules:
    check_definitions(context)
    context.spec = spec = _with_whole_deck(context)
    context.deck = compile_deck(context)
    compile_groups(context)
    tables, labelled = compile_tables(context)
    piles = compile_layout(context)
    check_wording(context)
    adviser = plugged(context, "adviser", spec.adviser)
    boards = plugged(context, "board format", spec.boards)
    context.stop_at_faults()
    resolved, narrator = resolved_text(context, data), Narrator(context)
    rules = Rules(
        str(spec.name),
        str(spec.description or ""),
        tuple(map(str, many(spec.aliases))),
        str(spec.family or ""),
        piles,
        tables,
        resolved,
        narrator,
        adviser,
        board_reader(context.registry, boards),
        context.registry,
        labelled,
    )
    narrator.tell_of(rules)
    return rules
