"""Whether a save from a stranger is a fair game, as a leaderboard's server must know."""

from __future__ import annotations

import json
from typing import Any

from kabale._files import decode
from kabale.game.game import Game
from kabale.game.loading import save_in
from kabale.game.saves import SaveError, parse_save
from kabale.kernel import KabaleError, Position, Rules
from kabale.kernel.errors import quote, require
from kabale.kernel.internal import counters_of, digest_of, position_from, stacks_of, with_own_cards
from kabale.kernel.values import whole
from kabale.plugins.internal import registry_of

_NAME = "<save>"


def verify(
    save: str | bytes | dict[str, Any],
    rules: Rules,
    deal: int | None = None,
    *,
    start: Position | None = None,
    most_moves: int = 10_000,
) -> Game:
    """The game in a save, played again by these rules. Raises `SaveError` unless it was fair.

    It may be text, or what that parses to. It must have rules that play as these do, and no edit.
    It must begin with this `deal`, or the position `start`, or failing both any numbered deal.
    """
    require(rules, Rules, "verify takes a save and rules, as from kabale.load")
    if start is not None and deal is not None:
        raise KabaleError("a game starts from a deal or from a position, not from both")
    if start is not None and not (isinstance(start, Position) and start.rules == rules):
        raise KabaleError(f"expected a start that is a position of {quote(rules.name)}")
    if type(most_moves := whole(most_moves)) is not int or most_moves < 0:
        raise KabaleError(f"most_moves is a whole number, not {quote(most_moves)}")
    if (deal := whole(deal)) is not None:
        start = rules.deal(deal)

    data = parse_save(_text_of(save), _NAME)
    _check_turns(data, most_moves)
    read = save_in(data, _NAME, registry_of(rules), rules)
    if digest_of(with_own_cards(read.start.rules)) != digest_of(with_own_cards(rules)):
        raise _refused(f"it was played by other rules than {quote(rules.name)}")
    if digest_of(read.start.rules) != digest_of(rules):
        raise _refused("it was played with other cards, or with the pack in another order")
    began = position_from(rules, stacks_of(read.start), counters_of(read.start))
    if start is None and read.deal is None:
        raise _refused("it does not start from a numbered deal")
    if start is not None and began != start:
        wanted = "the position that was set" if deal is None else f"deal {deal}"
        raise _refused(f"it does not start from {wanted}")
    return Game._replay(read._replace(start=began, deal=read.deal if deal is None else deal), _NAME)


def _text_of(save: Any) -> Any:
    try:
        if isinstance(save, bytes):
            return decode(save, _NAME)
        return json.dumps(save) if isinstance(save, dict) else save
    except (KabaleError, RecursionError, TypeError, ValueError):
        raise _refused("it is not JSON") from None


def _check_turns(data: dict[str, Any], most_moves: int) -> None:
    """Before anything is compiled or played. An edit that was undone may have shown a card."""
    lists = (data.get("moves"), data.get("undone"))
    turns = [turn for each in lists if isinstance(each, list) for turn in each]
    if any(isinstance(turn, dict) for turn in turns):
        raise _refused("it has an edit")
    counts = (len(turn.split(maxsplit=most_moves)) for turn in turns if isinstance(turn, str))
    if len(turns) > most_moves or sum(counts) > most_moves:
        raise _refused(f"it has more than {most_moves:,} moves")


def _refused(cause: str) -> SaveError:
    return SaveError(f"the save is refused: {cause}")
