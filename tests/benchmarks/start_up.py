"""How long `kabale show whitehead` takes from the shell, also with 1,000 more rule sets."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLUGIN = """
from pathlib import Path
from kabale.plugins import hookimpl

@hookimpl
def kabale_rulesets():
    return [Path(__file__).parent]
"""


def median_seconds(*options):
    # The first run writes the byte code that an installation would have.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-m", "kabale", "show", "whitehead", *options]
    times = []
    for _ in range(12):
        started = time.perf_counter()
        subprocess.run(command, env=environment, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def main():
    print(f"as shipped:            {median_seconds():.2f} s (target: under 0.5)")
    with tempfile.TemporaryDirectory() as name:
        for number in range(1000):
            spec = f"format: 1\nname: Game {number}\nextends: klondike\n"
            Path(name, f"game-{number}.yaml").write_text(spec)
        Path(name, "many.py").write_text(PLUGIN)
        print(f"1,000 more rule sets:  {median_seconds('--plugin', Path(name, 'many.py')):.2f} s")


if __name__ == "__main__":
    main()
