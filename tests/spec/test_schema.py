"""The JSON Schema agrees with the loader about keys, words and their spellings."""

import jsonschema
import pytest
import yaml

import kabale
from kabale.spec.schema import json_schema

BASE = """\
format: 1
name: Schema
piles:
  tableau: {count: 3, deal: 2, build: {order: down, colour: same}}
  foundations: {take_back: false}
  stock: {draw: 1}
"""


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft202012Validator(json_schema())


def loads(text):
    try:
        kabale.loads(text)
    except kabale.SpecError:
        return False
    return True


@pytest.mark.parametrize(
    ("old", "new", "is_good"),
    [
        ("take_back: false", "take_back: 'no'", True),  # as an editor reads a bare no
        ("take_back: false", "take-back: 'Yes'", True),
        ("take_back: false", "Take Back: true", True),
        ("take_back: false", "take-back: maybe", False),
        ("take_back: false", "takeback: true", False),
        ("down, colour", "Down, Color", True),
        ("order: down", "Order: Dawn", False),
        ("format: 1\nname: Schema", "Format: 1\nNAME: 1.5", True),
        ("format: 1\n", "", False),
        ("tableau:", "Tableau:", True),
        ("deal: 2", "deal: 2, unit: {order: down, limit: SuperMove}", True),
        ("piles:", "after_deal: {Close Up: tableau}\npiles:", True),
        ("piles:", "after_deal: {Close Down: tableau}\npiles:", False),
        ("  stock:", "  wings: {count: 2}\n  stock:", False),
        ("  stock:", "  wings:\n  stock:", False),
        ("  stock:", "  wings: {count: 2, Role: Cells}\n  stock:", True),
        ("  stock:", "  cells:\n  stock:", True),
        ("piles:\n", "extends: pharaohs\npiles:\n  great: {deal: 0}\n", True),
        ("deal: 2", "deal: 2, draw: 3", False),
        ("deal: 2", "deal: 2, Passes: 3", False),
        ("draw: 1", "deal: 1", False),
        ("stock: {", "talon: {role: stock, ", True),
        ("stock: {", "talon: {role: reserve, ", False),
    ],
)
def test_the_schema_passes_what_loads_and_no_more(validator, old, new, is_good):
    assert old in BASE
    text = BASE.replace(old, new)
    assert loads(text) == is_good
    assert validator.is_valid(yaml.safe_load(text)) == is_good
