"""The words for the marks that cards may bear."""

from __future__ import annotations

from pydantic import Field

from kabale.spec.models.base import Flag, Line, Model, Word, Words


class MarkSpec(Model):
    """A mark that a card may bear, such as `gold`. The card keeps its rank and its suit.

    In a pattern, the mark's name means the cards that bear it, and `marked` those with any mark.
    A marked card is written `7H:gold`.
    """

    cards: Words | None = Field(None, description="The cards of the deck that start with it.")
    shown: Flag = Field(False, description="Players see it on a face-down card too.")
    group: Word | None = Field(
        None, description="Any word. A card that gets this mark loses any other of the group."
    )
    symbol: Line | None = Field(
        None,
        description="How it is drawn, in the player's fonts, which may lack an emoji. "
        "By default, as many letters of its name as tell it from the other marks.",
    )
    colour: Word | None = Field(
        None,
        description='A CSS name or hex colour, such as `teal` or `"#0055aa"`. For any other word '
        "the table picks one.",
    )
