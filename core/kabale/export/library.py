"""The JavaScript that goes out with compiled files."""

from __future__ import annotations

import re
from pathlib import Path

import kabale
from kabale.export.modules import modules_from

_SOURCES = Path(__file__).parent / "runtime"
BANNER = "// kabale.js, the runtime of kabale"


def library_files() -> dict[str, str]:
    """The runtime, its declarations, and the engine on it, by file name."""
    return {"kabale.js": runtime()} | {name: _read(name) for name in ("kabale.d.ts", "engine.mjs")}


def runtime() -> str:
    """The runtime as one ES module. No two of its sources declare the same name."""
    *sources, index = modules_from("index.js", _read)
    parts = [f"{BANNER} {kabale.__version__}. kabale.d.ts describes what it exports."]
    for source in sources:
        body = re.sub(r"^/\*\* @import .*\n+", "", source.body, flags=re.MULTILINE)
        parts.append(f"// {f' {source.name} ':-^97}\n{body}")
    return "\n\n".join([*parts, f"export {{ {', '.join(index.exports)} }};\n"])


def _read(name: str) -> str:
    return (_SOURCES / name).read_text(encoding="utf-8")
