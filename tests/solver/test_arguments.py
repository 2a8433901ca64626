import pytest

import kabale
from kabale.solver import can_still_win, hint, last_winnable_move, winnable_deal
from support import rules_of


@pytest.mark.parametrize("function", [hint, can_still_win, last_winnable_move, winnable_deal])
def test_a_position_in_place_of_a_game_or_rules_gets_a_clear_error(function):
    with pytest.raises(kabale.KabaleError, match=f"{function.__name__} .* not '<Position of"):
        function(rules_of("freecell").deal(1))
