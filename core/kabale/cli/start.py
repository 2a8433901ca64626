"""The options that choose the position that a command starts from."""

from __future__ import annotations

import functools
import re
import sys
import warnings
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from kabale._files import MEGABYTE, FileError, decode, read_text
from kabale.cli.searching import LEVELS, winnable_number
from kabale.kernel import KabaleWarning, Position, PositionError, Rules, daily_deal
from kabale.kernel.errors import quote
from kabale.kernel.frozen import frozen
from kabale.kernel.shuffle import MAX_DEAL

if TYPE_CHECKING:
    from kabale.solver.winning import Level


@frozen
class Start:
    """What `--deal`, `--daily`, `--board`, `--winnable` and `--difficulty` asked for."""

    deal: int | date | None
    board: str | None
    winnable: bool
    level: Level | None = None

    @property
    def is_given(self) -> bool:
        return self.deal is not None or self.board is not None or self.winnable

    def resolve(self, rules: Rules, default: int = 1) -> tuple[Position, int | None]:
        """The position, and its deal number if it has one."""
        if self.board is not None:
            return _read_board(rules, self.board), None
        asked = default if self.deal is None else self.deal
        if self.winnable:
            number = winnable_number(rules, asked, self.level)
        else:
            number = daily_deal(asked) if isinstance(asked, date) else asked
        return rules.deal(number), number


class _OptionalDate(click.Option):
    """In `--daily klondike`, the word that Click takes for the date is the rule set."""

    def handle_parse_result(self, ctx: click.Context, opts: Any, args: list[str]) -> Any:
        word = opts.get(self.name)
        is_no_date = isinstance(word, str) and not re.fullmatch(r"today|[0-9][-0-9W/.]*", word)
        if is_no_date and not isinstance(opts.get("ruleset"), str):
            opts["ruleset"], opts[self.name] = word, "today"
        return super().handle_parse_result(ctx, opts, args)


def start_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the options that choose a position, as its argument `start`."""

    @click.option("--deal", type=click.IntRange(0, MAX_DEAL), metavar="N", help="A numbered deal.")
    @click.option(
        "--daily",
        cls=_OptionalDate,
        is_eager=True,  # so that it is read before the rule set is missed
        is_flag=False,
        flag_value="today",
        metavar="[DATE]",
        help="The deal of today, or of a date such as 2026-12-25.",
    )
    @click.option("--board", metavar="FILE", help="A board in any known format; - is stdin.")
    @click.option("--winnable", is_flag=True, help="Move on to a deal that can be won.")
    @click.option(
        "--difficulty",
        "level",
        type=click.Choice(LEVELS),
        help="A winnable deal that is so hard; --deal or --daily seeds the choice.",
    )
    @functools.wraps(command)
    def with_start(
        deal: int | None,
        daily: str | None,
        board: str | None,
        winnable: bool,
        level: Level | None,
        **others: Any,
    ) -> Any:
        if sum(each is not None for each in (deal, daily, board)) > 1:
            raise click.UsageError("give only one of --deal, --daily and --board")
        if (winnable or level) and board is not None:
            flag = "--difficulty" if level else "--winnable"
            raise click.UsageError(f"{flag} picks a deal, so it does not go with --board")
        asked = deal if daily is None else _day(daily)
        return command(start=Start(asked, board, winnable or bool(level), level), **others)

    return with_start


def _day(text: str) -> date:
    try:
        return date.today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise click.UsageError(f"--daily: {quote(text)} is not a date such as 2026-12-25") from None


def _read_board(rules: Rules, file: str) -> Position:
    if file == "-":
        file, data = "<stdin>", sys.stdin.buffer.read(MEGABYTE + 1)
        if len(data) > MEGABYTE:
            raise FileError(file, "the board is larger than the limit of 1 MB")
        text = decode(data, file)
    else:
        text = read_text(file)
    try:
        with warnings.catch_warnings(record=True, action="always") as guesses:
            position = rules.read_board(text)
    except PositionError as error:
        gap = "" if re.match(r"\d+:\d+: ", str(error)) else " "
        raise PositionError(f"{file}:{gap}{error}") from None
    for guess in (each.message for each in guesses):
        if isinstance(guess, KabaleWarning):  # only the command line knows the file's name
            guess = KabaleWarning(guess.cause, file, guess.line, guess.column)
        warnings.warn(guess, stacklevel=2)
    return position
