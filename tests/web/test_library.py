"""The rules behind the tables."""

import kabale
from kabale.web.library import Library
from kabale.web.requests import Opening


def test_each_deal_of_a_named_game_gets_the_same_rules_with_all_that_is_known_of_them():
    library = Library(kabale.Registry(), None)
    first, other, again = (library.source(Opening(game=g)) for g in ("golf", "yukon", "Golf"))
    assert again.rules is first.rules
    assert (first.rules.name, other.rules.name) == ("Golf", "Yukon")
