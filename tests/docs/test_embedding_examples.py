"""The programs in docs/examples that embed the kernel."""

import io
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from collections import Counter

import pytest

import kabale
from game_support import SHUFFLING, follow_hints, game_at
from support import ROOT, rules_of

EXAMPLES = ROOT / "docs" / "examples"


def test_the_first_example_of_the_page_passes_a_strict_type_check(tmp_path):
    pytest.importorskip("mypy")
    page = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    (tmp_path / "user.py").write_text(re.search("```python\n(.*?)```", page, re.S)[1], "utf-8")
    # Following kabale's imports into pydantic would make this a slow test.
    (tmp_path / "mypy.ini").write_text(
        f"[mypy]\nstrict = True\nmypy_path = {ROOT / 'core'}\nfollow_imports = skip\n"
        "[mypy-kabale,kabale.game.*,kabale.kernel.*,kabale.spec,kabale.spec.loader]\n"
        "follow_imports = silent\n",
        encoding="utf-8",
    )
    command = [sys.executable, "-m", "mypy", "--no-site-packages", "user.py"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert result.returncode == 0, result.stdout


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame = pytest.importorskip("pygame")
    pygame.init()
    yield pygame
    pygame.quit()


def table_of(game, pygame):
    example = runpy.run_path(str(EXAMPLES / "pygame_table.py"))
    return example["Table"](game, pygame.Surface(example["WINDOW"]))


def drag(pygame, table, start, end):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
    for kind, point in zip(kinds, (start, end, end), strict=True):
        table.handle(pygame.Event(kind, pos=point, button=1))
        table.draw()


def test_the_pygame_table_is_won_by_dragging_and_clicking(pygame):
    game = game_at("klondike", t1="<AH> 2H AS", t2="3S", stock="<2S>")
    table = table_of(game, pygame)
    two_of_hearts = table.place("t1", 1).move(5, 5).topleft
    drag(pygame, table, two_of_hearts, table.top("t3").center)
    assert "takes only" in table.message
    drag(pygame, table, two_of_hearts, table.top("t2").center)
    assert str(game.moves[-1]) == "t1-t2x2"
    for pile in "t1 t2 t2 stock waste t2".split():
        drag(pygame, table, table.top(pile).center, table.top(pile).center)
    assert table.message == "You won!"


def test_the_sprites_follow_a_shuffle_and_its_undo(pygame):
    game = game_at(kabale.loads(SHUFFLING), waste="2C 5D 7H 9S")
    table = table_of(game, pygame)
    for step in lambda: game.play("deal"), lambda: game.play("deal"), game.restart:
        step()
        for name, cards in game.view()["piles"].items():
            assert [{"id": each.id, "card": each.card} for each in table.piles[name]] == cards


def test_the_pygame_program_draws_a_frame_and_quits(pygame, monkeypatch):
    frames = []
    monkeypatch.setattr(
        pygame.display, "flip", lambda: frames.append(pygame.event.post(pygame.Event(pygame.QUIT)))
    )
    runpy.run_path(str(EXAMPLES / "pygame_table.py"))["main"]("pyramid", "1")
    assert frames == [True]


@pytest.mark.parametrize("deal", [1, 3])
def test_spite_and_malice_is_played_to_its_end_with_every_card(deal):
    example = runpy.run_path(str(EXAMPLES / "spite_and_malice.py"))
    match = example["Match"](deal)
    assert match.play(say=lambda *words: None).goal == []
    piles = [match.stock, match.finished, *match.centres]
    piles += [pile for each in match.players for pile in (each.goal, each.hand, *each.sides)]
    assert Counter(card for pile in piles for card in pile) == Counter(example["DECK"].pack())
    for centre in match.centres:
        assert all(card.rank.value in (height, 13) for height, card in enumerate(centre, 1))


def test_the_tripeaks_run_is_boosted_undone_saved_resumed_and_won(monkeypatch, capsys):
    def run(lines):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace(", ", "\n")))
        runpy.run_path(str(EXAMPLES / "tripeaks_run.py"))["main"]("run.json")
        return capsys.readouterr().out.splitlines()

    first = run("4, 5, 1, peek, hammer 9, hammer 7, undo, loose, 7, 4, quit")
    assert "level 2  score 600  streak 0  wild 1  peek 1  hammer 1  loose 1" in first
    assert any("t9 does not hold" in line for line in first)
    assert first[-2:] == [
        "waste QS   stock (JD) (6C) (8S)",
        "level 2  score 900  streak 2  wild 1  peek 0  hammer 1  loose 0",
    ]
    assert kabale.Game.load("run.json").meta == {"level": 1, "banked": 600, "undos": 1}
    second = run("peek, undo, 4, wild, 5, 6, 1, hammer 2")
    assert second[:4] == [*first[-3:], "you have no peek left"]
    assert second[-1] == "The run is won, with 2100 points."
    assert len((EXAMPLES / "tripeaks_run.py").read_text("utf-8").splitlines()) < 150


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js, from nodejs.org")
def test_the_node_client_ends_with_the_same_table():
    done = subprocess.run(
        ["node", EXAMPLES / "client.mjs", "la-belle-lucie", "1"],
        env=os.environ | {"KABALE": shutil.which("kabale", path=sysconfig.get_path("scripts"))},
        capture_output=True,
        text=True,
        check=True,
    )
    game = kabale.Game(rules_of("la-belle-lucie"), deal=1)
    follow_hints(game)
    assert "deal" in map(str, game.moves)  # which shuffles
    piles = [f"{pile.name}: {game.position.to_dict()[pile.name]}" for pile in game.rules.piles]
    assert done.stdout.splitlines() == [*map(str.strip, piles), game.status()]


@pytest.mark.parametrize("name", ["pygame_table.py", "spite_and_malice.py", "tripeaks_run.py"])
def test_the_examples_use_public_names_only(name):
    source = (EXAMPLES / name).read_text("utf-8")
    assert not re.search(r"\._[a-z]|kabale\.\w+\.\w+ import", source)
