"""The JavaScript runtime in a folder, and a conversation with it beside Python's own engine."""

import json
import os
import random
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from kabale.adapters.jsonl import Engine
from kabale.export import dumps
from kabale.export.library import library_files

# In CI a missing Node is a failure.
needs_node = pytest.mark.skipif(
    not shutil.which("node") and not os.environ.get("CI"), reason="there is no Node on PATH"
)


def node():
    if not (path := shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Node on PATH")
    return path


def install(folder, **games):
    """The runtime and these rule sets, as `kabale export` lays them out."""
    if not (folder / "games").exists():
        (folder / "games").mkdir()
        for name, text in (library_files() | {"package.json": '{"type": "module"}'}).items():
            (folder / name).write_text(text, encoding="utf-8")
    for slug, rules in games.items():
        (folder / "games" / f"{slug}.json").write_text(dumps(rules), encoding="utf-8")
    return folder


def run_script(folder, script, given=None):
    """What a script returns. It has the runtime's names, `given`, and `file(slug)`."""
    (folder / "script.mjs").write_text(
        'import assert from "node:assert/strict";\n'
        'import { readFileSync } from "node:fs";\n'
        'import { Game, IllegalMove, KabaleError, Rules, dailyDeal, verify } from "./kabale.js";\n'
        'const file = (slug) => readFileSync(`games/${slug}.json`, "utf8");\n'
        'const given = JSON.parse(readFileSync(0, "utf8"));\n'
        "const refused = (task) => { try { task(); } catch (error) {\n"
        "  assert(error instanceof KabaleError, error.stack); return error.message; } };\n"
        f"console.log(JSON.stringify((() => {{\n{script}\n}})() ?? null));\n",
        encoding="utf-8",
    )
    done = subprocess.run(
        [node(), "script.mjs"],
        cwd=folder,
        input=json.dumps(given),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Pair:
    """Both engines. `ask` gives them one request, and holds their replies to each other."""

    def __init__(self, process):
        self._process, self._engine = process, Engine()

    def python(self, op, **fields):
        return json.loads(self._engine.reply(json.dumps({"op": op, **fields})))

    def javascript(self, op, **fields):
        return self.line(json.dumps({"op": op, **fields}))

    def line(self, text):
        print(text, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def ask(self, op, **fields):
        ours, theirs = self.python(op, **fields), self.javascript(op, **fields)
        if not ours["ok"] and ours["error"]["code"] != "illegal-move":
            del ours["error"]["message"]  # only a player's words are the same
            theirs.get("error", {}).pop("message", None)
        assert theirs == ours, (op, fields, _differing(ours, theirs), self.python("position"))
        return ours


@contextmanager
def pair_in(folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([node(), str(folder / "engine.mjs")], **pipes) as process:
        yield Pair(process)


def wrong_move(chooser, rules, legal):
    """A well-formed move that is likely to be refused."""
    names = [pile.name for pile in rules.piles]
    source, other, target = chooser.choices(names, k=3)
    near = chooser.choice(legal) if legal else "deal"
    moves = [f"{source}-{target}{size}" for size in ("", "", "", "x2", "x3", "@2")]
    moves += [f"{source}-{target.rstrip('0123456789')}", "deal"]
    if source != other:
        moves.append(f"{source}+{other}-{near.partition('-')[2].split('@')[0] or target}")
    if "-" in near:
        moves += [f"{source}-{near.partition('-')[2]}", f"{near.partition('-')[0]}-{target}"]
    elif "@" in near:  # a choice, with a card more or less
        card = f"{source}@{chooser.choice([1, 1, 2, 3, 5])}"
        moves = [f"{near}+{card}", f"{near.rpartition('+')[0] or near}+{card}", *moves[:1]]
        moves += [near.rpartition("+")[0] or near, f"{near.partition(':')[0]}:{source}+{other}"]
    else:
        moves += [f"{near.partition(':')[0]}:{source}", near.partition(":")[0]]
    return chooser.choice(moves)


def play_alike(pair, rules, deal, steps):
    """A game with autoplay, in which events, views, refusals and saves must all be the same."""
    chooser, kinds = random.Random(deal), set()
    if not pair.ask("new", spec=rules.to_dict(), deal=deal, autoplay=True)["ok"]:
        return kinds
    homes = tuple(f"-{pile.name}" for pile in rules.piles if pile.role == "foundations")
    for _ in range(steps):
        legal = pair.ask("view")["view"]["legal"]
        for _ in range(3):
            if (move := wrong_move(chooser, rules, legal)) not in legal:
                if (reply := pair.python("refusal", move=move))["reason"] is None:
                    continue
                if "each of its piles" in reply["reason"] or "there is no pile" in reply["reason"]:
                    assert not pair.javascript("play", move=move)["ok"]
                else:
                    pair.ask("play", move=move)
        legal = pair.python("legal")["moves"]
        if legal and chooser.random() < 0.9:
            liked = [move for move in legal if move.endswith(homes)]
            reply = pair.ask("play", move=chooser.choice(liked * 3 + legal))
        else:
            reply = pair.ask(chooser.choice(["undo", "undo", "redo"]))
        for event in reply.get("events", ()):
            kinds.add("automatic" if event.get("automatic") else event["kind"])
    for pile, sizes in pair.ask("pickups")["pickups"].items():
        pair.ask("tap", pile=pile, size=sizes[0])
    pair.ask("status")
    pair.ask("position")
    assert json.loads(pair.javascript("save")["save"]) == json.loads(pair.python("save")["save"])
    return kinds


def _differing(ours, theirs):
    keys = (key for key in ours | theirs if ours.get(key) != theirs.get(key))
    return {key: (ours.get(key), theirs.get(key)) for key in keys}
