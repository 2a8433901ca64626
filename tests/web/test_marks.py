"""Marks on the cards at the table."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

LOCKS = """\
format: 2
name: Three hearts
deck:
  ranks: [A, 2, 3]
  suits: [H]
  marks: {gold: {cards: any, symbol: $}, locked: {shown: true}}
piles:
  tableau: {count: 1, deal: 3, face: top}
actions:
  lock: {then: {mark: locked, in: t1, count: all}}
win: {empty: t1}
"""


def test_a_back_shows_only_the_marks_that_are_shown(player):
    player.open_spec(LOCKS, 1)
    backs, face = (
        player.page.locator(f".card{which} .badges > svg") for which in (".down", ":not(.down)")
    )
    expect(face).to_have_text(["$"])
    expect(backs).to_have_count(0)
    player.press("Lock")
    expect(face).to_have_count(2)
    expect(backs).to_have_count(2)
    told = re.compile("marked gold and locked.*Marks on face-down cards: locked")
    expect(player.page.locator(".pile[data-pile=t1]")).to_have_attribute("aria-label", told)
    player.page.locator("#undo").click()
    expect(backs).to_have_count(0)


STOVES = """\
format: 2
name: Stoves
deck:
  ranks: [A, 2, 3]
  suits: [H]
  marks: {wet: {cards: any, colour: "#0000FF"}}
piles:
  tableau: {count: 1, deal: 3}
  foundations: {only: {not: wet}}
  stove: {role: cells, count: 3, label: stove, then: {unmark: wet}}
actions:
  dry: {piles: tableau, when: {top: wet}, then: {unmark: wet}}
"""


def test_a_colour_may_be_given_in_hex(player):
    player.open_spec(STOVES, 1)
    expect(player.page.locator(".badges").first).to_have_attribute(
        "style", re.compile("#0000ff", re.I)
    )


def test_a_question_offers_one_of_the_empty_piles_that_are_alike(player):
    player.open_spec(STOVES, 1)
    player.tap("t1")
    expect(player.page.locator("#banner-actions button")).to_contain_text(["stove 1", "Dry"])
    expect(player.page.locator("#banner-actions button")).to_have_count(2)


def test_a_question_goes_when_the_player_turns_to_something_else(player):
    player.open_spec(STOVES, 1)
    for turn_away in (
        lambda: player.page.keyboard.press("Escape"),
        lambda: player.drag("t1", "f1"),
        lambda: player.press("Rules"),
        lambda: player.press("Hint"),
    ):
        player.tap("t1")
        player.sees("#banner", "Which move?")
        turn_away()
        expect(player.page.locator("#banner")).to_be_hidden()
