"""What the move `deal` does: draws and redeals."""

from __future__ import annotations

from kabale.kernel.analysis.footprint import declared
from kabale.kernel.ir.amounts import ONE
from kabale.kernel.ir.conditions import Counter, Size
from kabale.kernel.ir.effects import Carries, Face
from kabale.kernel.ir.operands import PASS, UNBOUNDED
from kabale.kernel.ir.steps import If, SetCounter, Step, Steps, Times, Transfer
from kabale.kernel.ir.tables import Action, Check
from kabale.kernel.messages import say
from kabale.spec.compiler.conditions import compile_amount, compile_checks
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.dealing import natural_face
from kabale.spec.compiler.selection import select
from kabale.spec.compiler.steps import compile_steps
from kabale.spec.models.base import many
from kabale.spec.models.piles import GroupSpec


def compile_deals(context: Context) -> tuple[tuple[Action, ...], int | None]:
    """The meanings of `deal`, and the number of passes."""
    stock = context.stock
    if stock is None:
        return (), 1
    spec, scope = context.sites[stock].group.spec, Scope(stock)
    _check_keys(context, spec)
    has_targets = spec.draw_steps is None or spec.given("to") or "waste" in context.index
    targets = select(context, spec.to, scope) if has_targets else ()
    if stock in targets:
        context.fault(spec.spot_of("to"), "the stock cannot deal to itself")
    deals = []
    draw = compile_steps(context, spec.draw_steps, scope) or _draw(context, spec, stock, targets)
    if draw:
        has_cards = Check(Size((stock,), 1, UNBOUNDED), say("the-stock-has-cards"))
        deals.append(
            Action("deal", (has_cards, *compile_checks(context, spec.draw_when, scope)), draw)
        )
    passes = None if spec.passes == "unlimited" else spec.passes
    if passes != 1:
        deals.append(_redeal(context, spec, stock, targets, passes))
    return tuple(deals), passes


def _check_keys(context: Context, spec: GroupSpec) -> None:
    if spec.face not in ("up", "down", "top"):
        context.fault(spec.spot_of("face"), "a stock lies face up, down or with its top card up")
    if 0 in many(spec.draw):
        context.fault(spec.spot_of("draw"), "a draw is at least one card")
    if isinstance(spec.draw, list) and len(spec.draw) != spec.passes:
        context.fault(spec.spot_of("draw"), "a list of draws needs one for each of the passes")


def _draw(context: Context, spec: GroupSpec, stock: int, targets: tuple[int, ...]) -> Steps:
    def drawing(count: int) -> Steps:
        context.spend(count * len(targets))
        if len(targets) == 1:
            return (Transfer((stock,), targets[0], count, Face.UP),)
        return tuple(Transfer((stock,), at, 1, Face.UP) for _ in range(count) for at in targets)

    if isinstance(spec.draw, int) or not targets:
        return drawing(spec.draw if isinstance(spec.draw, int) else 0)
    if not isinstance(spec.draw, list):
        return (Times(compile_amount(context, spec.draw, Scope(stock)), drawing(1)),)
    return tuple(If(Counter(PASS, at, at), drawing(n)) for at, n in enumerate(spec.draw, 1))


def _redeal(
    context: Context, spec: GroupSpec, stock: int, targets: tuple[int, ...], passes: int | None
) -> Action:
    face = natural_face(context, stock)
    steps: tuple[Step, ...] = compile_steps(context, spec.redeal, Scope(stock))
    if spec.redeal is None:
        steps = tuple(Transfer((at,), stock, UNBOUNDED, face) for at in reversed(targets))
        if not targets:
            context.fault(spec.spot_of("passes"), "a second pass needs redeal, to say what it does")
    when = compile_checks(context, spec.redeal_when, Scope(stock))
    if spec.redeal_when is None:
        when = (Check(Size((stock,), 0, 0), say("the-stock-is-empty")),)
        carries = (effect for effect in declared(steps) if isinstance(effect, Carries))
        moved = [carry for carry in carries if not carry.judged and not carry.whole]
        if gathered := sorted({pile for carry in moved for pile in carry.sources} - {stock}):
            text = say("there-are-cards-in", piles=context.mention("all piles", tuple(gathered)))
            when += (Check(Size(tuple(gathered), 1, UNBOUNDED), text),)
    if passes is not None:
        when = (Check(Counter(PASS, 1, passes - 1), say("a-pass-is-left")), *when)
        steps = (SetCounter(PASS, ONE, add=True), *steps)
    return Action("deal", when, steps, redeal=True)
