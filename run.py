"""Run kabale from this checkout with nothing but Python 3.11 or later.

    python run.py                  the browser table
    python run.py play whitehead   any other kabale command
    python run.py test             the tests; further arguments go to pytest

The first run makes a virtual environment in .venv and installs what the command needs.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"test": ["test"], "serve": ["web", "solver"], "solve": ["solver"], "survey": ["solver"]}


def install(extras: list[str]) -> None:
    """Install once for each set of extras, and again when pyproject.toml changes."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = HOME / "-".join(["installed", *extras, digest[:12]])
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up .venv for this command; this happens once.", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True, clear=True)
    target = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target]
    if subprocess.run(pip, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("The installation failed; see the messages above.")
    # An editable install compiles nothing, and some systems never cache byte code by themselves.
    subprocess.run([str(PYTHON), "-m", "compileall", "-q", "core", "variants"], cwd=ROOT)
    stamp.touch()


def run(command: list[str]) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("kabale needs Python 3.11 or later.")
    arguments = arguments or ["serve"]
    extras = EXTRAS.get(arguments[0], [])
    if any(argument.startswith("--cluster") for argument in arguments):
        extras = [*extras, "cluster"]
    install(extras or ["solver"] * ("--winnable" in arguments))
    if arguments[0] == "test":
        os.chdir(ROOT)
        return run(
            [str(PYTHON), "-m", "pytest", "-q", "-n", "2", "--dist", "worksteal", *arguments[1:]]
        )
    return run([str(PYTHON), "-m", "kabale", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
