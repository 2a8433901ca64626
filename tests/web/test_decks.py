"""Other decks at the table, and finding their games in the picker."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

MONTHS = """\
format: 2
name: Months
deck: hanafuda
piles:
  tableau: {count: 4, deal: 12}
  foundations: {count: 1, only: maple}
"""


def test_each_card_and_the_pile_that_wants_it_show_the_emblem(player):
    player.open_spec(MONTHS, 1)
    card, pile = player.page.locator("[data-card='2M']"), player.page.locator("[data-pile=f1]")
    expect(card.locator("text")).to_have_text(["2", "10", "maple"])
    shapes = [each.locator("g path").first.get_attribute("d") for each in (card, pile)]
    assert shapes[0] == shapes[1]


def test_a_foundation_shows_the_month_that_the_win_wants_there(player):
    player.open("flower-clock", 1)
    expect(player.page.locator("[data-pile=f11] text")).to_have_text(["4", "(11)"])
    label = "Foundation 11: empty, takes 4 willow."
    expect(player.page.locator("[data-pile=f11]")).to_have_attribute("aria-label", label)


def test_the_name_of_an_empty_foundation_fits_its_place_on_a_phone(player):
    player.page.set_viewport_size({"width": 375, "height": 667})
    player.open("matsukiri", 1)
    title = player.page.locator(".tag.vacant .title")
    expect(title).to_be_visible()
    place = player.page.locator("[data-pile=f1]").bounding_box()
    assert title.bounding_box()["width"] <= place["width"]


def test_the_picker_starts_with_the_heads_of_families_and_spells_them(player):
    page, common = player.page, {"aliases": [], "description": "", "packs": 1, "mechanisms": []}
    rows = [("Aces", "golf", "dashavatara"), ("FreeCell", "freecell", "french")]
    rows += [("Golf", "golf", "french")]
    games = [
        common
        | {"slug": name.lower(), "name": name, "family": family, "deck": deck, "classic": True}
        for name, family, deck in rows
    ]
    page.route("**/api/catalogue*", lambda route: route.fulfill(json=games))
    player.open("golf", 1)
    page.locator("#choose").click()
    expect(page.locator("#games a")).to_have_text(["Golf", "FreeCell", "Aces"])
    expect(page.locator("#family option")).to_have_text(["All families", "FreeCell", "Golf"])
    expect(page.locator("#deck option").nth(1)).to_have_text("Standard (French)")


def test_the_picker_opens_on_the_classics_and_filters_by_deck(player):
    page, common = player.page, {"aliases": [], "description": "", "packs": 1, "mechanisms": []}
    kinds = [("golf", "french")] * 41 + [("months", "hanafuda")] * 2
    games = [
        common
        | {"slug": f"g{n}", "name": f"g{n}", "family": family, "deck": deck, "classic": n < 1}
        for n, (family, deck) in enumerate(kinds)
    ]
    page.route("**/api/catalogue*", lambda route: route.fulfill(json=games))
    player.open("golf", 1)
    page.locator("#choose").click()
    links = page.locator("#games a")
    expect(links).to_have_text(["g0"])
    player.press("Show 42 more games")
    expect(links).to_have_count(43)
    expect(links.nth(1)).to_be_focused()
    page.get_by_label("Family").select_option("golf")
    page.locator("#deck").select_option(label="Hanafuda")
    expect(links).to_have_text(["g41", "g42"])
    expect(page.locator("#family option")).to_have_text(["All families", "Months"])
    page.locator("#picker .close").click()
    page.locator("#choose").click()
    expect(links).to_have_text(["g0"])
