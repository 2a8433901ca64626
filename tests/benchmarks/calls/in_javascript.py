"""The runtime, in Node. Its time includes that of the threads which compile it meanwhile."""

import json
import subprocess
from pathlib import Path

import timing
from cases import DEAL

from export_support import install, node

SCENES = []
SCRIPT = Path(__file__).with_name("runtime_calls.mjs")


@timing.scene(SCENES, cheap=True, cards=10, file=10, moves=1)
def playing(case, clock):
    _run("playing", case, clock)


@timing.scene(SCENES, cards=10, file=10, moves=10)
def keeping(case, clock):
    _run("keeping", case, clock)


def _run(scene, case, clock):
    moves = case.moves
    asked = {at: [case.pile_of(moves[at]), case.wrong_move(moves[at])] for at in case.asked_at}
    given = json.dumps({"deal": DEAL, "moves": moves, "asked": asked})
    command = [node(), SCRIPT, install(case.folder, game=case.rules), scene]
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True)
    for call, expected, seconds in json.loads(done.stdout):
        clock.note(call, getattr(timing, expected), seconds)
