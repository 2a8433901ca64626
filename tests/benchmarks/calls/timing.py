"""Scenes, in which a user makes some calls, and the clock that times them."""

from collections.abc import Callable
from time import process_time
from typing import NamedTuple

from cases import Case

# What a user would expect of a call, in seconds.
FRAME = 0.016  # made at every move, while the table is being drawn
BLINK = 0.2  # the answer to a click
PAUSE = 1.0  # a command, or a search
CHORE = 10.0  # a check, or a batch of games
ERRAND = 30.0  # a search of the rules themselves


class Scene(NamedTuple):
    play: Callable
    growth: dict[str, int]  # how much larger its job is, with ten times the cards, and so on
    is_cheap: bool

    def suits(self, case, is_sweep):
        return case.growth in self.growth if case.growth else self.is_cheap or not is_sweep


def scene(scenes, *, cheap=False, **growth):
    """Add a function of a case and a clock to these scenes."""

    def add(play):
        scenes.append(Scene(play, growth, cheap))
        return play

    return add


class Timing(NamedTuple):
    call: str
    case: Case
    expected: float
    job_growth: int  # from the usual case to the grown one
    seconds: list[float]  # of each time that it was made


class Clock:
    def __init__(self, interface, scene, case, names, timings):
        self._interface, self._case, self._names = interface, case, names
        self._job_growth = scene.growth.get(case.growth, 1)
        self._all, self._own = timings, {}

    def wants(self, *calls):
        return not self._names or any(name in call for name in self._names for call in calls)

    def ask(self, call, expected, function, *arguments, **keywords):
        """Time a call that nothing else depends on, if it is wanted."""
        if self.wants(call):
            return self.do(call, expected, function, *arguments, **keywords)

    def do(self, call, expected, function, *arguments, **keywords):
        began = process_time()
        result = function(*arguments, **keywords)
        self.note(call, expected, process_time() - began)
        return result

    def note(self, call, expected, seconds):
        if not self.wants(call):
            return
        if call not in self._own:
            name = f"{self._interface}: {call}"
            self._own[call] = Timing(name, self._case, expected, self._job_growth, [])
            self._all.append(self._own[call])
        self._own[call].seconds.append(seconds)
