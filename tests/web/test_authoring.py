"""The editor, and the solver's answers, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import kabale
from kabale.conformance import check
from kabale.solver import solve
from web_support import TINY, serving

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def author(player):
    player.open("freecell", 1)
    player.press("Edit")
    return player


def retype(player, old, new):
    box = player.page.locator("#yaml")
    assert old in box.input_value()
    box.fill(box.input_value().replace(old, new))


def use_spec(player, text, deal):
    player.page.goto(f"{player.address}/?game=freecell&deal={deal}")
    player.sees("#name", "FreeCell")
    player.press("Edit")
    player.page.locator("#yaml").fill(text)
    player.game = kabale.Game(kabale.loads(text), deal)
    player.check()
    player.press("Close the panel")
    player.page.wait_for_function("table.offsetWidth === innerWidth")
    player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def test_an_edit_makes_a_move_legal_and_the_game_goes_on(author):
    author.sees("#findings", "no mistake was found")
    author.play("t3-r1")
    author.drag("t1", "t2")
    author.sees("#toast", "cannot go on")
    english = author.page.locator("#english").inner_text()

    retype(author, "build: {order: down, colour: alternate}", "build: any")
    author.sees("#name", "FreeCell (edited)")
    assert author.page.locator("#english").inner_text() != english
    author.game = kabale.Game(kabale.loads(author.page.locator("#yaml").input_value()), 1)
    author.game.play("t3-r1")
    author.play("t1-t2")

    author.page.reload()
    author.check()
    author.press("Back to the original")
    expect(author.page.locator("#name")).to_have_text("FreeCell")
    author.sees("#facts", "Moves 1")
    author.press("Restore my draft")
    author.check()


def test_a_bad_edit_is_marked_at_its_line_and_the_last_good_game_stays(author):
    retype(author, "cells: {count: 4}", "cells: {cuont: 4}")
    lines = author.page.locator("#yaml").input_value().splitlines()
    number = next(at for at, line in enumerate(lines, 1) if "cuont" in line)
    author.sees("#findings", re.compile(f"Line {number}: .*'cuont'.*'count'"))
    expect(author.page.locator("#lines .fault")).to_have_text(lines[number - 1])
    author.play("t1-r4")

    retype(author, "cuont", "count")
    retype(author, "foundations: {", "foundations: {count: 3, ")
    expect(author.page.locator("#lines .lint").first).to_contain_text("foundations")
    expect(author.page.locator("#lines .fault")).to_have_count(0)


def test_names_and_descriptions_stay_text(author):
    suit = f"{{code: H, name: '{MARKUP}', colour: 'url(x)'}}"
    text = TINY.replace("Tiny", f"{MARKUP}\ndescription: {MARKUP}").replace("[H,", f"[{suit},")
    author.page.locator("#yaml").fill(text)
    author.sees("#name", MARKUP)
    author.sees("#english > p", MARKUP)
    author.page.locator("#yaml").fill(f"{text}{MARKUP}: 1\n")
    author.sees("#findings", "<img")
    assert MARKUP in author.page.title()
    assert author.page.locator("img").count() == 0


def test_the_estimate_and_the_downloads_are_of_the_edited_game(author, tmp_path):
    author.page.locator("#yaml").fill(TINY)
    author.sees("#name", "Tiny")
    author.press("How often can it be won?")
    rules = kabale.loads(TINY)
    won = sum(solve(rules.deal(deal)).verdict == "winnable" for deal in range(1, 201))
    author.sees("#survey", f"Of 200 deals: {won} won, {200 - won} impossible")

    (spec,) = author.download("Download spec", tmp_path)
    assert (spec.name, kabale.load(spec)) == ("tiny.yaml", rules)
    # The position must not lean on a file of that name, or on a text that does not load.
    spec.write_text(TINY.replace("count: 1", "count: 2"), "utf-8")
    retype(author, "count: 1", "cuont: 1")
    position, _ = author.download("Download position", tmp_path, 2)
    outcomes = check(position).outcomes
    assert [each.passed for each in outcomes if each.kind == "scenario"] == [True]


def test_a_served_file_is_followed_however_it_is_saved(seat, tmp_path):
    (tmp_path / "base.yaml").write_text(TINY, "utf-8")
    file = tmp_path / "mine.yaml"
    file.write_text("format: 1\nname: Mine\nextends: ./base.yaml\n", "utf-8")
    with serving(str(file)) as address:
        player = seat(address)
        player.page.goto(address)
        player.sees("#name", "Mine")
        player.press("Edit")

        file.write_text(TINY.replace("count: 1", "count: many"), "utf-8")
        player.sees("#findings", "Line 6")
        player.sees("#name", "Mine")

        (tmp_path / "draft").write_text(TINY.replace("count: 1", "count: 3"), "utf-16")
        (tmp_path / "draft").replace(file)
        player.sees("#name", "Tiny")
        expect(player.page.locator(".pile.cells")).to_have_count(3)
        player.page.close()


def test_a_winnable_deal_has_a_solution_that_plays_itself(player):
    use_spec(player, TINY, 1)
    player.press("New")
    player.press("Winnable deal")
    player.sees("#toast", "This deal can be won")
    player.press("More")
    player.press("Show the solution")
    player.sees("#banner", "Solution: move 1 of")
    player.press("Step")
    player.sees("#banner", "Solution: move 2 of")
    player.page.locator("#banner").get_by_role("button", name="Play").click()
    player.sees("#banner", "does not count as your win")


def test_a_dead_end_is_announced_and_traced_to_its_move(player):
    rules = kabale.loads(TINY)

    def is_fatal(deal, move):
        game = kabale.Game(rules, deal)
        game.play(move)
        return game.status() != "playing" and solve(game.start).verdict == "winnable"

    tries = ((deal, move) for deal in range(1, 99) for move in rules.deal(deal).legal_moves())
    deal, move = next(each for each in tries if is_fatal(*each))
    use_spec(player, TINY, deal)
    player.play(move)
    player.sees("#banner", re.compile("No moves are left|A dead end"))
    player.press("Where did it go wrong?")
    player.sees("#banner", "it could at the start")
    player.press("Go back there")
    player.game.undo()
    player.check()
