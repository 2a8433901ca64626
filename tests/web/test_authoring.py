"""The editor, and the solver's answers, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import kabale
from kabale.conformance import check
from kabale.solver import solve, survey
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
    author.has_findings()
    author.press("Back to the original")
    expect(author.page.locator("#name")).to_have_text("FreeCell")
    author.sees("#facts", "Moves 1")
    author.has_findings()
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


@pytest.mark.slow
def test_the_estimate_and_the_downloads_are_of_the_edited_game(author, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")  # this server has the slow players
    author.page.locator("#yaml").fill(TINY)
    author.sees("#name", "Tiny")
    author.press("How often can it be won?")
    rules = kabale.loads(TINY)
    won = sum(solve(rules.deal(deal)).verdict == "winnable" for deal in range(1, 201))
    author.sees("#survey", f"Of 200 deals: {won} won, {200 - won} impossible")
    for player, deals in ("casual", 200), ("expert", 100):
        author.sees("#survey", f"({survey(rules, deals, player=player).won} of {deals})")

    (spec,) = author.download("Download spec", tmp_path)
    assert (spec.name, kabale.load(spec)) == ("tiny.yaml", rules)
    # The position must not lean on a file of that name, or on a text that does not load.
    spec.write_text(TINY.replace("count: 1", "count: 2"), "utf-8")
    retype(author, "count: 1", "cuont: 1")
    position, _ = author.download("Download position", tmp_path, 2)
    outcomes = check(position).outcomes
    assert [each.passed for each in outcomes if each.kind == "scenario"] == [True]


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_deal_can_be_chosen_by_its_difficulty(player):
    player.open_spec(TINY, 1)
    player.press("New")
    player.press("Hard")
    player.sees("#toast", "This deal is rated hard")


@pytest.mark.slow
def test_a_winnable_deal_has_a_solution_that_plays_itself(player):
    player.open_spec(TINY, 1)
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


@pytest.mark.slow
def test_a_dead_end_is_announced_and_traced_to_its_move(player):
    rules = kabale.loads(TINY)

    def is_fatal(deal, move):
        game = kabale.Game(rules, deal)
        game.play(move)
        return game.status() != "playing" and solve(game.start).verdict == "winnable"

    tries = ((deal, move) for deal in range(1, 99) for move in rules.deal(deal).legal_moves())
    deal, move = next(each for each in tries if is_fatal(*each))
    player.open_spec(TINY, deal)
    player.play(move)
    player.sees("#banner", re.compile("No moves are left|A dead end"))
    player.press("Where did it go wrong?")
    player.sees("#banner", "it could at the start")
    player.press("Go back there")
    player.game.undo()
    player.check()


def test_help_inserts_a_choice_a_warning_is_marked_and_tab_indents(author):
    page = author.page
    author.write(TINY.replace("order: down}", "order: down, colour: }"))
    author.sees("#findings .warning", "Line 5")
    author.has_findings()
    page.locator("#yaml").evaluate("box => box.selectionEnd = box.value.indexOf(' }}') + 1")
    page.locator("#help").get_by_role("button", name="alternate").click()
    text = TINY.replace("order: down}", "order: down, colour: alternate}")
    author.has_text(text)

    page.keyboard.press("Tab")
    author.has_text(text.replace("  tableau", "    tableau"))
    page.keyboard.press("Shift+Tab")
    author.has_text(text)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#yaml")).not_to_be_focused()


@pytest.mark.slow
def test_an_estimate_started_at_once_by_a_double_click_runs_to_its_end(author):
    downloads = []
    author.page.on("download", lambda download: downloads.append(download))
    author.write(TINY.replace("count: 1", "count: 2"))
    author.is_at("Tiny")
    button = author.page.locator("#estimate")
    width = button.bounding_box()["width"]
    author.write(TINY)
    button.dblclick(position={"x": width - 8, "y": 8})
    author.sees("#survey", "Of 200 deals")
    assert downloads == []


@pytest.mark.slow
def test_a_game_starts_from_a_template_a_chosen_file_or_a_dropped_one(player, tmp_path):
    page = player.page
    player.open("golf", 1)
    player.menu("choose", "Make a game")
    player.press("My pairs game")
    player.is_at("My pairs game")
    player.sees("#findings", "no mistake was found")

    (tmp_path / "tiny.yaml").write_bytes(TINY.replace("\n", "\r\n").encode("utf-16"))
    page.locator("#picker input[type=file]").set_input_files(tmp_path / "tiny.yaml")
    player.is_at("Tiny")
    player.has_text(TINY)

    player.drop(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d\xff")
    player.sees("#toast", "is not text")
    player.drop(TINY.replace("Tiny", "Broken").replace("count: 1", "cuont: 1").encode())
    player.is_at("Broken")
    player.sees("#findings", "Line 6")
    player.write(player.text.replace("cuont", "count"))
    expect(page.locator(".card")).to_have_count(8)


@pytest.mark.slow
def test_a_late_second_answer_leaves_the_buttons_of_the_help_in_place(author):
    page, held = author.page, []
    page.route("**/api/help", lambda route: held.append(route))
    for count in 1, 2:
        page.locator("#yaml").press("Control+End")
        while len(held) < count:
            page.wait_for_timeout(10)
    held[-1].continue_()
    button = page.locator("#help button").first.element_handle()
    with page.expect_request_finished(lambda request: request.url.endswith("/help")):
        held[-2].continue_()
    page.evaluate("fetch('api/start').then((reply) => reply.json())")  # by then it has been read
    assert button.evaluate("button => button.isConnected")


@pytest.mark.slow
def test_help_shows_a_meaning_only_with_its_own_key(author):
    page = author.page
    author.write(TINY)
    page.locator("#yaml").evaluate("box => box.selectionEnd = box.value.indexOf('uild')")
    expect(page.locator("#help-path")).to_have_text("piles.tableau.build")
    about = page.locator("#help-about").inner_text()
    page.locator("#help").get_by_role("button", name="unit", exact=True).hover()
    expect(page.locator("#help-path")).to_have_text("unit")
    page.mouse.move(5, 300)
    expect(page.locator("#help p")).to_have_text(f"piles.tableau.build {about}")


@pytest.mark.slow
def test_the_estimate_is_in_view_and_says_when_the_text_has_a_fault(author):
    tally = {"deals": 9, "tried": 9, "winnable": 9, "unwinnable": 0, "unknown": 0, "share": "All"}
    author.answer("survey", tally | {"players": []})
    author.page.set_viewport_size({"width": 1280, "height": 600})
    author.press("How often can it be won?")
    author.sees("#survey", "Of 9 deals")
    expect(author.page.locator("#survey-text")).to_be_in_viewport(ratio=1)
    expect(author.page.locator("#survey-note")).to_be_hidden()
    retype(author, "count: 4", "cuont: 4")
    expect(author.page.locator("#survey-note")).to_be_visible()


@pytest.mark.slow
def test_a_variants_name_and_deal_travel_in_its_downloads(author, tmp_path):
    author.write(TINY)
    author.is_at("Tiny")
    author.page.get_by_label("Name in My games").fill('Min: "kabale" $1')
    author.page.keyboard.press("Enter")
    author.deal(77)
    author.sees("#facts", "Deal 77")
    (spec,) = author.download("Download spec", tmp_path)
    (file,) = author.download("Download game", tmp_path)
    assert kabale.load(spec).name == 'Min: "kabale" $1'
    author.visit(file.as_uri(), TINY, 77)
    author.is_at('Min: "kabale" $1')


@pytest.mark.slow
def test_undo_in_the_text_after_a_change_of_game_makes_no_copy(author):
    author.page.locator("#yaml").press_sequentially("# x")
    author.is_at("FreeCell (edited)")
    author.pick("Golf")
    text = author.text
    author.page.locator("#yaml").press("Control+z")
    author.page.locator("#yaml").press("Control+Shift+z")
    assert (author.text, len(author.probe("stored", "variant"))) == (text, 1)
