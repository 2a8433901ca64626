"""A rule lights the piles that it speaks of, and a pile leads to its rules."""

from playwright.sync_api import expect


def lit(page):
    return page.locator(".tag.lit .title")


def test_pointing_at_or_focusing_a_rule_lights_its_piles(player):
    player.open("klondike", 1)
    player.press("Rules")
    page = player.page
    page.locator("#english li", has_text="You win when").hover()
    expect(lit(page)).to_have_text([f"Foundation {n}" for n in (1, 2, 3, 4)])
    page.locator("#english li", has_text="you may deal one card").focus()
    expect(lit(page)).to_have_text(["Stock", "Waste"])
    page.keyboard.press("Escape")
    expect(lit(page)).to_have_count(0)


def test_a_pile_leads_to_its_rules_by_mouse_and_by_key(player):
    player.open("klondike", 1)
    page = player.page
    page.locator('[data-pile="f2"]').click(button="right")
    expect(page.locator("#english :focus")).to_have_text("Foundations")
    page.locator('[data-pile="waste"]').focus()
    expect(page.locator("#english h3.about")).to_have_text("Waste")
    page.keyboard.press("?")
    expect(page.locator("#english :focus")).to_have_text("Waste")
    expect(page.locator("#english :focus")).to_be_in_viewport()


def test_an_authors_sentence_is_marked_in_the_editor_alone_and_opens_on_the_generated_form(player):
    player.open("camelot", 1)
    player.press("Rules")
    rule = player.page.locator("#english li", has_text="Clearing starts when")
    expect(rule.locator("summary")).to_be_hidden()
    assert "author" not in rule.inner_text()
    player.press("Edit")
    player.has_findings()
    rule.locator("summary").click()
    expect(rule.locator("details[open]")).to_contain_text("set the clearing to 1")
    player.sees("#facts", "Clearing 0")
