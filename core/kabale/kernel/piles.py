"""A pile as a front end knows it."""

from __future__ import annotations

from dataclasses import field
from typing import Literal

from kabale.kernel.frozen import sealed
from kabale.kernel.ir.tables import Role

Fan = Literal["none", "down", "right", "left"]


@sealed
class Pile:
    """A pile's place on the table, in card widths and heights from the top left corner.

    Its cards spread toward `fan`, and have `room` card lengths to do so, the first included.
    Moves call it by its `name`, and the rules and refusals by its `title`, such as `column 3`.
    In a group with `layers`, `layer` counts from 1. The cards are turned `angle` degrees clockwise.
    """

    name: str
    group: str
    role: Role
    x: float
    y: float
    fan: Fan
    room: float
    title: str = field(default="", compare=False)
    layer: int = 0
    angle: float = 0
