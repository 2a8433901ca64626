from itertools import islice

import pytest

import kabale
from conformance_support import failures, pasted, run, scenario_file, variation, write
from kabale.conformance import CheckFailed, check
from kabale.conformance.comparison.search import Comparer
from kabale.conformance.mutation.mutants import Mutator, mutations
from kabale.conformance.mutation.spec_data import LABELS, Forms, language, written_out
from kabale.conformance.mutation.strength import _own_keys_first, mutants
from kabale.conformance.subjects import subject_of
from kabale.kernel.internal import tables_of
from support import SHIPPED, rules_of

SMALL = """
    format: 1
    name: Small
    deck: {ranks: [A, 2, 3], suits: [H, S]}
    piles:
      tableau: {deal: [3, 3], build: {order: down}}
      foundations: {}
"""

WORDS = [
    (model, key, schema)
    for model, definition in [("RuleSpec", language()), *language()["$defs"].items()]
    for key, schema in definition.get("properties", {}).items()
    if not (model in ("RuleSpec", "DefinitionSpec", "MacroSpec") and key in LABELS)
]


@pytest.mark.parametrize("name", ["freecell", "whitehead"])
@pytest.mark.slow
def test_the_shipped_suites_notice_every_change_in_behaviour(name):
    found = list(mutants(subject_of(name)))
    assert [each.change for each in found if each.fate == "unnoticed"] == []
    assert sum(each.fate == "noticed" for each in found) > 80
    # No ace is left to follow a king, so this changes the tables but not the game.
    wrapping = "foundations.build.wrap: true in place of false"
    assert wrapping in [each.change for each in found if each.fate == "alike"]


def test_a_weak_suite_is_told_what_it_misses_and_how_to_mend_it():
    write("small.yaml", SMALL)
    entry = "- {name: it, given: {t1: 3H, t2: 2S}, legal: t2-t1, shape: {foundations: [0, 0]}}"
    scenario_file(entry, "small.yaml", "small.scenarios.yaml")
    (text,) = failures("small.yaml", "mutations", mutate=True).values()
    assert "\ntableau.build.order: either in place of down\n" in text
    assert "tableau.build.order: up in place of down" not in text
    assert "\nfoundations.build.suit: left out\n" in text  # a default is a rule too

    assert text.split("\n")[2].startswith(("deck.ranks", "deck.suits", "tableau.deal"))  # own keys

    entries = text.split("\n  - name: ")[1:]
    bodies = [entry.partition("\n\n")[0].partition("\n")[2] for entry in entries]
    assert len(set(bodies)) == len(bodies) < text.count(" in place of ")
    for entry in entries:
        keys = [line for line in entry.splitlines()[1:] if line.startswith("    ")]
        assert pasted("\n  - name: it\n" + "\n".join(keys), "small.yaml")
        with open("small.scenarios.yaml", "a", encoding="utf-8") as file:
            file.write("  - name: more\n" + "\n".join(keys) + "\n")
    assert failures("small.yaml", "mutations", mutate=True) == {}


def test_own_keys_come_before_inherited_keys_and_those_before_defaults():
    write("small.yaml", SMALL)
    subject = subject_of(variation("small.yaml", "piles: {foundations: {take_back: true}}"))
    keys = [each.text.partition(":")[0] for each in _own_keys_first(subject)]
    assert keys.index("foundations.take_back") < keys.index("deck.ranks")
    assert keys.index("tableau.build.order") < keys.index("deck.packs")


def test_the_command_shows_the_first_few_scenarios_unless_asked_for_all(monkeypatch):
    group = "a: 1\nb: 2\nc: 3\nd: 4\ne: 5\n  why\n  - name: it\n    deal: 1"
    text = "\n\n".join(["head", *[group] * 8])

    def check_strength(subject, progress):
        raise CheckFailed(text)

    monkeypatch.setattr("kabale.conformance.suite.check_strength", check_strength)
    arguments = ["check", scenario_file("- {name: a, deal: 1, won: false}"), "--mutate"]
    brief = run(*arguments).stdout
    assert brief.count("- name:") == brief.count("c: 3\n        and 2 more changes\n") == 5
    assert "and 3 more scenarios; -v shows them all" in brief
    for whole in run(*arguments, "-v").stdout, run(*arguments, "--json").stdout:
        assert whole.count("- name:") == whole.count("e: 5") == 8
    assert str(check(arguments[1], mutate=True)).count("- name:") == 8


def samples(forms, depth=0):
    """A value in each of the forms."""
    yield from forms.words[:1] + ["some:word"] * forms.is_plugin_word
    for schema in forms.schemas:
        kind = schema.get("type")
        if kind in ("integer", "number"):
            yield 2
        elif kind in (["string", "integer"], "string") and not Forms((schema,)).words:
            yield "tableau"
        elif kind == "array" and depth < 2:
            yield [next(samples(Forms((schema,)).items(), depth + 1), {})]
        elif isinstance(values := schema.get("additionalProperties"), dict):
            yield {"key": next(samples(Forms.of(values), depth + 1), {})}
        elif kind == "object":
            known = schema.get("properties", {})
            yield {key: next(samples(Forms.of(known[key]))) for key in schema.get("required", ())}


def test_every_word_of_the_language_has_mutations():
    """A word of a new kind fails here until `Forms` and `Mutator` know what to do with it."""
    mutator = Mutator(rules_of("klondike"))
    assert len(WORDS) > 200
    for model, key, schema in WORDS:
        forms, owner = Forms.of(schema), Forms(({"properties": {key: schema}},))
        values = list(samples(forms))
        assert values, f"{model}.{key}"
        for value in values:
            others = [each.whole for each in mutator.changes({key: value}, owner)]
            assert {} in others, f"{model}.{key} is never left out"
            is_whole = forms.is_plugin_word or isinstance(value, dict) or key == "shape"
            is_changed = any(other.get(key, value) != value for other in others)
            assert is_whole or is_changed, f"{model}.{key}: {value} is never changed"


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("freecell", "tableau.unit.limit: left out"),
        ("freecell", "cells.capacity: 2 in place of 1"),
        ("freecell", "tableau.deal[4]: swapped with the next"),
        ("klondike", "tableau.empty: Q in place of K"),
        ("klondike", "stock.passes: 2 in place of unlimited"),
        ("klondike", "waste.unit: any in place of single"),
        ("klondike", "deck.packs: 2 in place of 1"),
        ("spider", "stock.draw_when: left out"),
        ("pyramid", "tableau.pair.sum: 14 in place of 13"),
        ("pyramid", "tableau.covered_by: above in place of below"),
    ],
)
def test_mutations_reach_rules_of_every_kind(name, change):
    assert change in [each.text for each in mutations(rules_of(name))]


@pytest.mark.parametrize("name", SHIPPED[::25])
def test_writing_out_the_defaults_changes_no_rule(name):
    assert kabale.from_spec(written_out(rules_of(name))) == rules_of(name)


def test_each_mutation_is_told_and_one_that_is_no_spec_is_not_compiled(monkeypatch):
    monkeypatch.delattr("kabale.spec.loader.word_problems")
    subject, notes = subject_of(kabale.loads(SMALL), None), []
    found, count = list(islice(mutants(subject, notes.append), 12)), len(_own_keys_first(subject))
    assert notes == [f"mutation {n} of {count}" for n in range(1, len(notes) + 1)]
    assert len(notes) > len(found) == len({tables_of(mutant.rules) for mutant in found})


def test_only_the_lines_that_become_scenarios_are_shrunk(monkeypatch):
    lines, shrunk = [], Comparer.shrunk
    monkeypatch.setattr(Comparer, "shrunk", lambda *given: lines.append(given) or shrunk(*given))
    write("small.yaml", SMALL)
    (text,) = failures("small.yaml", "mutations", mutate=True).values()
    assert len(lines) == text.count("\n  - name: ") < text.count(" in place of ")
