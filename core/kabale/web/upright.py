"""A second layout of a game, for screens that are too narrow for its own."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel import Rules
from kabale.kernel.internal import tables_of
from kabale.kernel.piles import Pile
from kabale.plugins import Registry
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.groups import compile_groups
from kabale.spec.compiler.layout import Rows, upright_layout
from kabale.spec.compiler.places import NEIGHBOURS
from kabale.spec.compiler.rule_set import with_whole_deck
from kabale.spec.compiler.selection import offset
from kabale.spec.document import adopt_document
from kabale.spec.models.ruleset import RuleSpec
from kabale.spec.validation import validate

_SPATIAL = {*NEIGHBOURS} - {"others"}
_HANDED = {"close_up", "rotate", *(word for word in NEIGHBOURS if word.endswith(("left", "right")))}
_TIES = ("covered_by", "layers")
_WIDEST_KEPT = 14  # more piles in a row than this cannot be read on a phone


def upright_piles(rules: Rules, spec: RuleSpec, registry: Registry) -> tuple[Pile, ...]:
    """Piles are rearranged only so far as the rules do not speak of where they lie."""
    data = rules.to_dict()
    words = set(_words(data))
    ties_piles = any(word.startswith("own-") or word in _TIES for word in words)
    if ties_piles and data.get("layout"):
        return rules.piles
    context = Context(spec, registry)
    context.deck, context.hands = rules.deck, set(tables_of(rules).hands)
    compile_groups(context)
    shaped = [group for group in context.groups.values() if group.spec.shapes]
    wide = [g.name for g in shaped if any(context.sites[at].x >= _WIDEST_KEPT for at in g.piles)]
    # Groups of one role are told apart by their shapes alone.
    are_alike = not wide and len({group.role for group in shaped}) < len(shaped)
    is_kept = ties_piles or are_alike or words & _SPATIAL
    rows = dict.fromkeys(context.groups, Rows.KEPT if is_kept else Rows.LOOSE)
    if is_kept and not ties_piles and words & _SPATIAL <= {"left", "right", "row"}:
        rows |= dict.fromkeys(wide, Rows.FOLDED)  # they read as lines of text do
    return upright_layout(context, rows)


def spec_of(rules: Rules, registry: Registry) -> RuleSpec:
    """The models again, with the deck spelt out, as compiled rules keep only plain data."""
    spec = validate(RuleSpec, adopt_document(rules.to_dict(), "<spec>").root)
    return with_whole_deck(spec, registry)


def is_spatial(rules: Rules) -> bool:
    """Whether the rules may speak of left and right, so that a mirror would belie them."""
    words = set(_words(rules.to_dict()))
    return bool(words & _HANDED or any(map(offset, words)))


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
    elif isinstance(value, dict):
        yield from _words(
            [[key, item] for key, item in value.items() if key not in ("fan", "label")]
        )
