"""The server of `kabale serve`, asked in this process as its page asks it.

A request costs about a millisecond before it gets to kabale. The searches run in other processes,
and are those that are timed in Python.
"""

import json

from cases import DEAL
from starlette.testclient import TestClient
from timing import BLINK, FRAME, PAUSE, scene

import kabale
from kabale.web.app import Site

SCENES = []


@scene(SCENES, cheap=True, cards=10, file=10, moves=1)
def playing(case, clock):
    early = case.asked_at[0] if case.moves else 0
    with _client() as client:
        table = _open(client, case, case.moves[:early])
        for number, move in enumerate(case.moves[early:], early):
            action = {"do": "play", "move": move}
            if number not in case.asked_at:
                _send(client, table, action)
                continue
            clock.do("a move", FRAME, _send, client, table, action)
            clock.ask("the outlook", BLINK, _send, client, f"{table}/outlook")
            clock.do("undo", FRAME, _send, client, table, {"do": "undo"})
            clock.do("redo", FRAME, _send, client, table, {"do": "redo"})


@scene(SCENES, cheap=True, cards=10, file=10, moves=10)
def opening(case, clock):
    with _client() as client:
        table = clock.do("opening a game", BLINK, _open, client, case, case.moves)
        clock.ask("opening it again", BLINK, _open, client, case, case.moves)
        clock.ask("restart", BLINK, _send, client, table, {"do": "restart"})


@scene(SCENES, cards=10, file=10)
def editing(case, clock):
    caret = {"before": "format: 2\npiles:\n  tableau:\n    bu", "after": ""}
    with _client() as client:
        table = _open(client, case, [])
        for _ in range(3):
            clock.ask("help at the caret", BLINK, _send, client, "help", caret)
        clock.ask("Download game", PAUSE, _send, client, f"{table}/playable")


@scene(SCENES, games=10)
def choosing(case, clock):
    games = {"games": list(kabale.rulesets())[:: 1000 // case.games][: case.games]}
    with _client() as client:
        clock.ask("the page's words", BLINK, _send, client, "look")
        clock.ask("the templates", BLINK, _send, client, "templates")
        clock.ask("the picker's pictures", PAUSE, _send, client, "pictures", games)


def _client():
    return TestClient(Site(kabale.Registry()).app, base_url="http://127.0.0.1")


def _open(client, case, turns):
    opening = {"spec": json.dumps(case.rules.to_dict())} if case.growth else {"game": case.ruleset}
    reply = _send(client, "tables", opening | {"deal": str(DEAL), "turns": turns})
    return f"tables/{reply.json()['id']}"


def _send(client, path, body=None):
    reply = client.request("GET" if body is None else "POST", f"/api/{path}", json=body)
    assert reply.status_code == 200, reply.text
    return reply
