"""A host can change the table and the rules, and a game keeps all of its promises."""

import copy
import json
import pickle
import random
from collections import Counter
from pathlib import Path

import numpy
import pytest

import kabale
from game_support import SHUFFLING, FrontEnd, game_at
from kabale.adapters.jsonl import Engine
from kabale.game import SaveError
from kabale.kernel import Table
from kabale.solver import last_winnable_move
from support import rules_of

SAMPLE = Path(__file__).parents[1] / "formats" / "save-2.json"
KLONDIKE = rules_of("klondike")


def klondike_with(text):
    return kabale.loads(f"{{format: 1, name: Bent, extends: klondike, {text}}}")


CELL = klondike_with("piles: {cells: {count: 1}}")
BENT = [
    KLONDIKE,
    CELL,
    kabale.loads(SHUFFLING),
    klondike_with("deck: {jokers: 2}, counters: {coins: 3}"),
    klondike_with("deck: {suits: [S, H, D, C]}, piles: {stock: {passes: 3}, cells: {count: 2}}"),
]


def test_an_edit_is_one_step_and_uncovered_cards_turn_up():
    game = game_at("klondike", t1="<2C> <3C> 4C", t2="KH")
    before = game.view()
    with game.edit() as table:
        assert isinstance(table, Table)
        table.move("t1", "t2", to=0)
        table.remove("t1")
        table.add("stock", "<as>")
        assert table.position.to_dict()["t1"] == "<2C>"
        assert game.view() == before
    assert str(game.position) == "t1: 2C\nt2: 4C KH\nstock: <AS>"
    assert [e.kind for e in table.events] == ["edited", "moved", "removed", "added", "turned"]
    assert game.view()["piles"]["stock"] == [{"id": 4, "card": None}]
    assert (game.moves, game.positions) == ([], [game.position])
    game.undo()
    assert (game.view(), game.can_undo) == (before, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: table.move("t1", "wast"), "did you mean 'waste'"),
        (lambda table: table.move("t1", "t2", 5), "t1 does not hold"),
        (lambda table: table.move("t1", "t2", to=9), "places are 0 to 2"),
        (lambda table: table.remove("f1"), "f1 does not hold"),
        (lambda table: table.peek("t2", at=-1), "t2 does not hold"),
        (lambda table: table.add("t1", "AS:gold"), "has no mark 'gold'"),
        (lambda table: table.add("t1", "JK"), "not a card of this deck"),
        (lambda table: table.add("t1", "AS AH"), "not one card"),
        (lambda table: table.shuffle("stock", seed=-1), "seeds run from 0"),
        (lambda table: table.set_counter("coins", 1), "which the spec lacks"),
    ],
)
def test_an_edit_that_fails_changes_nothing(change, cause):
    game, heard = kabale.Game(KLONDIKE, deal=1), []
    game.play("deal")
    game.undo()
    before = copy.deepcopy(game)
    game.subscribe(heard.append)
    with pytest.raises(kabale.PositionError, match=cause), game.edit() as table:  # noqa: PT012
        table.shuffle("stock")
        change(table)
    assert (game, heard) == (before, [])


def test_a_table_serves_one_edit_of_a_game_that_stands_still():
    game = kabale.Game(KLONDIKE, deal=1)
    with game.edit() as table:
        pass
    assert not game.can_undo
    with pytest.raises(kabale.KabaleError, match="this edit is over"):
        table.remove("t1")
    with pytest.raises(kabale.KabaleError, match="moved on"), game.edit():
        game.play("deal")


def test_a_peek_is_seen_until_a_shuffle():
    game = game_at("klondike", stock="<AS> <2S>")
    with game.edit() as table:
        table.peek("stock", 2)
    assert [card["peek"] for card in game.view()["piles"]["stock"]] == ["AS", "2S"]
    assert (game.unseen(), game.can_finish()) == ([], True)
    with game.edit() as table:
        table.shuffle("stock")
    assert "peek" not in json.dumps(game.view())
    assert (len(game.unseen()), game.can_finish()) == (2, False)


def test_cards_left_with_no_pile_are_named():
    game = game_at(CELL, r1="7D", t1="8S")
    with pytest.raises(kabale.PositionError, match="for 7D in r1"), game.edit(rules=KLONDIKE):
        pass
    assert game.rules == CELL
    with game.edit(rules=KLONDIKE) as table:
        table.move("r1", "t1")
    assert [e.kind for e in table.events] == ["edited", "moved", "closed", "rules-changed"]
    assert (game.rules, game.start.rules) == (KLONDIKE, CELL)


def test_cards_that_the_new_deck_lacks_are_named():
    game = game_at(BENT[3], t1="JK")
    with pytest.raises(kabale.PositionError, match="no place for JK"), game.edit(rules=KLONDIKE):
        pass


def test_counters_are_matched_by_name():
    game = game_at(klondike_with("counters: {a: 1, b: 2}"), a=70, b=9)
    with game.edit(rules=klondike_with("counters: {c: 4, a: {max: 50}}")):
        pass
    assert [game.position.counter(name) for name in ("a", "c", "pass")] == [50, 4, 1]
    with pytest.raises(kabale.PositionError, match="no counter 'b'"):
        game.position.counter("b")


def test_the_solver_looks_back_as_far_as_the_last_edit():
    game = game_at("klondike", t1="AS", t2="2S", t3="3S", t4="4S")
    game.play("t1-f1")
    with game.edit() as table:
        table.remove("t3")
    game.play("t2-f1")
    point = last_winnable_move(game)
    assert (point.winnable, point.lost) == (None, 1)


def test_meta_is_saved_and_outlives_undo():
    game = kabale.Game(KLONDIKE, deal=1)
    game.meta["level"] = {"stars": [1, 2.5, None]}
    game.play("deal")
    game.undo()
    assert kabale.Game.loads(game.dumps()).meta == {"level": {"stars": [1, 2.5, None]}}


@pytest.mark.parametrize("value", [{1: 2}, {3}, float("nan"), b""])
def test_meta_that_json_would_lose_is_refused(value):
    game = kabale.Game(KLONDIKE, deal=1)
    game.meta["bag"] = [value]
    with pytest.raises(SaveError, match=r"meta\['bag'\]\[0\] cannot be saved"):
        game.dumps()


def test_the_sample_of_format_2_opens_whole():
    game = kabale.Game.load(SAMPLE)
    assert kabale.Game.loads(game.dumps()) == game
    assert (game.meta, game.rules.name, game.can_redo) == ({"level": 3}, "With a cell", True)
    assert game.view()["piles"]["t6"][0]["peek"] == "JS"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"edit": 3}, "a list of changes"),
        ({"edit": [3]}, "change 1 must be an object"),
        ({"edit": [{"do": "_note"}]}, "there is no change '_note'"),
        ({"edit": [{"do": "move", "source": "t1"}]}, "move needs a 'target'"),
        ({"edit": [{"do": "turn", "pile": "t1", "size": True}]}, "'size' must be a whole number"),
        ({"edit": [{"do": "remove", "pile": "f1"}]}, "move 1, an edit, is refused"),
        ({"edit": [], "spec": {"format": 1}}, "rules in the save"),
    ],
)
def test_a_damaged_edit_is_explained(edit, cause):
    with pytest.raises(SaveError, match=cause):
        kabale.Game.loads(json.dumps(json.loads(SAMPLE.read_text()) | {"moves": [edit]}))


def test_the_protocol_has_the_same_powers():
    engine = Engine()

    def ask(op, **fields):
        return json.loads(engine.reply(json.dumps({"op": op, **fields})))

    ask("new", ruleset="klondike", deal=1)
    changes = [{"do": "set_counter", "name": "coins", "value": 9}]
    assert ask("edit", changes=changes)["error"]["code"] == "bad-position"
    assert ask("edit", changes=[{"do": "peak"}])["error"]["code"] == "bad-request"
    told = ask("edit", changes=changes, spec=BENT[3].to_dict())["events"]
    assert told[-1] == {"kind": "counted", "name": "coins", "value": 9}
    ask("meta", meta={"level": 2})
    ask("load", save=ask("save")["save"])
    assert (ask("counter", name="coins")["value"], ask("meta")["meta"]) == (9, {"level": 2})


def random_edit(game, chooser):
    """What it does depends on the player's view alone, but for the card that it adds."""
    rules = chooser.choice(BENT) if chooser.random() < 0.3 else None
    with game.edit(rules=rules) as table:
        names = [pile.name for pile in (rules or game.rules).piles]
        for gone in [pile.name for pile in game.rules.piles if pile.name not in names]:
            if size := len(game.position.pile(gone)):
                table.move(gone, "t1", size)
        for _ in range(chooser.randint(1, 4)):
            pile, other = chooser.choice(names), chooser.choice(names)
            held = len(table.position.pile(pile))
            at = chooser.randrange(held or 1)
            size = chooser.randint(1, min(3, held - at) or 1)
            do = chooser.choice(["move", "move", "turn", "shuffle", "peek", "remove", "add", "set"])
            if do == "add" and table.position.rules.deck.joker:
                table.add(pile, chooser.choice(["JK", "<JK>"]), to=at)
            elif do == "set" and "coins" in table.position.to_dict():
                table.set_counter("coins", at)
            elif do == "shuffle":
                table.shuffle(pile)
            elif held and do == "move":
                table.move(pile, other, size, at=at, to=chooser.choice([0, None]))
            elif held and do == "turn":
                table.turn(pile, face_up=chooser.random() < 0.5, size=size, at=at)
            elif held and do in ("peek", "remove"):
                getattr(table, do)(pile, size, at=at)
    return table.events


def random_steps(game, seed, count=25):
    chooser = random.Random(seed)
    for _ in range(count):
        moves, before = game.position.legal_moves(), game.view()
        try:
            is_move = moves and chooser.random() < 0.5
            told = game.play(chooser.choice(moves)) if is_move else random_edit(game, chooser)
        except kabale.PositionError:  # a joker too many, or one that the new deck lacks
            assert game.view() == before
            continue
        if told:
            yield told


@pytest.mark.parametrize("seed", range(30))
def test_history_events_and_saves_hold_with_random_edits(seed):
    game = kabale.Game(BENT[seed % len(BENT)], deal=seed, autoplay=seed % 2 == 0)
    front_end, states, played = FrontEnd(game), [(game.position, game.view(), game.unseen())], []
    for told in random_steps(game, seed):
        front_end.assert_shows(game)
        played.append(told)
        states.append((game.position, game.view(), game.unseen()))
        ids = [card["id"] for cards in front_end.piles.values() for card in cards]
        assert max(Counter(ids).values()) == 1
    assert all(m in p.legal_moves() for p, m in zip(game.positions, game.moves, strict=False))
    for state in reversed(states[:-1]):
        game.undo()
        assert (game.position, game.view(), game.unseen()) == state
        front_end.assert_shows(game)
    for told, state in zip(played, states[1:], strict=True):
        assert game.redo() == told
        assert (game.position, game.view(), game.unseen()) == state
    for _ in range(seed % 7):
        game.undo()
    assert kabale.Game.loads(game.dumps()) == game == pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_no_view_event_or_hint_gives_away_an_unseen_card(seed, monkeypatch):
    """Exchange two cards that were never named, do the same again, and compare."""
    for effort in "_ENOUGH_WORK", "_MOST_WORK":
        monkeypatch.setattr(f"kabale.game.planning.{effort}", 300)

    def watch(mapping):
        game = kabale.Game(KLONDIKE, position=KLONDIKE.position(mapping))
        shown = [game.view()]
        for told in random_steps(game, seed, 12):
            shown += [[e.to_dict() for e in told], game.view(), game.undo(), game.redo()]
            # Whatever has been named must be what the game counts as seen, or once was.
            named = {card.code for card in KLONDIKE.deck.cards if f"'{card.code}'" in repr(shown)}
            hidden = set(game.unseen())
            for pile in game.rules.piles:
                for at, card in enumerate(game.position.pile(pile.name)):
                    assert (pile.name, at) in hidden or card.code in named | {"JK"}
        return repr([*shown, game.hint()])

    mapping = KLONDIKE.deal(seed).to_dict()
    shown = watch(mapping)
    first, *_, last = (c.code for c in KLONDIKE.deck.cards if f"'{c.code}'" not in shown)
    text = json.dumps(mapping).replace(first, "?").replace(last, first).replace("?", last)
    assert watch(json.loads(text)) == shown


def test_an_edit_names_no_card_that_stays_face_down():
    game = game_at("klondike", stock="<AS> <2S> <3S>", t1="<4S> 5S")
    with game.edit(rules=CELL) as table:
        table.add("stock", "<6S>")
        table.shuffle("stock")
        table.move("stock", "t1", to=0)
        table.remove("stock")
    shown = repr([table.events, game.view(), game.undo(), game.redo()])
    assert [code for code in "AS 2S 3S 4S 5S 6S".split() if code in shown] == ["5S"]


def test_an_edit_without_its_block_says_that_it_did_nothing():
    game = kabale.Game(KLONDIKE, deal=1)
    with pytest.warns(RuntimeWarning, match="changed nothing"):
        game.edit(rules=CELL)
    assert game.rules is KLONDIKE
    block = game.edit()
    with block, pytest.raises(kabale.KabaleError, match="begun already"), block:
        pass


def test_a_shallow_copy_is_a_game_of_its_own():
    game, heard = kabale.Game(KLONDIKE, deal=1), []
    game.play("deal")
    game.subscribe(heard.append)
    saved, twin = game.dumps(), copy.copy(game)
    assert twin == game
    twin.restart()
    twin.meta["level"] = 2
    assert (game.dumps(), heard) == (saved, [])


@pytest.mark.parametrize("one", [numpy.int64(1), numpy.uint8(1), numpy.float64(1), 1.0])
def test_any_whole_number_will_do(one):
    games = []
    for number, no in (one, numpy.False_), (1, False):
        games.append(game := kabale.Game(KLONDIKE, number))
        with game.edit(rules=BENT[3]) as table:
            table.move("t7", "t1", number, at=number, to=number)
            table.turn("t2", face_up=no, size=number)
            table.shuffle("stock", seed=number)
            table.peek("t6", number, at=number)
            table.remove("t5", number)
            table.add("t4", "JK", to=number)
            table.set_counter("coins", number)
        game.meta["level"] = number
    assert kabale.Game.loads(games[0].dumps()) == games[1]
    assert KLONDIKE.deal(one) == KLONDIKE.deal(1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: table.move("t7", "t1", "1"), "size is '1', which is not a whole number"),
        (lambda table: table.peek("t7", at=1.5), "at is '1.5', which is not a whole number"),
        (lambda table: table.turn("t7", face_up="false"), "face_up is 'false', not True or False"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(change, cause):
    game = kabale.Game(KLONDIKE, 1)
    with pytest.raises(kabale.PositionError, match=cause), game.edit() as table:
        change(table)


def test_a_refused_edit_names_no_unseen_card():
    def refusal(game, rules, change=lambda table: None):
        with pytest.raises(kabale.PositionError) as caught, game.edit(rules=rules) as table:
            change(table)
        return str(caught.value)

    game = kabale.Game(CELL, position=CELL.position({"r1": "<KS> <QS> 2C"}, partial=True))
    for change in lambda table: None, lambda table: table.turn("r1", size=3):
        assert "no pile for 2C and 2 hidden cards in r1;" in refusal(game, KLONDIKE, change)
    small = klondike_with("deck: {without: [KS, 2C]}")
    assert "no place for 2C and some face-down cards;" in refusal(game, small)


def test_an_edit_ends_redo():
    game = kabale.Game(KLONDIKE, 1)
    game.play("deal")
    game.undo()
    with game.edit() as table:
        table.move("t7", "t1")
    assert (game.can_redo, game.redo()) == (False, [])


def test_a_shuffle_has_the_seed_of_its_place_in_the_history():
    game = kabale.Game(KLONDIKE, 5)
    for _ in range(2):
        game.play("deal")
        with game.edit() as table:
            table.shuffle("stock")
    edits = json.loads(game.dumps())["moves"][1::2]
    # The high half of SplitMix64's first output, from 5 + 2**32 * (the earlier steps + 1).
    assert [each["edit"][0]["seed"] for each in edits] == [3344808903, 533613806]


def test_an_edit_of_a_won_game_does_not_win_it_again():
    game = game_at("klondike", t1="AS")
    assert game.play("t1-f1")[-1].kind == "won"
    with game.edit() as table:
        table.move("f1", "f2")
    assert game.position.is_won()
    assert [event.kind for event in table.events] == ["edited", "moved"]
