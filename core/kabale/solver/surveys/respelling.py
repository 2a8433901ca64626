"""Released specs that have since been put in other words, and play exactly as they did.

A survey resumes when its stored spec compiles to the tables of the rules at hand. New words can
give the same play from other tables, so `respelt.json` has, for the digest of each such spec as it
was released, the keys that changed and their new values.
"""

from __future__ import annotations

import copy
import hashlib
import json
from importlib.resources import files
from typing import Any


def as_now_spelt(spec: Any) -> Any:
    digest = hashlib.sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()[:32]
    changes = json.loads(files(__package__).joinpath("respelt.json").read_bytes()).get(digest, {})
    spec = copy.deepcopy(spec)
    for path, value in changes.items():
        *outer, key = path.split(".")
        place = spec
        for name in outer:
            place = place[name]
        place[key] = value
    return spec
