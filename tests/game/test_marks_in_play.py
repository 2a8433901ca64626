"""Marks that change in play, what a player may see of them, and a host's own cards."""

import json
import pickle
import random

import pytest

import kabale
from drawn_words import rules_with_words
from export_support import install, pair_in, play_alike, run_script
from game_support import FrontEnd, game_at, random_moves
from kabale.cli.playing.moves import read_move
from kabale.cli.table import show_table
from kabale.game import SaveError
from kabale.kernel.analysis.marked import live_cards
from kabale.kernel.analysis.renumbering import renumbered
from kabale.kernel.internal import tables_of, with_tables
from kabale.solver import playout, solve
from support import ROOT, rules_of

WORDS = kabale.load(ROOT / "tests" / "words" / "marks.yaml")
GILT = kabale.loads("""
format: 2
name: Gilt golf
extends: golf
deck: {marks: {gold: {}, glass: {}, curse: {shown: true}}}
counters: {coins: 0}
piles:
  waste: {then: {label: Gold, add: {coins: 1}, when: {card: gold}}}
  stock: {passes: 2, redeal: [{gather: waste}, {shuffle: stock}]}
""")
CARDS = [card.code for card in GILT.deck.pack()] + ["7H:gold"] * 3 + ["AS:curse", "2S:curse:glass"]


def told(events):
    return [event.to_dict() for event in events if event.kind in ("marked", "fired")]


def test_a_hidden_card_shows_only_the_marks_that_the_spec_shows():
    game = game_at(WORDS, t1="<AH:gold> <2C:glass> 3H")
    assert told(game.play("freeze")) == [
        {"kind": "marked", "id": 0, "pile": "t1", "at": 0, "card": None, "marks": ["frozen"]},
        {
            "kind": "marked",
            "id": 2,
            "pile": "t1",
            "at": 2,
            "card": "3H:frozen",
            "marks": ["frozen"],
        },
    ]
    hidden = [{"id": 0, "card": None, "marks": ["frozen"]}, {"id": 1, "card": None}]
    assert game.view()["piles"]["t1"][:2] == hidden
    assert [event["id"] for event in told(game.play("wash"))] == [0, 2]
    assert game.position.to_dict()["t1"] == "<AH> <2C> 3H"


def test_no_label_tells_of_a_mark_that_nobody_sees():
    spec = WORDS.to_dict()
    spec["actions"]["wash"]["then"]["label"] = "Washed"
    rules = kabale.from_spec(spec)
    events = [game_at(rules, t1=f"<{card}> 3H").play("wash") for card in ("2C", "2C:glass")]
    assert events[0] == events[1]
    assert told(game_at(rules, t1="<2H:frozen> 3C").play("wash"))[-1]["label"] == "Washed"


@pytest.mark.parametrize("rules", [WORDS, GILT.with_cards(CARDS), rules_of("treasure-peaks")])
def test_a_front_end_follows_marks_by_events_alone(rules):
    game = kabale.Game(rules, 3)
    front_end = FrontEnd(game)
    for move in random_moves(game, 70):
        game.play(move)
        front_end.assert_shows(game)
    assert kabale.Game.loads(game.dumps()) == game
    while game.can_undo:
        game.undo()
        front_end.assert_shows(game)


def test_a_card_that_an_edit_uncovers_sets_off_its_steps():
    game = game_at(WORDS, t1="<AH:gold> 3H")
    with game.edit() as table:
        table.remove("t1")
    assert (game.position.to_dict()["t1"], game.position.counter("found")) == ("AH:gold", 1)


def test_a_host_deals_its_own_cards_with_no_compiling(monkeypatch):
    monkeypatch.setattr("kabale.spec.compiler.rule_set._compile", None)
    rules = GILT.with_cards(CARDS)
    dealt = [card.code for pile in rules.piles for card in rules.deal(5).pile(pile.name)]
    assert sorted(dealt) == sorted(CARDS)
    assert rules != GILT
    assert rules.with_cards(GILT.deck.pack()) is GILT
    assert rules.describe() == GILT.describe()


def test_a_hosts_cards_go_through_saves_pickles_and_verify():
    rules = GILT.with_cards(CARDS)
    game = kabale.Game(rules, 5)
    game.play("deal")
    assert kabale.Game.loads(game.dumps()) == pickle.loads(pickle.dumps(game)) == game
    assert kabale.verify(game.dumps(), rules, deal=5) == game
    with pytest.raises(SaveError, match="other cards"):
        kabale.verify(game.dumps(), GILT)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "from 1 to 1,024 cards"),
        (["AS"] * 1025, "from 1 to 1,024 cards"),
        (["AS", "<5H>"], "write 5H without brackets"),
        ("AS 2S", "expected a list of cards"),
        (["AS:golden"], "did you mean 'gold'"),
    ],
)
def test_a_faulty_list_of_cards_is_refused(cards, cause):
    with pytest.raises(kabale.PositionError, match=cause):
        GILT.with_cards(cards)


def game_with_bought_cards():
    game = kabale.Game(GILT.with_cards(CARDS[1:]), 5)
    with game.edit() as table:
        table.add("waste", "6♣")
        table.add("t1", "7h:GOLD:glass")
        table.add("stock", "<KD:curse>")
    return game


def test_a_host_adds_marked_and_repeated_cards_in_play():
    game = game_with_bought_cards()
    assert told(game.play("t1-waste"))[0]["changes"] == {"coins": 1}
    assert game.view()["piles"]["stock"][-1]["marks"] == ["curse"]
    assert kabale.Game.loads(game.dumps()) == game
    assert solve(game.position, states=2000).fallback is None
    assert game.hint() in game.position.legal_moves()
    game.restart()
    assert len(game.rules.deck) == len(CARDS) - 1


def test_a_stored_save_with_a_hosts_cards_opens():
    game = kabale.Game.load(ROOT / "tests" / "formats" / "save-3-host-cards.json")
    assert game.position.to_dict() == game_with_bought_cards().position.to_dict()


def test_javascript_has_the_same_cards_events_and_saves(tmp_path):
    game = game_with_bought_cards()
    events = [event.to_dict() for event in game.undo() + game.redo() + game.play("t1-waste")]
    script = """
        const whole = new Rules(file("gilt"));
        const rules = whole.withCards(given.cards);
        const game = new Game(rules, { deal: 5 });
        const fair = game.save();
        assert(verify(fair, rules, { deal: 5 }));
        assert.match(refused(() => verify(fair, whole)), /other cards/);
        assert.match(refused(() => game.hint()), /exported without '7H:gold /);
        assert.match(refused(() => whole.withCards(["AS:golden"])), /not a card/);
        assert.match(refused(() => whole.withCards(["AS", "<5H>"])), /5H without brackets/);
        const bought = [["waste", "6♣"], ["t1", "7h:GOLD:glass"], ["stock", "<KD:curse>"]];
        game.edit(bought.map(([pile, card]) => ({ do: "add", pile, card })));
        const events = [...game.undo(), ...game.redo(), ...game.play("t1-waste")];
        assert.deepEqual(Game.load(given.save, whole).view(), game.view());
        assert(new Game(whole, { deal: 5 }).hint());
        return [events, game.view(), game.rules.pack, game.save()];
    """
    given = {"cards": CARDS[1:], "save": game.dumps()}
    *seen, save = run_script(install(tmp_path, gilt=GILT), script, given)
    assert seen == [events, game.view(), [card.code for card in game.rules.deck.pack()]]
    assert json.loads(save) == json.loads(game.dumps())


def test_both_engines_of_the_protocol_deal_a_hosts_cards(tmp_path):
    with pair_in(install(tmp_path, gilt=GILT)) as pair:
        assert "moved" in play_alike(pair, GILT.with_cards(CARDS), 2, 15)


def test_fewer_kinds_of_card_make_the_same_game():
    tried = set()
    for seed in (seed for seed in range(80) if rules_with_words(seed).deck.marks):
        rules, chooser = rules_with_words(seed), random.Random(seed)
        live = live_cards(tables_of(rules)).bit_count()
        for most in live, live - 1:
            if fewer := renumbered(tables_of(rules), most):
                tried.add(most == live)
                pair = [each.deal(seed) for each in (rules, with_tables(rules, fewer.tables))]
                for _ in range(25):
                    first, second = ((p.legal_moves(), p.is_won(), p.score()) for p in pair)
                    assert first == second, seed
                    assert rules.position(pair[0].to_dict()) == pair[0], seed
                    if first[0]:
                        move = chooser.choice(first[0])
                        pair = [position.apply(move) for position in pair]
    assert tried == {True, False}


def test_the_core_takes_a_game_in_which_any_card_may_get_any_mark():
    spec = GILT.to_dict() | {"win": {"counter": {"coins": 2}}}
    spec["after_deal"] = [{"mark": mark, "in": "t1..t4"} for mark in ("gold", "glass", "curse")]
    rules = kabale.from_spec(spec)
    assert live_cards(tables_of(rules)).bit_count() == 416
    found = solve(rules.deal(1), states=20_000)
    assert (found.verdict, found.fallback) == ("winnable", None)
    assert playout(rules.deal(1)).fallback is None


def test_marks_that_the_deal_puts_in_different_piles_never_meet():
    places = {"gold": "t1", "glass": "t2", "curse": "t3"}
    steps = [{"mark": mark, "in": pile} for mark, pile in places.items()]
    mixing = [steps[0], {"gather": "t1", "to": "t2", "count": 1}, *steps[1:]]
    games = (kabale.from_spec(GILT.to_dict() | {"after_deal": each}) for each in (steps, mixing))
    assert [live_cards(tables_of(each)).bit_count() for each in games] == [4 * 52, 5 * 52]


def test_a_player_goes_by_the_marks_that_show_and_by_no_other():
    """Either card uncovers another, and the curse loses the game as it turns up."""
    spec = GILT.with_cards(["5C", "5D", "4H", "6S", "4S:curse", "6C:gold"]).to_dict()
    spec["piles"]["tableau"] |= {"face": "top"}
    spec |= {"lose": {"some": "tableau", "top": "curse"}, "win": {"top": "gold", "some": "tableau"}}
    rules = kabale.from_spec(spec)
    for safe, cursed in ("t1", "t2"), ("t2", "t1"):
        piles = {safe: "<6C:gold> 5C", cursed: "<4S:curse> 5D", "waste": "4H", "stock": "<6S>"}
        position = rules.position(piles)
        assert str(playout(position).moves[0]) == f"{safe}-waste"


def test_the_terminal_shows_marks_and_takes_a_card_by_its_plain_name(capsys):
    game = game_at(WORDS, t1="<2H:frozen> <2C:glass> AH:gold", t2="3C")
    show_table(game.position)
    drawn = capsys.readouterr().out.split()
    assert {"##F", "##", "A♥$"} <= set(drawn)
    assert "##G" not in drawn
    assert str(read_move(game, "ah 3c")) == "t1-t2"
