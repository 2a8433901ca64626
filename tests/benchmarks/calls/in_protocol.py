"""The JSON-lines protocol, without the pipe."""

import json

from cases import DEAL
from timing import BLINK, FRAME, scene

from kabale.adapters.jsonl import Engine

SCENES = []


@scene(SCENES, cheap=True, cards=10, file=10, moves=1)
def playing(case, clock):
    engine = Engine(paths=True)
    clock.do("new", BLINK, _send, engine, op="new", ruleset=case.ruleset, deal=DEAL)
    clock.ask(
        "new, of the same game", FRAME, _send, engine, op="new", ruleset=case.ruleset, deal=DEAL
    )
    clock.ask("rules", BLINK, _send, engine, op="rules")
    for number, move in enumerate(case.moves):
        if number not in case.asked_at:
            _send(engine, op="play", move=move)
            continue
        for op in "legal", "view", "status", "pickups":
            clock.ask(op, FRAME, _send, engine, op=op)
        for op in "drops", "tap":
            clock.ask(op, FRAME, _send, engine, op=op, pile=case.pile_of(move))
        clock.ask("refusal", FRAME, _send, engine, op="refusal", move=case.wrong_move(move))
        clock.do("play", FRAME, _send, engine, op="play", move=move)
        for op in "undo", "redo":
            clock.do(op, FRAME, _send, engine, op=op)


@scene(SCENES, cards=10, file=10, moves=10)
def keeping(case, clock):
    engine = Engine()
    clock.do("load", BLINK, _send, engine, op="load", save=case.game().dumps())
    for op in "position", "save", "list":
        clock.ask(op, FRAME, _send, engine, op=op)


def _send(engine, **request):
    reply = engine.reply(json.dumps(request))
    assert reply.startswith('{"ok": true'), reply
