"""The vector environment is held to Gymnasium's own vector of single environments."""

import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import kabale
from kabale.adapters import gym
from small_games import plugged_files
from support import ROOT, SHIPPED, rules_of

SHUFFLING = """
format: 1
name: Shuffled Golf
extends: golf
piles:
  stock: {passes: unlimited, draw: 6, redeal: [{gather: waste}, {shuffle: stock}]}
"""


def pair(rules, count=3, autoreset_mode="NextStep", **options):
    singles = [lambda: gym.make(rules, **options)] * count
    return (
        gym.make_vec(rules, count, autoreset_mode=autoreset_mode, **options),
        gymnasium.vector.SyncVectorEnv(singles, autoreset_mode=autoreset_mode),
    )


def assert_alike(ours, theirs):
    *parts, info = ours
    *expected, wanted = theirs
    assert data_equivalence(parts, expected, exact=True)
    for key in "action_mask", "won":
        assert np.array_equal(info[key], wanted[key])
    if "refusal" in wanted:
        assert info["refused"].tolist() == [bool(each) for each in wanted["refusal"]]
    assert ("final_obs" in info) == ("final_obs" in wanted)
    if "final_obs" in info:
        assert data_equivalence(list(info["final_obs"]), list(wanted["final_obs"]), exact=True)
        assert np.array_equal(info["_final_obs"], wanted["_final_obs"])


def play_both(ours, theirs, steps, **start):
    """Mostly legal actions, with many deals. Returns the rewards and both flags of every step."""
    chance, played = np.random.default_rng(0), []
    result = ours.reset(seed=5, **start)
    assert_alike(result, theirs.reset(seed=5, **start))
    for _ in range(steps):
        legal = [np.flatnonzero(mask) for mask in result[-1]["action_mask"]]
        actions = [
            chance.integers(len(ours.moves))
            if not len(each) or chance.random() < 0.1
            else chance.choice([each[-1], chance.choice(each)])
            for each in legal
        ]
        result = ours.step(actions)
        assert_alike(result, theirs.step(np.array(actions)))
        played.append(result[1:4])
    assert result[0] in ours.observation_space
    assert ours.position(-1) == theirs.envs[-1].position
    return np.array(played).transpose(1, 0, 2)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("klondike", {}),
        ("klondike-draw-3", {"remember": True, "reward": "progress", "max_repeats": 9}),
        ("freecell", {"reward": "progress"}),
        ("spider", {"reward": "progress", "autoreset_mode": "SameStep"}),
        ("montana", {"remember": True}),
        ("scoundrel", {"remember": True, "autoreset_mode": "SameStep"}),
        ("blind-patience", {"reward": "progress"}),
        ("three-peaks-scored", {"reward": "score"}),
        ("fifteens", {}),
        ("sigmars-garden", {}),
    ],
)
def test_it_agrees_step_for_step_with_the_single_environment(name, options):
    ours, theirs = pair(rules_of(name), 2, max_steps=50, **options)
    rewards, terminated, truncated = play_both(ours, theirs, 80)
    assert ours.fast
    assert rewards.any()
    assert terminated.any() or truncated.any()


@pytest.mark.parametrize("name", ["moves", "amounts", "choices", "marks"])
def test_it_agrees_on_every_word(name):
    rules = kabale.load(ROOT / f"tests/words/{name}.yaml")
    play_both(*pair(rules, max_steps=20, remember=True, max_repeats=4), 50)


@pytest.mark.filterwarnings("error")  # one would say that it steps in Python
@pytest.mark.parametrize("remember", [False, True])
def test_it_shows_marks_where_the_engine_numbers_the_cards_otherwise(remember):
    rules = rules_of("treasure-peaks")
    ours, theirs = pair(rules, 2, remember=remember)
    play_both(ours, theirs, 40, options={"position": rules.deal(3)})
    backs = ours.reset(seed=1)[0]["cards"][0, :16, 0].tolist()
    assert (backs.count(1), len(set(backs)), backs[5]) == (12, 4, backs[6])


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED[::6])
def test_it_agrees_in_the_shipped_games(name):
    options = {"reward": "progress", "remember": True, "max_repeats": 5, "max_steps": 30}
    play_both(*pair(rules_of(name), 2, **options), 40)


@pytest.mark.parametrize(
    "win",
    [
        "{any: [{empty: t1}, {empty: [t2, t3]}, {counter: {dealt: {min: 9}}}]}",
        "{not: {all: [{filled: t1}, {filled: t2}]}, counter: {dealt: {min: 3}}}",
    ],
)
def test_the_reward_agrees_for_a_win_of_many_parts(win):
    spec = "format: 1\nname: Parts\nextends: golf\ncounters: {dealt: 0}\n"
    rules = kabale.loads(f"{spec}after_move: {{add: {{dealt: 1}}}}\nwin: {win}\n")
    assert play_both(*pair(rules), 40)[0].any()


@pytest.mark.parametrize("reward", ["goal", "progress", "win"])
def test_the_rewards_of_a_win_add_up_to_one(reward):
    rules = rules_of("golf")
    position = rules.position({"t1": "4S 3S", "waste": "2H"}, partial=True)
    envs = gym.make_vec(rules, 1, reward=reward)
    envs.reset(options={"position": position})
    steps = [envs.step(envs.action_masks().argmax(1)) for _ in range(2)]
    assert [step[1][0] for step in steps] == ([0, 1] if reward == "win" else [0.5, 0.5])
    assert steps[-1][2][0]
    assert steps[-1][4]["won"][0]


def test_a_shuffle_takes_the_memory_of_its_cards():
    play_both(*pair(kabale.loads(SHUFFLING), remember=True), 30)


def test_a_game_that_the_engine_cannot_play_steps_slowly_and_says_so(tmp_path):
    spec, plugin = plugged_files(tmp_path)
    rules = kabale.load(spec, registry=kabale.Registry([plugin]))
    with pytest.warns(kabale.KabaleWarning, match="step slowly, in Python: the rule set needs"):
        ours, theirs = pair(rules, max_steps=9, remember=True, max_repeats=3)
    assert not ours.fast
    play_both(ours, theirs, 25)


def test_without_autoreset_the_caller_restarts_the_games_that_ended():
    ours, theirs = pair(rules_of("golf"), autoreset_mode="Disabled", max_steps=2)
    play_both(ours, theirs, 2, options={"deal": 7})
    with pytest.raises(gymnasium.error.ResetNeeded, match="game 0 has ended"):
        ours.step([0, 0, 0])
    mask = np.array([True, False, True])
    seen = [envs.reset(options={"reset_mask": mask})[0] for envs in (ours, theirs)]
    assert data_equivalence(*seen, exact=True)


def test_each_game_can_be_given_its_deal():
    envs = gym.make_vec(rules_of("freecell"), 2, render_mode="ansi")
    envs.reset(options={"deal": np.array([617, 1])})
    assert [envs.position(0), envs.position(1)] == [envs.rules.deal(617), envs.rules.deal(1)]
    assert [text[:6] for text in envs.render()] == ["t1: 7D", "t1: JD"]


def test_what_a_step_returned_is_not_written_over():
    envs = gym.make_vec(rules_of("klondike"), 2)
    envs.reset(seed=1)
    deal = [len(envs.moves) - 1] * 2
    first = envs.step(deal)
    kept = first[0]["cards"].copy(), first[4]["refused"].copy()
    envs.step(deal)
    envs.step([0, 0])
    assert data_equivalence(kept, (first[0]["cards"], first[4]["refused"]), exact=True)


def test_a_copy_plays_on_by_itself():
    envs = gym.make_vec(rules_of("klondike"), 2, remember=True)
    envs.reset(seed=1)
    deal = [len(envs.moves) - 1] * 2
    for _ in range(30):
        envs.step(deal)
    copies = copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))
    expected = envs.step(deal)
    assert all(data_equivalence(each.step(deal), expected, exact=True) for each in copies)


def test_gymnasium_makes_it_by_id_and_wraps_it():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        envs = gymnasium.make_vec("kabale/Solitaire-v1", 2, rules="golf", max_episode_steps=3)
        assert envs.fast
        wrappers = gymnasium.wrappers.vector
        envs = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(envs))
        envs.reset(seed=1)
        *_, infos = [envs.step(envs.action_space.sample()) for _ in range(3)][-1]
    assert [info["episode"]["l"] for info in infos] == [3, 3]


def test_call_and_the_attributes_are_those_of_the_single_environments():
    ours, theirs = pair(rules_of("golf"), render_mode="ansi")
    for envs in ours, theirs:
        envs.reset(seed=5)
        envs.set_attr("label", ["a", "b", "c"])
        envs.set_attr("np_random", [np.random.default_rng(seed) for seed in (7, 8, 9)])
        envs.reset()
        with pytest.raises(AttributeError):
            envs.call("no_such_thing")
    for name in "position", "rules", "moves", "action_space", "render", "label", "np_random_seed":
        assert ours.get_attr(name) == theirs.get_attr(name), name
    assert data_equivalence(ours.call("action_masks"), theirs.call("action_masks"))


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_gymnasium_makes_the_compiled_environment_from_a_spec(make):
    spec = make(rules_of("golf"), max_steps=np.int64(2), reward="win").spec
    envs = gymnasium.make_vec(spec.from_json(spec.to_json()))
    assert envs.fast
    envs.reset(seed=1)
    assert [bool(envs.step([0])[3][0]) for _ in range(2)] == [False, True]
    assert gymnasium.make_vec(spec, max_episode_steps=-1).fast


def test_some_games_may_be_given_a_position_while_others_are_dealt():
    rules = rules_of("golf")
    ours, theirs = pair(rules)
    theirs.reset(seed=1)
    ours.reset(seed=np.arange(1, 4), options={"position": [None, rules.deal(9), None]})
    first, _, third = theirs.get_attr("position")
    assert ours.get_attr("position") == (first, rules.deal(9), third)


@pytest.mark.parametrize(
    ("use", "words"),
    [
        (lambda envs: envs.step([0]), "step takes 2 whole numbers"),
        (lambda envs: envs.step([0.0, 1.0]), "not an array of float64"),
        (lambda envs: envs.step([0, -1]), "not -1 as in game 1"),
        (lambda envs: envs.reset(options={"deal": [1, 2, 3]}), "one for each of the 2 games"),
        (lambda envs: envs.reset(options={"deal": -1}), "a deal number is a whole number"),
        (lambda envs: envs.reset(options={"position": "t1"}), "expected a position of"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), "2 booleans"),
        (lambda envs: gym.make_vec(envs.rules, 0), "num_envs is a whole number"),
        (lambda envs: gym.make_vec(envs.rules, 10**9), "limit of 256 MiB"),
        (lambda envs: gym.make_vec(envs.rules, reward="wins"), "the rewards are 'goal'"),
        (lambda envs: gym.make_vec(envs.rules, reward="score"), "keeps no score"),
        (lambda envs: gym.make_vec(envs.rules, autoreset_mode="next"), "'NextStep'"),
    ],
)
def test_a_mistake_is_named(use, words):
    envs = gym.make_vec(rules_of("freecell"), 2)
    envs.reset(seed=0)
    with pytest.raises(kabale.KabaleError, match=words):
        use(envs)
