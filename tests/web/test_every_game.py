"""Every shipped game opens, and fits its table."""

from support import SHIPPED, rules_of
from web_support import DESKTOP, PHONE


def test_every_game_opens_with_no_error_and_nothing_outside_the_table(seat, monkeypatch):
    # Other tests have compiled these games already.
    monkeypatch.setattr("kabale.web.library.load", lambda name, registry: rules_of(name))
    player = seat(viewport=PHONE)
    player.open("freecell", 1)
    under_the_bar = DESKTOP | {"height": DESKTOP["height"] - 50}
    assert player.probe("openEach", SHIPPED, under_the_bar) == []
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_very_long_column_stays_readable_and_covers_nothing(player):
    player.open("freecell", 1)
    for screen in PHONE, DESKTOP:
        step, tall, end, next_row, bottom = player.probe("longColumn", screen)
        assert step >= max(11, 0.21 * tall)
        assert end <= next_row <= bottom - tall
