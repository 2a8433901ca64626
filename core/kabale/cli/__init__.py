"""The command line. Exit status: 0 done, 1 a check failed, 2 bad input, 130 Ctrl-C."""

from kabale.cli.app import main

__all__ = ["main"]
