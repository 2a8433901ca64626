"""The CPU time of `kabale check`, and what the pytest plugin adds to the start of pytest."""

import os
import statistics
import subprocess
import sys
import tempfile


def median_seconds(*arguments, runs, folder=None):
    # The first run writes the byte code that an installation would have.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command, times = [sys.executable, "-m", *arguments], []
    for _ in range(1 + runs):
        before = os.times()
        subprocess.run(command, env=environment, cwd=folder, check=True, capture_output=True)
        after = os.times()
        times.append(sum(after[2:4]) - sum(before[2:4]))
    return statistics.median(times[1:])


def main():
    seconds = median_seconds("kabale", "check", "whitehead", runs=5)
    print(f"kabale check whitehead:           {seconds:.2f} s (target: under 5)")
    seconds = median_seconds("kabale", "check", "whitehead", "--mutate", runs=1)
    print(f"kabale check whitehead --mutate:  {seconds:.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        with open(os.path.join(folder, "test_other.py"), "w", encoding="utf-8") as file:
            file.write("def test_other():\n    assert 1 + 1 == 2\n")
        for name, options in ("with", ()), ("without", ("-p", "no:kabale")):
            seconds = median_seconds("pytest", *options, runs=9, folder=folder)
            print(f"{f'pytest {name} the plugin:':34}{seconds:.2f} s")


if __name__ == "__main__":
    main()
