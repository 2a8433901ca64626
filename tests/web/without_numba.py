"""A plugin that hides Numba from the process that loads it, so no test waits for a compile."""

import sys

from kabale.plugins import hookimpl

sys.modules["numba"] = None
print("what a plugin prints must not disturb a worker's replies")


@hookimpl
def kabale_words():
    return []
