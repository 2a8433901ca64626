"""Every `sh` block of the manual runs, line by line, in a copy of the checkout.

The copy has a virtual environment that borrows this one's packages, so pip really builds and
installs, but fetches only what this one lacks.
"""

import os
import re
import shutil
import signal
import socket
import subprocess
import sysconfig
import time
import urllib.request
import venv
from contextlib import ExitStack, suppress

import pytest

from export_support import node
from kabale.cli.commands.serve import DEFAULT_PORT
from support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")

BLOCKS = [
    pytest.param(block, id=f"{page.name}-{number}")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for number, block in enumerate(re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text("utf-8")))
]
# What a program says once it serves, and so will not end by itself.
SERVING = re.compile(r"The table is at (?P<table>\S+) |Scheduler at|Registered to")
PATIENCE = 600  # seconds for one line


def copy_checkout(folder):
    for name in "core", "variants", "rulesets", "docs/examples":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "run.py", "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, folder)
    (folder / "tests").mkdir()
    (folder / "tests" / "test_one.py").write_text(
        "import kabale\ndef test_it_is_this_copy():\n"
        f"    assert kabale.__file__.startswith({str(folder)!r})\n",
        encoding="utf-8",
    )


def borrowing_environment(home):
    """The variables of a shell in which that new virtual environment is active."""
    venv.create(home, symlinks=True)
    borrowed = sysconfig.get_path("purelib")
    # The name sorts after that of an editable install, which therefore comes first.
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        f"import site; site.addsitedir({borrowed!r})\n", encoding="utf-8"
    )
    for module in "pip", "kabale", "dask":
        script = home / "bin" / module
        script.write_text(f'#!/bin/sh\nexec python -m {module} "$@"\n', encoding="utf-8")
        script.chmod(0o755)
    return os.environ | {
        "PATH": f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one backwards
    }


def stop(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def run_block(block, folder, environment):
    with ExitStack() as started:
        for number, line in enumerate(block.splitlines()):
            log = folder / f"line-{number}.log"
            process = subprocess.Popen(
                line.removesuffix("&"),
                shell=True,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=started.enter_context(log.open("wb")),
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            started.callback(stop, process)
            deadline = time.monotonic() + PATIENCE
            while process.poll() is None and not SERVING.search(log.read_text("utf-8", "replace")):
                assert time.monotonic() < deadline, f"{line} neither ends nor serves"
                time.sleep(0.05)
            said = log.read_text("utf-8", "replace")
            assert process.returncode in (None, 0), f"{line}\n{said}"
            assert "does not provide the extra" not in said, f"{line}\n{said}"  # pip only warns
            if (serving := SERVING.search(said)) and serving["table"]:
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with direct.open(serving["table"], timeout=PATIENCE) as reply:
                    assert b"<kabale-table" in reply.read()


def skip_unless_free(ports):
    """The manual's ports are fixed, and a server of the developer's own must be left alone."""
    for port in ports:
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"port {port} is in use")


@pytest.mark.slow
@pytest.mark.parametrize("block", BLOCKS)
def test_a_shell_example_runs(block, tmp_path):
    skip_unless_free(map(int, re.findall(r"127\.0\.0\.1:(\d+)", block)))
    if "node " in block:
        node()
    copy_checkout(tmp_path)
    environment = borrowing_environment(tmp_path / ".venv")
    if "run.py" in block:
        skip_unless_free([DEFAULT_PORT])
        environment["NUMBA_DISABLE_JIT"] = "1"  # or the copy would compile a solver of its own
    run_block(block, tmp_path, environment)


@pytest.mark.parametrize(
    "block",
    ["true\nfalse\ntrue", "no-such-server &", "echo kabale does not provide the extra 'al'"],
)
def test_a_wrong_shell_example_fails(block, tmp_path):
    with pytest.raises(AssertionError):
        run_block(block, tmp_path, os.environ)
