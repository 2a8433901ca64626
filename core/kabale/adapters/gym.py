"""Any rule set as a Gymnasium environment."""

from __future__ import annotations

import os
from collections.abc import Mapping
from itertools import islice
from typing import Any

import kabale
from kabale._extras import require_extra
from kabale.game.history import open_counters
from kabale.game.measures import distance
from kabale.kernel import IllegalMove, KabaleError, Move, Position, Rules
from kabale.kernel.errors import Problem, quote, suggestion, warn_of
from kabale.kernel.internal import counters_of, stacks_of, tables_of
from kabale.kernel.ir.operands import MAX_COUNTER, SEED
from kabale.kernel.ir.tables import Tables
from kabale.kernel.play.kinds import every_move

require_extra("gym", "the Gymnasium adapter")

import gymnasium  # noqa: E402
import numpy as np  # noqa: E402
from gymnasium import spaces  # noqa: E402
from gymnasium.envs.registration import EnvSpec  # noqa: E402
from numpy.typing import NDArray  # noqa: E402

__all__ = ["SolitaireEnv", "make"]

Observation = dict[str, NDArray[Any]]

_FACE_DOWN, _FIRST_CARD = 1, 2  # and 0 is no card
_DEALS = 2**31
_MOST_ACTIONS = 2_000_000
_ID, _ENTRY_POINT = "kabale/Solitaire-v1", f"{__name__}:SolitaireEnv"
_RESET_OPTIONS = ("deal", "position")

# Under `gymnasium.make` its TimeLimit counts the steps, so that `max_episode_steps` can be raised.
if _ID not in gymnasium.registry:
    gymnasium.register(_ID, _ENTRY_POINT, max_episode_steps=1000, kwargs={"max_steps": None})


def make(
    ruleset: str | os.PathLike[str] | Rules,
    *,
    max_steps: int | None = 1000,
    render_mode: str | None = None,
    registry: kabale.Registry | None = None,
) -> SolitaireEnv:
    """The environment of a rule set, given by name, by path or as `Rules`."""
    rules = ruleset if isinstance(ruleset, Rules) else kabale.load(ruleset, registry=registry)
    env = SolitaireEnv(rules, max_steps=max_steps, render_mode=render_mode)
    spec = _RuleSpec(rules.to_dict())
    spec.rules = rules
    settings = {"rules": spec, "max_steps": None, "render_mode": render_mode}
    env.spec = EnvSpec(_ID, _ENTRY_POINT, max_episode_steps=max_steps, kwargs=settings)
    return env


class _RuleSpec(dict[str, Any]):
    """Plain data to `to_json`. A copy keeps the `Rules`, whose plugins may not be installed."""

    rules: Rules


def _rules_from(given: Rules | str | os.PathLike[str] | Mapping[str, Any]) -> Rules:
    if isinstance(given, _RuleSpec):
        return given.rules
    if isinstance(given, Mapping):
        return kabale.from_spec(given)
    return given if isinstance(given, Rules) else kabale.load(given)


class SolitaireEnv(gymnasium.Env[Observation, np.int64]):
    """Action n is the move `moves[n]`. An action that the mask forbids changes nothing.

    A step's reward is the share of the way to a win that it covers, so those of a won episode
    add up to 1, and a round trip earns nothing.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str | os.PathLike[str] | Mapping[str, Any],
        max_steps: int | None = 1000,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise KabaleError(f"the only render mode is 'ansi', not {quote(render_mode)}")
        self.rules = rules = _rules_from(rules)
        self.render_mode = render_mode
        self.moves = _every_move(tables_of(rules))
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._max_steps = max_steps
        self._position: Position | None = None
        self._steps = self._whole_way = 0
        tables = tables_of(rules)
        self._shape = len(tables.piles), len(tables.deck)
        highest = _FIRST_CARD + len(tables.deck.cards) - 1
        self._counters = _counter_space(tables)
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            cards=spaces.Box(0, highest, self._shape, np.int16),
            counters=self._counters,
            action_mask=spaces.MultiBinary(len(self.moves)),
        )

    @property
    def position(self) -> Position:
        """The whole position, hidden cards included: for a log, not for the agent."""
        if self._position is None:
            raise gymnasium.error.ResetNeeded("call reset before anything else")
        return self._position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal at random, or from `options={"deal": 617}` or `options={"position": position}`."""
        super().reset(seed=seed)
        options = options or {}
        _warn_of_unused(options)
        position = options.get("position")
        if position is None:
            number = options.get("deal", self.np_random.integers(1, _DEALS))
            position = self.rules.deal(int(number) if isinstance(number, np.integer) else number)
        self._position = kabale.Game(self.rules, position=position).position
        self._steps, self._whole_way = 0, max(_way_left(position), 1)
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before = self.position
        if not 0 <= action < len(self.moves):
            raise KabaleError(f"an action is a number below {len(self.moves)}, not {quote(action)}")
        refusal = None
        try:
            self._position = before.apply(self.moves[action])
        except IllegalMove as error:
            refusal = error.reason
        self._steps += 1
        observation, info = self._observe()
        reward = (_way_left(before) - _way_left(self.position)) / self._whole_way
        ended = info["won"] or not self.position.legal_moves()
        cut = not ended and self._max_steps is not None and self._steps >= self._max_steps
        return observation, reward, ended, cut, info | {"refusal": refusal}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib asks for."""
        mask = np.zeros(len(self.moves), np.bool_)
        mask[[self._actions[move] for move in self.position.legal_moves()]] = True
        return mask

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        position = self.position
        lines = {
            pile.name: " ".join(c.code if c.face_up else "##" for c in position.pile(pile.name))
            for pile in self.rules.piles
        } | open_counters(position)
        return "\n".join(f"{name}: {value}".rstrip() for name, value in lines.items())

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        position = self.position
        cards = np.zeros(self._shape, np.int16)
        for row, stack in zip(cards, stacks_of(position), strict=True):
            row[: len(stack)] = [_FIRST_CARD + card if card >= 0 else _FACE_DOWN for card in stack]
        counters = [value for at, value in enumerate(counters_of(position)) if at != SEED]
        mask = self.action_masks().astype(np.int8)
        observation: Observation = {
            "cards": cards,
            "counters": np.array(counters, self._counters.dtype),
            "action_mask": mask,
        }
        return observation, {"action_mask": mask.copy(), "won": position.is_won()}


def _warn_of_unused(options: dict[str, Any]) -> None:
    """No error, as a wrapper may pass its own options on."""
    causes = [
        f"reset ignores the option {quote(key)}{suggestion(key, _RESET_OPTIONS)}"
        for key in options
        if key not in _RESET_OPTIONS
    ]
    if "deal" in options and options.get("position") is not None:
        causes.append("reset ignores the option 'deal', as it is given a position too")
    for cause in causes:
        warn_of(Problem("", 0, 0, cause))


def _way_left(position: Position) -> int:
    return 0 if position.is_won() else max(distance(position), 1)


def _every_move(tables: Tables) -> tuple[Move, ...]:
    """Each move that the tables could allow in some position, and `deal` last."""
    moves = tuple(islice(every_move(tables), _MOST_ACTIONS + 2))
    if len(moves) > _MOST_ACTIONS + 1:
        raise KabaleError(f"this game needs more than the limit of {_MOST_ACTIONS:,} actions")
    return moves


def _counter_space(tables: Tables) -> spaces.Box:
    """Counters are 16 bits from 0 to 9,999, unless the spec gives one a range beyond that."""
    own = tables.counters[SEED + 1 :]
    least = min([0, *(counter.least for counter in own)])
    most = max([MAX_COUNTER, *(counter.most for counter in own)])
    kind = np.int16 if (least, most) == (0, MAX_COUNTER) else np.int32
    return spaces.Box(least, most, (len(tables.counters) - 1,), kind)
