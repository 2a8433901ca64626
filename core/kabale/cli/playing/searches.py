"""The player's questions that need the solver."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from kabale import solver
from kabale.cli.output import say
from kabale.cli.playing.moves import describe
from kabale.cli.playing.notation import Spelling, spell
from kabale.cli.searching import prepare_solver
from kabale.game import Game
from kabale.game.internal import history_of
from kabale.kernel import KabaleError, Move


def searched_hint(game: Game) -> Move | None:
    with searching(game):
        return solver.hint(game)


def say_whether_winnable(game: Game) -> None:
    with searching(game):
        verdict = solver.can_still_win(game).verdict
        if verdict == "winnable":
            say("Yes: counting the hidden cards, this can still be won.")
        elif verdict == "unknown":
            say("The search ran out of time without an answer.")
        else:
            say("No: this cannot be won any more." if game.moves else "No: this cannot be won.")
            if game.moves:
                say(_turning_point(game))


def say_solution(game: Game, spelling: Spelling | None) -> None:
    with searching(game):
        result = solver.can_still_win(game)
    if result.verdict == "winnable":
        say(" ".join(spell(spelling, game.position, result.moves)) or "The game is won already.")
    elif result.verdict == "unknown":
        say("The search ran out of time without an answer.")
    else:
        say("There is no solution from here.")


@contextmanager
def searching(game: Game) -> Iterator[None]:
    """Ctrl-C ends the search, not the game."""
    try:
        prepare_solver(game.rules)
        yield
    except KeyboardInterrupt:
        raise KabaleError("The search was stopped.") from None


def _turning_point(game: Game) -> str:
    point = solver.last_winnable_move(game, seconds=10)
    if point.winnable is None:
        lost_deal = point.lost == 0
        return "Nor could the deal." if lost_deal else "No earlier position was proved winnable."
    history = history_of(game)
    since = history[len(history) - len(game.moves) + point.winnable :]
    undos = sum(not entry.automatic for entry in since)
    if not point.exact:
        return f"It could after move {point.winnable}: undo {undos} goes back there."
    move = describe(game.positions[point.winnable], game.moves[point.winnable])
    return f"Move {point.winnable + 1}, {move}, lost it: undo {undos} takes that back."
