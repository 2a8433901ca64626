"""What the kit reports of engines with planted faults. They run in this process."""

import shlex
import sys
from pathlib import Path
from textwrap import dedent
from xml.etree import ElementTree

import pytest

import kabale
from conformance_support import run, variation, write
from engine_support import adapter_of, bare_adapter_of, sorting_like_piles, variant
from kabale.conformance import CheckFailed, check, checks, suite
from kabale.conformance.engines.adapter import Session
from kabale.conformance.engines.examination import examine
from kabale.conformance.engines.known import read_known
from kabale.conformance.subjects import subject_of
from kabale.kernel.internal import tables_of
from support import CLASSICS, ROOT, rules_of

KLONDIKE, GOLF = rules_of("klondike"), rules_of("golf")
NO_TAKING_BACK = "piles: {foundations: {take_back: false}}"


def report_of(target, engine, **options):
    return checks(target, engine=engine, **{"deals": 2} | options)[-1]._report()


def findings(target, engine, **options):
    return {each.name: each.text for each in report_of(target, engine, **options).failures}


def gaps(target, engine):
    report = report_of(target, engine, deals=1)
    assert report, str(report)
    return {each.name for each in report.untested}


def dealer(change, rules=KLONDIKE):
    """A dealer with numbers of its own, which changes each table."""

    def deal(seed):
        table = rules.deal(seed + 1000).to_dict()
        return kabale.Game(rules, position=rules.position(table | change(table), partial=True))

    return {"deal": deal, "same_deals": False}


def no_seventh_column(table):
    cards = [f"<{card.strip('<>')}>" for card in table["t7"].split()]
    return {"t7": "", "stock": " ".join([*cards, table["stock"]])}


def no_queen_on_king(game):
    def is_barred(move):
        lead, top = (game.position.pile(name) for name in move[:2])
        return top and move.target[0] == "t" and lead[-move.size].code[0] == "Q"

    return [move for move in game.position.legal_moves() if move.is_deal or not is_barred(move)]


@pytest.mark.slow
def test_five_unrelated_faults_are_five_findings():
    rules = variant("klondike", NO_TAKING_BACK)
    engine = adapter_of(
        rules,
        **dealer(no_seventh_column, rules),
        undo=lambda game: (game.undo(), game.undo()),
        legal=no_queen_on_king,
        won=lambda game: not game.position.pile("stock") and not game.position.pile("waste"),
    )
    report = report_of("klondike", engine, deals=12)
    names = ["foundations.take_back: false", "tableau.build", "the deal", "win", "undo"]
    assert [each.name for each in report.outcomes] == names
    cases = ElementTree.fromstring(report.to_junit()).findall(".//testcase[failure]")
    assert [case.get("name") for case in cases] == names


@pytest.mark.slow
def test_a_house_rule_is_named_and_hides_no_fault():
    engine = adapter_of(variant("klondike", NO_TAKING_BACK), legal=no_queen_on_king)
    found = findings("klondike", engine)
    assert list(found) == ["foundations.take_back: false", "tableau.build"]
    assert "house rule" not in found["tableau.build"]
    case = found["tableau.build"].partition("given: ")[2].splitlines()[0]
    assert sorted(word[0] for word in case.split()[1::2]) == ["K", "Q"]


@pytest.mark.parametrize(
    ("game", "change", "name"),
    [
        ("golf", "piles: {stock: {draw: 3}}", "stock.draw: 3"),
        ("canfield", "piles: {foundations: {take_back: true}}", "foundations.take_back: true"),
        pytest.param(
            "freecell", "piles: {cells: {count: 3}}", "cells.count: 3", marks=pytest.mark.slow
        ),
        pytest.param(
            "freecell",
            "piles: {tableau: {build: {order: down, colour: same},"
            " unit: {order: down, colour: same, limit: supermove}}}",
            "tableau.build.colour and tableau.unit.colour: same",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_variant_that_is_offered_is_the_engines_game(game, change, name):
    rules = variant(game, change)
    found = findings(game, bare_adapter_of(rules))
    assert list(found) == [name]
    offered = dedent(found[name].partition("the variant with it:\n")[2])
    assert f"extends: {game}" in offered
    assert tables_of(kabale.loads(offered)) == tables_of(rules)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        pytest.param(no_seventh_column, "t7 is dealt 0 in the engine", marks=pytest.mark.slow),
        pytest.param(
            lambda table: {"stock": table["stock"][5:]}, "the deal has lost", marks=pytest.mark.slow
        ),
        (lambda table: {"t2": table["t2"].replace("<", "").replace(">", "")}, "t2 is dealt 2 up"),
    ],
)
def test_an_engines_own_dealer_is_tested(change, cause):
    found = findings(KLONDIKE, adapter_of(KLONDIKE, **dealer(change)), deals=1)
    assert list(found) == ["the deal"]
    assert cause in found["the deal"]


@pytest.mark.slow
def test_a_dealer_must_sink_the_kings_where_the_rules_do():
    rules = rules_of("bakers-dozen")
    assert not findings(rules, adapter_of(rules, **dealer(lambda _: {}, rules)), deals=1)
    reverse = dealer(lambda table: {k: v.split()[::-1] for k, v in table.items()}, rules)
    (text,) = findings(rules, adapter_of(rules, **reverse), deals=1).values()
    assert "which the rules never do" in text


def leaking_ids(game):
    view = game.view()
    for name, cards in view["piles"].items():
        for shown, card in zip(cards, game.position.pile(name), strict=True):
            shown["id"] = game.rules.deck.cards.index(game.rules.deck.card(card.code))
    return view


def showing_all(game):
    piles = {pile.name: game.position.pile(pile.name) for pile in game.rules.piles}
    return {
        "piles": {name: [{"card": card.code} for card in cards] for name, cards in piles.items()}
    }


@pytest.mark.parametrize(
    ("changes", "name", "cause"),
    [
        ({"undo": lambda game: None}, "undo", "after undoing"),
        ({"undo": lambda game: 1 / 0}, "undo", "crashed: ZeroDivisionError"),
        ({"redo": lambda game: None}, "redo", "after undoing and redoing"),
        ({"restart": kabale.Game.undo}, "restart", "and a restart"),
        ({"load": lambda save: kabale.Game(GOLF, 1)}, "save", "another game and loading"),
        ({"view": leaking_ids}, "view", "gives hidden cards away"),
        ({"view": showing_all}, "view", "which lies face down in stock"),
        ({"view": lambda game: {"number": game.deal}}, "view", "the deal's number"),
        ({"deal": lambda seed: kabale.Game(GOLF, seed + 1)}, "deal numbers", "deal 1: "),
        ({"deal": lambda seed: 1 / 0, "same_deals": False}, "new", "ZeroDivisionError"),
    ],
)
def test_each_thing_that_an_engine_offers_is_tested(changes, name, cause):
    found = findings(GOLF, adapter_of(GOLF, **changes), deals=1)
    assert list(found) == [name]
    assert cause in found[name]


@pytest.mark.slow
def test_a_move_that_goes_to_another_pile_is_one_finding():
    def play(game, move):
        akin = [each for each in game.position.legal_moves() if each[::2] == move[::2]]
        game.play(akin[0] if akin and move.target == "t1" else move)

    assert list(findings(KLONDIKE, adapter_of(KLONDIKE, play=play))) == ["another move is played"]


@pytest.mark.slow
def test_an_engine_with_no_list_is_probed_by_trial():
    assert "the list of moves" in gaps(GOLF, bare_adapter_of(GOLF, legal=None))
    engine = bare_adapter_of(variant("klondike", "piles: {tableau: {empty: any}}"), legal=None)
    assert list(findings("klondike", engine, deals=1)) == ["tableau.empty: any"]


def test_the_summary_says_what_was_not_tested():
    report = check("golf", engine=bare_adapter_of(GOLF, deal=None, won=None), deals=1)
    assert str(report).endswith(
        "checks passed; not tested: the dealer, the win, undo, redo, restart, save and view"
    )
    assert report.to_dict()["untested"][0]["name"] == "the dealer"
    assert gaps("golf", adapter_of(GOLF)) == set()


@pytest.mark.slow
def test_a_limit_on_passes_is_named_though_the_engine_shows_no_counter():
    def position(game):
        return {key: value for key, value in game[0].to_dict().items() if key != "pass"}

    engine = bare_adapter_of(variant("klondike", "piles: {stock: {passes: 3}}"), position=position)
    found = findings("klondike", engine, deals=6)
    assert list(found) == ["stock.passes: 3"]
    assert "play: [deal, deal, deal, deal, deal]\n" in found["stock.passes: 3"]


def test_an_engine_may_refuse_a_save_that_lacks_cards():
    def load(save):
        game = kabale.Game.loads(save)
        GOLF.position(game.position.to_dict())
        return game

    assert "save" not in gaps("golf", adapter_of(GOLF, load=load))


def test_a_dealer_that_never_shuffles_is_not_passed_in_silence():
    engine = adapter_of(GOLF, deal=lambda seed: kabale.Game(GOLF, 1), same_deals=False)
    assert "shuffling" in gaps(GOLF, engine)


@pytest.mark.slow
def test_an_adapter_that_cannot_start_has_no_house_rule():
    engine = bare_adapter_of(rules_of("freecell"), start=lambda table: table["c1"], deal=None)
    found = findings("freecell", engine, deals=1)
    assert list(found) == ["new"]
    assert "KeyError: 'c1'" in found["new"]
    assert "  r1: " in found["new"]


def test_an_engine_may_need_the_whole_deck():
    engine = bare_adapter_of(GOLF, start=lambda table: [GOLF.position(table)])
    assert "positions that lack cards" in gaps("golf", engine)


def test_an_engine_that_omits_the_seed_may_shuffle_in_its_own_way():
    rules = rules_of("la-belle-lucie")

    def reseeded(position):
        return rules.position(position.to_dict() | {"seed": 77}, partial=True)

    def position(game):
        return {key: value for key, value in game[0].to_dict().items() if key != "seed"}

    assert "the counter seed" in gaps(rules, bare_adapter_of(rules, reseeded, position=position))


@pytest.mark.slow
def test_an_engine_may_keep_a_foundation_for_each_suit():
    def is_at_home(position, move):
        is_home = move.target.startswith("f")
        return (
            not is_home
            or move.target == f"f{'SHDC'.index(position.pile(move.source)[-1].code[1]) + 1}"
        )

    def legal(game):
        return [move for move in game[0].legal_moves() if is_at_home(game[0], move)]

    def play(game, move):
        if move not in legal(game):
            return False
        game[0] = game[0].apply(move)

    for listed in legal, None:
        assert not findings("klondike", bare_adapter_of(KLONDIKE, play=play, legal=listed), deals=1)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in ("freecell", "canfield") else pytest.mark.slow)
        for name in CLASSICS
    ],
)
def test_a_correct_engine_has_no_finding_however_it_orders_like_piles(name):
    session = Session(bare_adapter_of(rules_of(name), sorting_like_piles))
    assert examine(subject_of(name), lambda: session, 1).findings == []


def test_known_findings_are_accepted_until_they_no_longer_occur():
    engine = adapter_of(GOLF, redo=lambda game: None, view=showing_all)
    write(
        "known.txt", "# judged\nredo  # planned\n[klondike]\nundo\n[Golf]\n  FAIL  engine: view\n"
    )
    report = report_of("golf", engine, known="known.txt", deals=1)
    assert report
    assert "  known engine: redo\n        planned\n" in str(report)
    assert len(ElementTree.fromstring(report.to_junit()).findall(".//skipped")) == 2
    with pytest.raises(CheckFailed, match=r"known\.txt:2: 'redo' is known, but no longer occurs"):
        checks("golf", engine=adapter_of(GOLF, view=showing_all), known="known.txt", deals=1)[-1]()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_of_known_files_is_read_however_it_was_saved(encoding):
    text = (ROOT / "tests" / "formats" / "known-1.txt").read_text("utf-8")
    Path("known.txt").write_text(text, encoding, newline="\r\n")
    known = read_known("known.txt", subject_of("klondike"))
    assert {name: each.reason for name, each in known.items()} == {
        "undo": "only one move deep",
        "foundations.take_back: false": "",
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--known", "known.txt"], "no engine is given"),
        (["--known", "missing.txt", "--engine", "python"], "missing.txt"),
        (["--known", "known.txt", "--engine", "python"], "known.txt:1:1: a heading names"),
    ],
)
def test_a_known_file_that_cannot_be_used_is_bad_input(arguments, cause):
    write("known.txt", "[golf\n")
    arguments = [shlex.quote(sys.executable) if each == "python" else each for each in arguments]
    result = run("check", "golf", *arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_kit_says_how_far_it_has_come_and_what_the_engine_had_no_part_in():
    notes = []
    report = suite.report_of(subject_of("golf"), notes.append, engine=adapter_of(GOLF), deals=1)
    assert {"game 1 of 1", "arranged position 6 of 6", "looking for house rules"} <= set(notes)
    own = sum(each.kind != "engine" for each in report.outcomes)
    assert str(report).splitlines()[1] == f"  ok    the spec itself, in {own} checks"


@pytest.mark.parametrize("heading", ["my-game.yaml", "./my-game.yaml", "my-game", "Test", "other"])
def test_a_heading_of_the_known_file_holds_however_the_spec_is_named(heading):
    spec = Path(variation("golf", name="my-game.yaml")).absolute()  # as pytest gives it
    known = read_known(write("known.txt", f"[{heading}]\nundo"), subject_of(spec))
    assert list(known) == ["undo"] * (heading != "other")


def test_an_adapter_is_given_a_pile_whose_name_ends_like_a_size():
    rules = variant("freecell", "piles: {cells: {prefix: box}}")
    moves = []
    session = Session(bare_adapter_of(rules, play=lambda game, move: moves.append(move)))
    session.ask("new", position=rules.deal(1).to_dict())
    for move in "t1-box2", "t1-box2x3", "t1-t2x2":
        session.ask("play", move=move)
    assert moves == [("t1", "box2", 1), ("t1", "box2", 3), ("t1", "t2", 2)]
