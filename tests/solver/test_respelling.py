import shutil

import pytest

from kabale.solver import survey
from support import ROOT, rules_of


@pytest.mark.parametrize("name", ["little-gate", "rittenhouse"])
@pytest.mark.slow
def test_a_survey_resumes_after_its_game_is_put_in_other_words(name, tmp_path):
    file = shutil.copy(ROOT / "tests/formats/survey-1-respelt.jsonl", tmp_path)
    before = (tmp_path / "survey-1-respelt.jsonl").read_bytes()
    found = survey(rules_of(name), 2, states=200, results=file)
    assert found.deals("unknown") == [1, 2]
    assert (tmp_path / "survey-1-respelt.jsonl").read_bytes() == before
