import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils import env_checker

import kabale
from kabale.adapters import gym
from kabale.adapters.gym import task
from kabale.kernel.internal import tables_of
from kabale.kernel.play.kinds import has_more_moves
from support import FEW_QUICKLY, ROOT, playout, rules_of


def started(name, **piles):
    env = gym.make(rules_of(name), render_mode="ansi", max_steps=5)
    return env, *env.reset(options={"position": env.rules.position(piles, partial=True)})


def action(env, move):
    return [str(each) for each in env.moves].index(move)


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider", "montana", "pyramid"])
def test_gymnasiums_own_checks_pass_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        env_checker.check_env(gym.make(name))


@pytest.mark.parametrize("name", FEW_QUICKLY[::8])
def test_the_mask_is_exactly_the_legal_moves(name):
    env = gym.make(rules_of(name))
    for position in playout(env.rules.deal(1), 15):
        observation, info = env.reset(options={"position": position})
        allowed = [env.moves[each] for each in np.flatnonzero(info["action_mask"])]
        assert sorted(allowed) == sorted(position.legal_moves())
    assert observation in env.observation_space


def test_a_run_of_thirteen_has_an_action_and_a_longer_one_has_none():
    sizes = {move.size for move in gym.make(rules_of("klondike")).moves}
    assert sizes == set(range(14))


def test_observations_hide_the_hidden_cards():
    one, *first = started("klondike", t1="<4C> 9S", stock="<AD> <7H>")
    other, *second = started("klondike", t1="<7H> 9S", stock="<4C> <AD>")
    assert env_checker.data_equivalence(first, second, exact=True)
    assert one.render() == other.render()
    nine = 2 + one.rules.deck.cards.index(one.rules.deck.card("9S"))
    assert list(first[0]["cards"][0][:3]) == [1, nine, 0]


def test_the_rewards_of_a_win_add_up_to_one_whatever_the_detours():
    env, _, _ = started("klondike", t1="2S AH", t2="AS")
    steps = [env.step(action(env, move)) for move in "t1-f1 f1-t1 t1-f1 t2-f2 t1-f2".split()]
    assert sum(step[1] for step in steps) == pytest.approx(1)
    assert [step[2:4] for step in steps] == [(False, False)] * 4 + [(True, False)]


def test_a_forbidden_action_changes_nothing_and_counts_toward_the_limit():
    env, _, _ = started("klondike", t1="AS")
    before = env.position
    *_, (_, reward, ended, cut, info) = (env.step(action(env, "t2-t1")) for _ in range(5))
    assert (env.position, reward, ended, cut) == (before, 0, False, True)
    assert info["refusal"] == "column 2 is empty"
    for bad in -1, 1.5, "deal":
        with pytest.raises(kabale.KabaleError, match="an action is a whole number"):
            env.step(bad)


def test_a_seed_or_a_number_chooses_the_deal():
    env, positions = gym.make(rules_of("freecell")), []
    for seed in 1, 2, 1:
        env.reset(seed=seed)
        positions.append(env.position)
    assert positions[0] == positions[2] != positions[1]
    env.reset(options={"deal": 617})
    assert env.position == env.rules.deal(617)


def steps_until_cut(env):
    env.reset(options={"deal": 1})
    forbidden = np.flatnonzero(~env.unwrapped.action_masks())[0]
    return next(count for count in range(1, 2000) if env.step(forbidden)[3])


def test_the_id_is_registered():
    code = (
        "import gymnasium; gymnasium.make('kabale.adapters.gym:kabale/Solitaire-v1', rules='golf')"
    )
    subprocess.run([sys.executable, "-W", "error::UserWarning", "-c", code], check=True)
    env = gymnasium.make("kabale/Solitaire-v1", rules="golf")
    assert env.spec.max_episode_steps == steps_until_cut(env) == 1000
    assert steps_until_cut(gymnasium.make(env.spec, max_episode_steps=1001)) == 1001


@pytest.mark.parametrize("ruleset", ["golf", rules_of("freecell")], ids=["name", "rules"])
def test_the_spec_goes_to_json_and_back_with_its_limit(ruleset):
    env = gym.make(ruleset, max_steps=7)
    again = gymnasium.make(type(env.spec).from_json(env.spec.to_json()))
    assert again.unwrapped.rules == env.rules
    assert env.spec.max_episode_steps == steps_until_cut(env) == steps_until_cut(again) == 7


def test_the_spec_makes_a_game_whose_plugin_is_not_installed():
    registry = kabale.Registry([ROOT / "docs/examples/kabale-parity/kabale_parity/__init__.py"])
    env = gym.make("odds-and-evens", registry=registry)
    assert env.spec.make().unwrapped.rules == env.rules


def test_an_option_that_reset_does_not_use_gets_a_warning():
    env = gym.make(rules_of("golf"))
    with pytest.warns(kabale.KabaleWarning, match="option 'dael'; did you mean 'deal'"):
        env.reset(options={"dael": 6})
    with pytest.warns(kabale.KabaleWarning, match="given a position too"):
        env.reset(options={"deal": 6, "position": env.position})


def test_a_deal_that_starts_stuck_ends_at_the_first_step():
    env = gym.make(rules_of("british-canister"))
    _, info = env.reset(options={"deal": 6})
    assert not info["action_mask"].any()
    assert env.step(env.action_space.sample(mask=info["action_mask"]))[1:4] == (0, True, False)


def test_random_spider_earns_progress_where_it_earns_nothing_toward_the_goal():
    def earnings(reward):
        env = gym.make(rules_of("spider"), reward=reward)
        _, info = env.reset(seed=1)
        env.action_space.seed(1)
        for _ in range(40):
            _, earned, _, _, info = env.step(env.action_space.sample(mask=info["action_mask"]))
            yield earned

    assert not any(earnings("goal"))
    assert sum(earnings("progress")) > 0


def test_the_score_as_a_reward_adds_up_to_its_rise():
    env = gym.make(rules_of("three-peaks-scored"), reward="score")
    env.reset(options={"deal": 1})
    start, earned = env.position.score(), 0
    while env.position.legal_moves():
        earned += env.step(env.action_masks().argmax())[1]
    assert earned == env.position.score() - start > 0


def test_an_agent_that_remembers_knows_the_stock_after_a_pass_and_nothing_else():
    env = gym.make(rules_of("klondike"), remember=True)
    position = env.rules.position({"t1": "<4C> 9S", "stock": "<AD> <7H>"}, partial=True)
    stock = [pile.name for pile in env.rules.piles].index("stock")
    assert list(env.reset(options={"position": position})[0]["cards"][stock][:2]) == [1, 1]
    cards = [env.step(action(env, "deal")) for _ in range(3)][-1][0]["cards"]
    deck = env.rules.deck
    assert [deck.cards[code - 2 - 52].code for code in cards[stock][:2]] == ["AD", "7H"]
    assert cards[0][0] == 1


def test_a_game_that_only_repeats_is_cut_short():
    env = gym.make(rules_of("klondike"), max_repeats=4)
    position = env.rules.position({"t1": "9S", "stock": "<5D> <7H>"}, partial=True)
    env.reset(options={"position": position})
    assert [env.step(action(env, "deal"))[3] for _ in range(6)] == [False] * 5 + [True]


SUMS = """
format: 1
name: Sums
piles:
  tableau: {count: 52, deal: 1, empty: none}
  foundations: {count: 1, empty: none, build: none, set: {sum: 13}}
"""
WIDE = """
format: 1
name: Wide
deck: {packs: 4}
piles:
  tableau: {count: 208, deal: 1, build: {order: any}, unit: {order: any}}
  foundations: {}
"""


@pytest.mark.parametrize("spec", [SUMS, WIDE], ids=["sets", "runs"])
def test_too_many_actions_are_refused_before_any_is_made(spec, monkeypatch):
    rules = kabale.loads(spec)
    monkeypatch.setattr(task, "every_move", None)
    with pytest.raises(kabale.KabaleError, match="limit of 2,000,000 actions"):
        gym.make(rules)


OVERLAPPING = """
format: 1
name: Overlapping sets
piles:
  tableau: {count: 9, deal: 1}
  stock: {}
  foundations:
    count: 2
    also:
      - {set: {sum: 9}, from: [t1, t2, t3, t4, t5, t6]}
      - {set: {sum: 4}, from: [t4, t5, t6, t7, t8, t9]}
"""


@pytest.mark.parametrize(
    "name", ["klondike", "pyramid", "fifteens", "moves", "regicide", "overlapping"]
)
def test_the_actions_are_counted_exactly(name):
    if name == "overlapping":
        rules = kabale.loads(OVERLAPPING)
    else:
        rules = kabale.load(ROOT / "tests/words/moves.yaml" if name == "moves" else name)
    tables, count = tables_of(rules), len(gym.make(rules).moves)
    assert (has_more_moves(tables, count - 1), has_more_moves(tables, count)) == (True, False)


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
@pytest.mark.parametrize(
    ("name", "value"),
    [*(("max_steps", each) for each in (0, -1, "5", 2.5, True)), ("remember", "no")],
)
def test_both_environments_refuse_a_bad_setting(make, name, value):
    with pytest.raises(kabale.KabaleError, match=f"^{name} is "):
        make(rules_of("golf"), **{name: value})


def test_an_option_of_none_is_no_option():
    env = gym.make(rules_of("golf"))
    env.reset(seed=3)
    dealt = env.position
    env.reset(seed=np.int64(3), options={"deal": None, "position": None})
    assert env.position == dealt
    with warnings.catch_warnings(action="error"):
        env.reset(seed=4, options={"deal": None, "position": dealt})
    assert env.position == dealt
