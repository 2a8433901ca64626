"""The server, as its page and as other callers meet it."""

import asyncio
import base64
import json
import re

import httpx
import pytest

import kabale
from kabale.solver import solve
from kabale.web.guard import MAX_BODY
from kabale.web.tables import MAX_TABLES
from web_support import TINY


@pytest.fixture
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
        yield client


def open_table(client, **opening):
    reply = client.post("/api/tables", json=opening)
    assert reply.status_code == 200, reply.text
    return f"/api/tables/{reply.json()['id']}", reply.json()


def result_of(reply):
    last = json.loads(reply.text.splitlines()[-1])
    assert "result" in last, last
    return last["result"]


def test_the_page_may_load_nothing_from_outside(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    assert client.get("/static/main.js").headers["content-type"].startswith("text/javascript")
    assert client.get("/static/..%2Fapp.py").status_code == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.com"},
        {"host": "localhost.example.com"},
        {"host": "127.0.0.1:80@example.com"},
        {"origin": "http://example.com"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},  # a page on another port of this machine
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/api/start", headers=headers).status_code == 403
    assert client.post("/api/tables", json={"game": "golf"}, headers=headers).status_code == 403


def test_a_link_from_elsewhere_and_a_forwarded_port_work(client):
    assert client.get("/?game=golf", headers={"sec-fetch-site": "cross-site"}).status_code == 200
    forwarded = {"host": "localhost:9000", "origin": "http://localhost:9000"}
    assert client.post("/api/tables", json={"game": "golf"}, headers=forwarded).status_code == 200


def test_a_request_must_be_json_of_a_stated_and_modest_length(client):
    def status(content, kind="application/json"):
        return client.post(
            "/api/tables", content=content, headers={"content-type": kind}
        ).status_code

    assert status(b'{"game": "golf"}', "text/plain") == 415
    assert status(iter([b'{"game": "golf"}'])) == 411
    chunked = {"transfer-encoding": "chunked"}  # the stated length would then bound nothing
    assert client.post("/api/tables", json={"game": "golf"}, headers=chunked).status_code == 411
    assert status(b" " * (MAX_BODY + 1)) == 413
    assert {status(body) for body in (b"", b"[" * 100_000, b"\xff", b'{"spec": "\\ud800"}')} == {
        400
    }


@pytest.mark.parametrize(
    ("opening", "cause"),
    [
        ({}, "one of game, spec and file"),
        ({"game": "golf", "file": True}, "one of game, spec and file"),
        ({"file": True}, "no file is being served"),
        ({"game": "golff"}, "did you mean 'golf'"),
        ({"game": "golf", "deal": "-1"}, "a deal number is a whole number"),
        ({"game": "golf", "deal": "9" * 19}, "a deal number is a whole number"),
        ({"game": "golf", "turns": ["deal " * 60_000]}, "at most 50,000 moves"),
        ({"game": "golf", "undone": -1}, "'undone'"),
        ({"spec": "#" * 1_100_000}, "limit of 1 MB"),
    ],
)
def test_a_bad_opening_is_explained(client, opening, cause):
    reply = client.post("/api/tables", json=opening)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


def test_the_page_cannot_reach_a_file(client, tmp_path, monkeypatch):
    (tmp_path / "private.yaml").write_text(TINY, "utf-8")
    monkeypatch.chdir(tmp_path)
    for path in "private.yaml", "./private.yaml", str(tmp_path / "private.yaml"):
        spec = f"format: 1\nname: Mine\nextends: {json.dumps(path)}\n"
        for opening in {"spec": spec}, {"game": path}:
            assert "is a path" in client.post("/api/tables", json=opening).json()["error"]
    _, opened = open_table(client, spec="format: 1\nname: Mine\nextends: golf\n")
    assert opened["scene"]["name"] == "Mine"


@pytest.mark.parametrize("name", ["klondike-draw-3", "spider", "canfield", "la-belle-lucie"])
def test_replies_in_play_name_only_cards_that_have_been_shown(client, name):
    table, opened = open_table(client, game=name, deal="5")
    game = kabale.Game(kabale.load(name), 5)
    shown = set()

    def check(reply):
        piles = game.view()["piles"].values()
        shown.update(card["card"] for cards in piles for card in cards)
        text = json.dumps(reply, ensure_ascii=False)
        assert "seed" not in text
        for card in game.rules.deck.cards:
            assert card.code in shown or (f'"{card.code}"' not in text and card.label not in text)

    check(opened["state"])
    for pile in game.rules.piles:
        check(client.post(table, json={"do": "play", "move": f"{pile.name}-f1x3"}).json())
    for _ in range(8):
        move = game.position.legal_moves()[-1:]
        if move:
            game.play(move[0])
            check(client.post(table, json={"do": "play", "move": str(move[0])}).json())
    check(client.get(f"{table}/outlook").json())
    check(client.post(table, json={"do": "restart"}).json())


def test_only_the_solution_gives_its_moves_away(client):
    deal = next(n for n in range(1, 50) if solve(kabale.loads(TINY).deal(n)).verdict == "winnable")
    table, _ = open_table(client, spec=TINY, deal=str(deal))
    verdict = result_of(client.post(f"{table}/verdict", json={}))
    assert (verdict["verdict"], verdict["moves"]) == ("winnable", [])
    assert len(result_of(client.post(f"{table}/solution", json={}))["moves"]) >= 8


def test_a_refusal_is_in_the_words_of_the_table(client):
    def refusal(game, **action):
        return client.post(open_table(client, game=game, deal="1")[0], json=action).json()[
            "refused"
        ]

    assert refusal("klondike", do="play", move="t1-f2").startswith("the empty foundation 2 takes")
    assert refusal("klondike", do="play", move="waste-t1") == "the waste is empty"
    assert refusal("klondike", do="tap", pile="t7", size=2) == "a face-down card cannot move"
    assert refusal("pyramid", do="tap", pile="t1") == "that card is still covered"
    assert re.fullmatch(r"\w+. has nowhere to go", refusal("klondike", do="tap", pile="t1"))


def test_the_editors_text_gives_the_same_game_with_no_parent(client):
    _, opened = open_table(client, game="Klondike by Threes")
    assert opened["game"] == "klondike-draw-3"
    assert "extends" not in opened["text"]
    assert kabale.loads(opened["text"]) == kabale.load("klondike-draw-3")


def test_only_the_tables_in_use_are_kept(client, monkeypatch):
    kept, idle = (open_table(client, spec=TINY)[0] for _ in range(2))
    for _ in range(MAX_TABLES):
        open_table(client, spec=TINY)
        assert client.post(kept, json={"do": "undo"}).status_code == 200
    assert client.post(idle, json={"do": "undo"}).status_code == 410

    monkeypatch.setattr("kabale.web.tables.MAX_HELD_MOVES", 100)
    first, second = (open_table(client, game="klondike", turns=["deal"] * 60)[0] for _ in range(2))
    statuses = [client.post(each, json={"do": "undo"}).status_code for each in (first, second)]
    assert statuses == [410, 200]


def test_the_editor_gets_each_warning_with_its_place(client):
    assert open_table(client, spec=TINY)[1]["warnings"] == []
    (warning,) = open_table(client, spec=TINY.replace("down}", "down, wrap: }"))[1]["warnings"]
    assert (warning["line"], warning["column"]) == (5, 53)
    assert warning["cause"].startswith("'wrap' has no value")


def test_every_legal_move_is_described_by_its_cards_and_piles(client):
    state = open_table(client, game="klondike", deal="1")[1]["state"]
    assert [choice["move"] for choice in state["choices"]] == state["legal"]
    for choice in state["choices"]:
        move = kabale.load("klondike").deal(1).move(choice["move"])
        taken = [] if move.is_deal else state["piles"][move.source][-move.size :]
        assert choice["cards"] == [card["id"] for card in taken]
        assert choice["target"] == (move.target or "stock")


def test_dealing_with_no_stock_is_refused_in_plain_words(client):
    table, _ = open_table(client, game="freecell")
    refused = client.post(table, json={"do": "deal"}).json()["refused"]
    assert refused == "this game has no stock to deal from"


def test_a_picture_is_given_only_for_a_name(client, tmp_path):
    (tmp_path / "private.yaml").write_text(TINY, "utf-8")
    games = ["golf", "golff", str(tmp_path / "private.yaml")]
    pictures = client.post("/api/pictures", json={"games": games}).json()
    assert list(pictures) == ["golf"]
    assert sum(down + up for *_, down, up in pictures["golf"]) == 52


def test_rules_that_the_compiled_search_cannot_take_do_not_wait_for_it(server, monkeypatch):
    async def never(_):
        await asyncio.Event().wait()

    monkeypatch.setattr("kabale.web.searches.Searches._compile", never)
    monkeypatch.setattr("kabale.web.searches.fallback_reason", lambda rules: "a Python word")
    with httpx.Client(base_url=server.address, trust_env=False, timeout=120) as client:
        table, _ = open_table(client, spec=TINY, deal="1")
        with client.stream("POST", f"{table}/verdict", json={}) as reply:
            assert "result" in next(filter(None, map(json.loads, reply.iter_lines())))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_dropped_file_is_read_as_the_command_line_reads_it(client, encoding):
    text = TINY.replace("Tiny", "Rød")
    data = base64.urlsafe_b64encode(text.encode(encoding)).decode().rstrip("=")
    assert client.post("/api/text", json={"name": "x.yaml", "data": data}).json() == {"text": text}
