"""Helpers for the tests of the conformance kit."""

from pathlib import Path
from textwrap import dedent, indent

import yaml
from click.testing import CliRunner

import kabale
from kabale.cli import main
from kabale.conformance import check, checks
from kabale.plugins import hookimpl


def write(name, text):
    Path(name).write_text(dedent(text), encoding="utf-8")
    return name


def variation(parent, text="", name="game.yaml"):
    """A spec file that extends a shipped game."""
    return write(name, f"format: 1\nname: Test\nextends: {parent}\n{dedent(text)}")


def scenario_file(entries, ruleset="whitehead", name="test.scenarios.yaml"):
    """The first entry is on line 4."""
    head = f"format: 1\nruleset: {ruleset}\nscenarios:\n"
    return write(name, head + indent(dedent(entries).strip("\n"), "  ") + "\n")


def pasted(text, ruleset, **options):
    """The report of the scenario with which a failure ends."""
    entry = dedent(text[text.rindex("\n", 0, text.rindex("- name: ")) + 1 :])
    assert len(yaml.safe_load(entry)) == 1
    return check(scenario_file(entry, ruleset, "pasted.scenarios.yaml"), **options)


def failures(target, kind, **options):
    """The text of each failed check of one kind, by name."""
    outcomes = [each.run() for each in checks(target, **options) if each.kind == kind]
    assert outcomes
    return {each.name: each.text for each in outcomes if not each.passed}


def registry_with(*words):
    class Plugin:
        @hookimpl
        def kabale_words(self):
            return list(words)

    return kabale.Registry({"test": Plugin()})


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
