"""The opening deal, as steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kabale.kernel.analysis.footprint import declared
from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.internal import pack_of
from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.effects import Face, SetsCounter
from kabale.kernel.ir.logic import all_of
from kabale.kernel.ir.operands import BASE, UNBOUNDED
from kabale.kernel.ir.steps import Step, Steps, Transfer, Turn
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.dealing import face_of
from kabale.spec.compiler.patterns import compile_pattern
from kabale.spec.compiler.roles import ROLES
from kabale.spec.compiler.steps import compile_steps, set_base
from kabale.spec.doubts import Doubt, adding
from kabale.spec.located import Spot


def compile_opening(context: Context) -> Steps:
    """`before_deal`, the `start` cards, the deal role by role and row by row, `after_deal`.

    It comes after every other rule, as it must know whether any of them reads the base rank.
    """
    pack = len(context.sites) if context.stock is None else context.stock
    scope = Scope(opening=True)
    _doubt_full_cells(context)
    starts = tuple(_starts(context, pack))
    if not _fits_deck(context, len(starts)):
        return ()
    steps = (
        *compile_steps(context, context.spec.before_deal, scope),
        *starts,
        *_rows(context, pack),
        *compile_steps(context, context.spec.after_deal, scope),
    )
    if context.uses_base and SetsCounter(BASE) not in declared(steps):
        steps = (set_base(context, pack), *steps)
    if context.stock is not None and context.sites[pack].spec.face == "up":
        steps = (*steps, Turn(pack, True, UNBOUNDED))
    return steps


def _starts(context: Context, pack: int) -> Iterator[Step]:
    left = list(pack_of(context.deck))
    for at, site in enumerate(context.sites):
        if site.spec.start is None:
            continue
        scope = Scope(at, opening=True)
        wanted = compile_pattern(context, site.spec.start, scope)
        if wanted == NEVER:
            continue
        cards = wanted
        if fixed_mask(only := compile_pattern(context, site.spec.only, Scope(at, True))):
            cards = all_of(wanted, only)
        may_be_marked = context.deck.marks and context.spec.before_deal
        if (mask := fixed_mask(cards)) is not None and not (context.problems or may_be_marked):
            kind = next((kind for kind in left if mask >> kind & 1), None)
            if kind is None:
                cause = f"the deck has no such card left for {site.name} to start with"
                context.fault(site.spec.spot_of("start"), cause)
            else:
                left.remove(kind)
        yield Transfer((pack,), at, 1, Face.UP, cards)


def _fits_deck(context: Context, starts: int) -> bool:
    dealt: Counter[Spot] = Counter()
    for site in context.sites:
        if isinstance(site.spec.deal, int) and site.spec.deal:
            dealt[site.giver_of("deal").spot_of("deal")] += site.spec.deal
    needed, size, spec = starts + dealt.total(), len(context.deck), context.spec
    cause = None
    if needed > size:
        cause = f"the deal needs {needed} cards, but the deck has only {size}"
    elif needed < size and context.stock is None and not (spec.before_deal or spec.after_deal):
        cause = f"the deal uses {needed} of the {size} cards, and there is no stock for the rest"
    if cause and context.has_sure_counts:
        # Any of the lines that deal may be the wrong one.
        for spot, cards in dealt.items():
            context.fault(spot, cause + f"; {cards} are dealt here" * (cards < needed))
        if not dealt:
            context.fault(spec.spot_of("piles"), cause)
    return needed <= size


def _doubt_full_cells(context: Context) -> None:
    """`cells: {deal: 3}` may be meant as three cards in all, or as cells that hold three."""
    for site in (context.sites[at] for at in context.with_role("cells")):
        group, dealt = site.group.spec, site.spec.deal
        is_default = site.giver_of("capacity").as_written().get("capacity") is None
        if is_default and isinstance(dealt, int) and dealt > 1:
            cause = (
                f"deal gives {site.name} {dealt} cards, but a cell holds one; write a list such as "
                f"[1, 1, 0] to fill some cells, capacity: {dealt} for larger cells, or capacity: 1 "
                "for cells that take a card only when they are empty"
            )
            spot = site.giver_of("deal").spot_of("deal")
            context.doubt(group, Doubt(spot, cause, adding(group, "capacity", 1)))


def _rows(context: Context, pack: int) -> Iterator[Step]:
    for role in ROLES:
        piles = [
            (at, spec.deal, spec.face)
            for at in context.with_role(role)
            if isinstance((spec := context.sites[at].spec).deal, int)
            and not isinstance(spec.face, list)
        ]
        for row in range(max((count for _, count, _ in piles), default=0)):
            for at, count, face in piles:
                if row < count:
                    yield Transfer((pack,), at, 1, face_of(face, row, count))
