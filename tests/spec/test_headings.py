"""The short summaries that `kabale list` reads when it needs no more."""

from dataclasses import fields

import pytest

import kabale
from kabale.spec import loader
from kabale.spec.catalogue import Heading, catalogue, headings


def test_the_heading_of_a_shipped_game_takes_no_reading_of_its_rules(monkeypatch):
    monkeypatch.delattr(loader, "validate")
    found = {each.slug: each for each in headings(kabale.Registry())}
    assert list(found) == kabale.rulesets()
    assert (found["montana"].aliases, found["montana"].classic) == (("Gaps", "Vacancies"), True)


@pytest.mark.slow
def test_each_heading_is_that_of_the_whole_listing():
    whole = [Heading(*(getattr(each, f.name) for f in fields(Heading))) for each in catalogue()]
    assert headings(kabale.Registry()) == whole
