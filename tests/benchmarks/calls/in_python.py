"""The library."""

import copy
import pickle

from cases import DEAL
from timing import BLINK, CHORE, ERRAND, FRAME, PAUSE, scene

import kabale
from kabale import conformance, export, solver

SCENES = []
STATES = 20_000
DEADLINE = 0.2


@scene(SCENES, cheap=True, cards=10, file=10)
def reading(case, clock):
    rules = clock.do("load", BLINK, case.fresh)
    start = clock.do("Rules.deal", FRAME, rules.deal, DEAL)
    clock.ask("Rules.describe", BLINK, rules.describe)
    clock.ask("Rules.describe in Danish", BLINK, rules.describe, lang="da")
    clock.ask("Rules.to_dict", FRAME, rules.to_dict)
    clock.ask("Rules.position", FRAME, rules.position, start.to_dict())
    clock.ask("pickle of Rules", BLINK, lambda: pickle.loads(pickle.dumps(rules)))
    clock.ask("export.dumps", PAUSE, export.dumps, rules)


@scene(SCENES, cheap=True, cards=10, file=10, moves=1)
def playing(case, clock):
    for game, move in _sitting(case, clock):
        source = case.pile_of(move)
        clock.ask("Position.legal_moves", FRAME, game.position.legal_moves)
        clock.ask("Position.apply", FRAME, game.position.apply, move)
        clock.ask("Position.to_dict", FRAME, game.position.to_dict)
        clock.ask("Game.view", FRAME, game.view)
        clock.ask("Game.unseen", FRAME, game.unseen)
        clock.ask("Game.pickups", FRAME, game.pickups)
        clock.ask("Game.tap", FRAME, game.tap, source)
        clock.ask("Game.refusal", FRAME, game.refusal, case.wrong_move(move))
        clock.ask("Game.status", FRAME, game.status)
        clock.ask("Game.can_finish", FRAME, game.can_finish)
        if game.can_undo:
            clock.do("Game.undo", FRAME, game.undo)
            clock.do("Game.redo", FRAME, game.redo)
        if clock.wants("Game.edit", "autoplay"):
            twin = copy.copy(game)
            twin.autoplay = True
            clock.ask("Game.play with autoplay", FRAME, twin.play, move)
            clock.ask("Game.edit", FRAME, _shuffle, twin, source)


@scene(SCENES, cheap=True, cards=10, file=10, moves=1)
def hinting(case, clock):
    if clock.wants("Game.hint"):
        for game, _ in _sitting(case, None, every=3):
            clock.do("Game.hint", BLINK, game.hint)


@scene(SCENES, cheap=True, cards=10, file=10, moves=10)
def keeping(case, clock):
    game, expected = case.game(), BLINK
    clock.ask("Game.moves", FRAME, lambda: game.moves)
    save = clock.do("Game.dumps", FRAME, game.dumps)
    clock.ask("Game.save", expected, game.save, case.folder / "save.json")
    clock.ask("Game.loads", expected, kabale.Game.loads, save)
    clock.ask("verify", expected, kabale.verify, save, case.rules, DEAL, most_moves=10**6)
    clock.ask("Game.restart", expected, game.restart)


@scene(SCENES, cards=10, file=10)
def searching(case, clock):
    if not clock.wants("solve", "playout", "difficulty"):
        return
    solver.warm_up()
    game = kabale.Game(case.fresh(), DEAL)
    clock.ask("solver.hint in 0.2 s", 1.25 * DEADLINE, solver.hint, game, seconds=DEADLINE)
    clock.ask("solve, 1 state", BLINK, solver.solve, case.fresh().deal(DEAL), states=1)
    clock.ask(f"solve, {STATES:,} states", PAUSE, solver.solve, game.position, states=STATES)
    clock.ask("playout, casual", BLINK, solver.playout, game.position, "casual")
    clock.ask("playout, expert", CHORE, solver.playout, game.position, "expert")
    clock.ask("difficulty", CHORE, solver.difficulty, game.position)


@scene(SCENES, cards=10, moves=1)
def advising(case, clock):
    if clock.wants("solver.hint", "can_still_win"):
        solver.warm_up()
        for game, _ in _sitting(case, None, every=2):
            clock.ask("solver.hint", BLINK, solver.hint, game, seconds=None)
            clock.ask("can_still_win", PAUSE, solver.can_still_win, game, states=STATES // 10)


@scene(SCENES, moves=10)
def looking_back(case, clock):
    if clock.wants("last_winnable_move"):
        solver.warm_up()
        clock.do("last_winnable_move", CHORE, solver.last_winnable_move, case.game(), states=STATES)


@scene(SCENES, games=10)
def surveying(case, clock):
    if clock.wants("survey"):
        solver.warm_up()
        deals, rules = range(DEAL, DEAL + case.games), case.rules
        found = clock.do("survey", CHORE, solver.survey, rules, deals, states=STATES, jobs=1)
        clock.do("survey by a player", CHORE, solver.survey, rules, deals, player="casual", jobs=1)
        clock.do("survey_report", PAUSE, solver.survey_report, found)


@scene(SCENES, cards=10, games=10)
def training(case, clock):
    if not clock.wants("gym"):
        return
    from kabale.adapters import gym

    gym.make_vec("golf", 1).reset()  # loads the compiled code
    single = clock.do("gym.make", BLINK, gym.make, case.fresh())
    clock.do("gym reset", FRAME, single.reset, seed=DEAL)
    clock.do("gym step", FRAME, single.step, int(single.action_masks().argmax()))
    batch = clock.do("gym.make_vec", PAUSE, gym.make_vec, case.fresh(), case.games)
    clock.do("gym reset, a batch", FRAME, batch.reset, seed=DEAL)
    for _ in range(5):
        clock.do("gym step, a batch", FRAME, batch.step, batch.action_masks().argmax(axis=1))


@scene(SCENES, cards=10, file=10, games=10)
def checking(case, clock):
    clock.ask("check", CHORE, conformance.check, case.ruleset, deals=case.games)
    clock.ask("diff", CHORE, conformance.diff, case.fresh(), case.fresh(), deals=case.games)


@scene(SCENES)
def mutating(case, clock):
    clock.ask("mutations", ERRAND, conformance.check, case.ruleset, mutate=True)


def _sitting(case, clock, every=1):
    """A game on fresh rules, and its next move, at some of its positions."""
    game = kabale.Game(case.fresh(), DEAL)
    for number, move in enumerate(case.moves):
        is_asked = number in case.asked_at[::every]
        if is_asked:
            yield game, move
        clock.do("Game.play", FRAME, game.play, move) if clock and is_asked else game.play(move)


def _shuffle(game, pile):
    with game.edit() as table:
        table.shuffle(pile)
