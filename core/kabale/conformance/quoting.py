"""Whether a scenario quotes a refusal rightly."""

from __future__ import annotations

import re

from kabale.kernel import IllegalMove
from kabale.kernel.internal import words_of
from kabale.kernel.messages import Message, rewritten, say


def says(refusal: IllegalMove, words: str) -> bool:
    """Whether the reason has these words. They may call a pile by its code, as in `t1 is empty`."""
    forms = [refusal.reason, re.sub(r"\bthe (?!empty)", "", refusal.reason)]
    if said := words_of(refusal):
        coded = rewritten(said.narrator.resolved(said.message), _by_code)
        forms.append(said.narrator.text(coded, "en"))
    return any(_plain(words) in _plain(form) for form in forms)


def _plain(text: str) -> str:
    return text.casefold().replace("'", "").replace("_", " ")  # as a counter's name may be written


def _by_code(name: Message) -> Message:
    """`t1 to t4` for `columns 1 to 4`."""
    code, numbers = name.get("code"), name.get("numbers")
    if name.key in ("pile-numbered", "pile-lone"):
        return say("pile-lone" if name.key == "pile-lone" else "as-is", noun=code, text=code)
    if not (isinstance(code, tuple) and isinstance(numbers, Message)):
        return name
    codes = {pair[0]: pair[1] for pair in code if isinstance(pair, tuple)}

    def recoded(span: Message) -> Message:
        return say(
            span.key,
            **{
                key: tuple(codes.get(n, n) for n in part)
                if isinstance(part, tuple)
                else codes.get(part, part)
                for key, part in span.args
            },
        )

    return rewritten(numbers, recoded)
