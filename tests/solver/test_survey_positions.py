"""A survey of hand-made positions."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import kabale
from kabale.solver import survey
from support import rules_of

RULES = rules_of("three-peaks")
EASY, HOPELESS = (RULES.position({"t1": top, "waste": "4C"}, partial=True) for top in ("5S", "9S"))


class Copying(ThreadPoolExecutor):
    """Hands work over as a pool of processes would."""

    def submit(self, *call):
        return super().submit(*pickle.loads(pickle.dumps(call)))


def verdicts(found):
    return [(each.deal, each.verdict) for each in found.outcomes]


def test_positions_are_numbered_in_order_and_reach_other_workers():
    with Copying(1) as pool:
        found = survey(RULES, iter([HOPELESS, EASY, EASY]), executor=pool, jobs=1)
    assert verdicts(found) == [(1, "unwinnable"), (2, "winnable"), (3, "winnable")]


def test_a_results_file_never_takes_one_position_for_another(tmp_path):
    results = tmp_path / "levels.jsonl"
    first = survey(RULES, [EASY], results=results)
    assert verdicts(survey(RULES, [HOPELESS], results=results)) == [(1, "unwinnable")]
    kept = results.read_bytes()
    assert survey(RULES, [EASY], results=results).outcomes == first.outcomes
    assert results.read_bytes() == kept


@pytest.mark.parametrize("other", [2, rules_of("golf").deal(1)])
def test_all_must_be_positions_of_these_rules(other):
    with pytest.raises(kabale.KabaleError, match="item 2 of the deals is no position"):
        survey(RULES, [EASY, other])
