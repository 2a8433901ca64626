"""The keys under which an author may give a rule their own sentence."""

from __future__ import annotations

from kabale.kernel.errors import nearest, quote, suggestion
from kabale.spec.compiler.context import Context

_OF_A_GAME = ("win", "lose", "before_deal", "after_deal", "after_move", "score", "values")
_OF_A_GROUP = """
    build empty pair swap set also then unit covered_by free refill after_leave after_turn_up
""".split()


def check_wording(context: Context) -> None:
    """Note each key of `wording` that names no rule."""
    known = [*_OF_A_GAME, *(f"actions.{name}" for name in context.spec.actions)]
    for name, group in context.groups.items():
        own = ("draw", "redeal") if group.role == "stock" else ()
        known += [f"{name}.{key}" for key in (*own, *_OF_A_GROUP)]
    translated = (key for each in context.spec.translations.values() for key in each.wording)
    for key in (*context.spec.wording, *translated):
        if key not in known:
            example = "; name one as in win or tableau.unit"
            hint = suggestion(key, known) if nearest(key, known) else example
            context.fault(key, f"there is no rule {quote(key)} to word{hint}")
