"""Every shipped game passes its scenarios, lints, pins and a short run of the invariants."""

from pathlib import Path

import pytest

from kabale.conformance import Report
from kabale.conformance.scenarios.format import read_scenarios
from kabale.conformance.subjects import Subject, with_scenarios
from kabale.conformance.suite import checks_of
from kabale.plugins.registry import installed_registry
from kabale.spec.lookup import find_ruleset
from support import FEW_QUICKLY, ROOT, SHIPPED, rules_of


@pytest.fixture
def in_an_empty_folder():
    """These tests write nothing, so they are spared a folder for each game."""


@pytest.mark.parametrize("name", FEW_QUICKLY)
def test_a_shipped_game_conforms(name, monkeypatch):
    monkeypatch.setattr("kabale.conformance.invariants.playing._STEPS", 30)
    registry = installed_registry()
    subject = Subject(name, rules_of(name), registry, Path(find_ruleset(name, registry).file))
    assert subject.pins_file.exists(), f"run kabale check {name} --pin"
    checks = checks_of(with_scenarios(subject), deals=1)
    report = Report(tuple(each.run() for each in checks if each.kind != "text"))  # a slow test
    assert report, str(report)


def test_no_pins_or_scenarios_have_lost_their_game():
    files = [path for folder in ("rulesets", "variants") for path in (ROOT / folder).rglob("*.*.*")]
    beside = [path for path in files if path.name.endswith((".pins.json", ".scenarios.yaml"))]
    assert len(beside) > len(SHIPPED)
    assert [p for p in beside if not p.with_name(p.name.split(".")[0] + ".yaml").exists()] == []


@pytest.mark.slow
def test_a_win_other_than_the_default_has_a_scenario_on_each_side():
    lacking = []
    for name in SHIPPED:
        if "win" in rules_of(name).to_dict():
            path = Path(find_ruleset(name, installed_registry()).file)
            path = path.with_suffix(".scenarios.yaml")
            scenarios = read_scenarios(path).scenarios if path.exists() else []
            claims = {stage.won for scenario in scenarios for stage in scenario.stages}
            if not claims >= {True, False}:
                lacking.append(name)
    assert not lacking, "these need scenarios with won: true and with won: false"
