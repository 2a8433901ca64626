"""What the core must know of a game, as the bytes that it finds in WebAssembly's memory."""

from __future__ import annotations

import ctypes
import re
from array import array
from base64 import b64encode
from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from kabale.advice.plans import write_study
from kabale.export.checksums import checksum
from kabale.kernel import Rules
from kabale.kernel.internal import tables_of
from kabale.native.bounds import real
from kabale.native.fitting import core_obstacle, fitted, fitted_kinds
from kabale.native.memory import WORD, Heap

MODULE = Path(__file__).parent / "runtime" / "core.wasm"
VERSION_SIZE = 16  # the module ends with its version
STUDY_AT = 1 << 17  # below it lie the module's own data and its stack

_SEALED = "deck", "piles", "counters", "actions", "sets", "after_move", "win", "lose", "score"
_RUN = re.compile(rb"(.)\1{3,}", re.DOTALL)


def advice_of(rules: Rules, file: Mapping[str, Any]) -> dict[str, Any] | None:
    """None if the core cannot play the game. The seal ties the study to the file's own tables."""
    if core_obstacle(rules):
        return None
    study = b64encode(_packed(_image(fitted(rules)))).decode()
    seal = checksum([study, *(checksum(file[key]) for key in _SEALED)])
    version = MODULE.read_bytes()[-VERSION_SIZE:].decode()
    kinds = {"kinds": list(numbers)} if (numbers := fitted_kinds(rules)) else {}
    return {"core": version, "study": study, "seal": seal} | kinds


def _image(rules: Rules) -> bytes:
    """A word that points at the study, and then its memory, as it would be at `STUDY_AT`.

    Many addresses are kept as plain numbers. So the study is written twice, in two places, and the
    words that differ are its addresses.
    """
    heap, twin, is_scored = Heap(), Heap(), tables_of(rules).score is not None
    study = write_study(heap, rules, is_scored)
    write_study(twin, rules, is_scored)
    places = accumulate(map(ctypes.sizeof, heap.blocks), initial=STUDY_AT + WORD)
    moves = sorted(zip(map(ctypes.addressof, heap.blocks), places, strict=False))

    def moved(address: int) -> int:
        start, place = moves[bisect_right(moves, real(address, 0), key=lambda m: m[0]) - 1]
        return place + real(address, 0) - start

    words = array("q", [moved(study.address)])
    for block, other in zip(heap.blocks, twin.blocks, strict=True):
        own, others = array("q", bytes(block)), array("q", bytes(other))
        if own != others:  # most blocks hold no address, and are copied whole
            own = array("q", [a if a == b else moved(a) for a, b in zip(own, others, strict=True)])
        words += own
    return words.tobytes()


def _packed(image: bytes) -> bytes:
    """The size; then again and again some bytes after their count, and a count of one byte."""
    parts, done = [_count(len(image))], 0
    for run in _RUN.finditer(image + bytes(4)):  # so it ends in a run
        end = min(run.end(), len(image))
        parts += _count(run.start() - done), image[done : run.start()]
        parts += _count(end - run.start()), run[1]
        done = end
    return b"".join(parts)


def _count(number: int) -> bytes:
    """Seven bits to a byte, the lowest first."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _count(number >> 7)
