"""The command line. Exit status: 0 done, 1 a check failed, 2 bad input, 130 Ctrl-C."""

import gc

# Imports make many objects and no garbage, so a short command is quicker if it never collects.
gc.set_threshold(200_000, 5, 20)

from kabale.cli.app import main  # noqa: E402

__all__ = ["main"]
