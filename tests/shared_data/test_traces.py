import pytest

from kabale.conformance import checks


@pytest.mark.parametrize("name", ["freecell", "whitehead", "klondike", "pyramid", "montana"])
@pytest.mark.slow
def test_games_recorded_by_another_program_replay(shared, name):
    found = checks(name, replay=shared / "traces" / f"{name}.json.gz")
    texts = [check() for check in found if check.kind == "trace"]
    assert sum(text.endswith("steps") for text in texts) >= 4
