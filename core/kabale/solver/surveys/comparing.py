"""Two surveys side by side, deal by deal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kabale.kernel import Rules
from kabale.kernel.internal import stacks_of
from kabale.kernel.marks import unmarked
from kabale.solver.surveys.outcomes import Survey
from kabale.solver.surveys.played import PlayerSurvey

AnySurvey = Survey | PlayerSurvey

SOLVER = "solver"  # in place of a player's name


class Contrast(NamedTuple):
    """Of the deals that two surveys both decided, those that only one of them wins."""

    decided: int
    only_first: list[int]
    only_second: list[int]


def player_of(survey: AnySurvey) -> str:
    return survey.player if isinstance(survey, PlayerSurvey) else SOLVER


def contrast(first: AnySurvey, second: AnySurvey) -> Contrast | None:
    """None if a deal number does not lay the same cards out in both rule sets."""
    if any(_layout(first.rules, deal) != _layout(second.rules, deal) for deal in (1, 2, 3)):
        return None
    (won, lost), (also_won, also_lost) = _sides(first), _sides(second)
    decided = len((won | lost) & (also_won | also_lost))
    return Contrast(decided, sorted(won & also_lost), sorted(also_won & lost))


def contrasts(surveys: Sequence[AnySurvey]) -> Iterator[tuple[AnySurvey, AnySurvey, Contrast]]:
    """The first survey by each player, with each later one that can be compared with it."""
    firsts: dict[str, AnySurvey] = {}
    for each in surveys:
        first = firsts.setdefault(player_of(each), each)
        if first is not each and (difference := contrast(first, each)):
            yield first, each, difference


def _sides(survey: AnySurvey) -> tuple[set[int], set[int]]:
    if isinstance(survey, Survey):
        return set(survey.deals("winnable")), set(survey.deals("unwinnable"))
    won = {outcome.deal for outcome in survey.outcomes if outcome.won}
    return won, {outcome.deal for outcome in survey.outcomes} - won


def _layout(rules: Rules, deal: int) -> list[tuple[int, ...]]:
    """The cards, whichever way up they lie and whatever marks they bear."""
    kinds, stacks = len(unmarked(rules.deck).cards), stacks_of(rules.deal(deal))
    return [tuple(max(card, ~card) % kinds for card in stack) for stack in stacks if stack]
