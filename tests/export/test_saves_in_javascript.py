"""Saves and their rules, as stores, later exports and careless hosts treat them."""

import json

import pytest

import kabale
from conformance_support import run
from export_support import install, pair_in, run_script
from json_stores import stored
from support import ROOT, rules_of

FORMATS = ROOT / "tests" / "formats"


def klondike(**changes):
    return kabale.from_spec(rules_of("klondike").to_dict() | changes)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    games = {name: rules_of(name) for name in ("klondike", "napoleon", "freecell", "canfield")}
    games["mended"] = klondike(name="Klondyke", description="Mended.", wording={"win": "Win."})
    games["small"] = klondike(deck={"without": ["KS", "5H"]})
    games["golf"] = rules_of("golf")
    return install(tmp_path_factory.mktemp("saves"), **games)


@pytest.mark.parametrize("name", ["klondike", "napoleon"])
def test_a_save_and_its_compiled_file_survive_any_store(folder, name):
    game = kabale.Game(rules_of(name), 2**60 + 1)
    game.play(game.position.legal_moves()[0])
    with game.edit() as table:
        table.shuffle("t1")
    game.meta = {"id": 2**60 + 1, "x": [{"__proto__": -(10**30)}, "7", 1e23, 2.0**60, 0.1]}
    compiled = json.loads((folder / "games" / f"{name}.json").read_bytes())
    script = """
        return given.flatMap(([rules, text]) => [text, JSON.parse(text)].map((save) => {
          const game = Game.load(save, new Rules(rules));
          assert.deepEqual([game.meta.id, game.meta.x[2]], [2n ** 60n + 1n, 1e23]);
          return JSON.stringify(JSON.parse(game.save()));
        }));
    """
    cases = list(zip(stored(compiled), stored(json.loads(game.dumps())), strict=True))
    assert [kabale.Game.loads(text) for text in run_script(folder, script, cases)] == [game] * 6


def test_an_older_save_keeps_its_big_numbers_and_opens_when_sorted(folder):
    data = json.loads(kabale.Game(rules_of("klondike"), 2**60 + 1).dumps())
    data["spec"] = json.loads((FORMATS / "save-1.json").read_bytes())["spec"]
    data |= {"format": 2, "deal": 2**60 + 1, "meta": {"ids": [1234567890123456800, 2**60 + 1]}}
    del data["digest"]
    script = "return Game.load(given, new Rules(file('mended'))).save();"
    game = kabale.Game.loads(run_script(folder, script, json.dumps(data, sort_keys=True)))
    assert (game.deal, game.meta) == (data["deal"], data["meta"])


def test_the_protocol_keeps_big_numbers(folder):
    with pair_in(folder) as pair:
        pair.ask("new", ruleset="klondike", deal=str(2**60 + 1))
        assert pair.ask("meta", meta={"id": 2**60 + 1}, id=2**61 + 1)["meta"] == {"id": 2**60 + 1}
        assert pair.ask("position")["deal_text"] == str(2**60 + 1)
        assert pair.ask("new", deal="one")["error"]["code"] == "bad-request"
        assert pair.ask("rules")["headings"] == list(rules_of("klondike").describe())


def test_a_save_opens_with_any_rules_of_equal_tables(folder):
    script = """
        const open = (slug) => new Rules(file(slug));
        const [first, mended, small] = ["klondike", "mended", "small"].map(open);
        const save = new Game(first, { deal: 1 }).save();
        const names = [mended, [mended, first]].map((rules) => Game.load(save, rules).rules.name);
        return [names, refused(() => Game.load(save, small))];
    """
    names, refusal = run_script(folder, script)
    assert names == ["Klondyke", "Klondike"]
    assert "needs other rules" in refusal


def test_a_save_with_no_digest_opens_when_its_game_has_been_translated(tmp_path):
    save = json.loads(kabale.Game(klondike(), 1).dumps())
    del save["digest"]
    later = klondike(translations={"da": {"name": "Syver"}, "nb": {"name": "Sjuer"}})
    script = "return Game.load(given, new Rules(file('later'))).rules.name;"
    assert run_script(install(tmp_path, later=later), script, save) == "Klondike"


def test_a_start_that_is_not_the_deal_is_refused(folder):
    data = json.loads(kabale.Game(rules_of("freecell"), 1).dumps()) | {"deal": 11982}
    script = "return refused(() => Game.load(given, new Rules(file('freecell'))));"
    assert "its start is not deal 11982" in run_script(folder, script, data)


def test_a_save_from_a_file_of_the_last_release_survives_a_store(tmp_path):
    script = "return new Game(new Rules(given), { deal: 1 }).save();"
    save = run_script(install(tmp_path), script, (FORMATS / "compiled-1.json").read_text("utf-8"))
    for text in stored(json.loads(save)):
        assert kabale.Game.loads(text) == kabale.Game.loads(save)


@pytest.mark.parametrize("target", ["", "games/mine.json"])
def test_an_export_keeps_what_earlier_saves_need(tmp_path, target):
    site, spec = tmp_path / "site", tmp_path / "mine.yaml"

    def export(text, to):
        spec.write_text(f"format: 1\nname: Mine\nextends: klondike\n{text}")
        assert run("export", str(spec), "--to", str(site / to)).exit_code == 0
        return list(site.glob("games/earlier/*"))

    export("description: Teh game", "")
    game = kabale.Game(kabale.load(spec), 1)
    game.play("deal")
    assert export("description: The game", target) == []
    assert len(export("piles: {stock: {draw: 3}}", target)) == 1
    script = """
        try {
          Game.load(given, new Rules(file("mine")));
        } catch ({ needs }) {
          return Game.load(given, new Rules(readFileSync(`games/${needs}`, "utf8"))).view();
        }
    """
    assert run_script(site, script, game.dumps()) == game.view()
    with pair_in(site) as pair:
        pair.ask("load", save=game.dumps())
        assert pair.ask("view")["view"] == game.view()


def test_an_export_keeps_a_file_of_the_last_release_under_the_name_that_its_saves_ask_for(tmp_path):
    old = (FORMATS / "compiled-1.json").read_text("utf-8")
    path = install(tmp_path) / "games" / "mine.json"
    path.write_text(old, "utf-8")
    assert run("export", "golf", "--to", str(path)).exit_code == 0
    script = """
        const save = new Game(new Rules(given), { deal: 1 }).save();
        try { Game.load(save, new Rules(file("mine"))); } catch ({ needs }) { return needs; }
    """
    assert (path.parent / run_script(tmp_path, script, old)).read_text("utf-8") == old


def test_cards_moves_and_positions_are_read_as_python_reads_them(folder):
    with pair_in(folder) as pair:
        for card in "10h", "<10H>", "t♥", "10♡", "Q♠\ufe0f", "th", "1h", "10":
            pair.ask("new", ruleset="canfield", position={" T1": card, "Base": 10}, partial=True)
            pair.ask("position")
            pair.ask("edit", changes=[{"do": "add", "pile": "t2", "card": card.replace("h", "s")}])
        for move in "T3-T1", " t3 - t1 ", "t3-t1 x 1", "t3-t1×1", "DEAL":
            pair.ask("new", ruleset="klondike", deal=1)
            assert pair.ask("play", move=move)["ok"]


def test_text_is_no_flag_and_no_size(folder):
    script = """
        const rules = new Rules(file("klondike"));
        const game = new Game(rules, { deal: 1 });
        return [
          () => game.edit([{ do: "turn", pile: "stock", face_up: "false" }]),
          () => new Game(rules, { autoplay: "false" }),
          () => rules.position({}, { partial: "false" }),
          () => game.drops("t3", "1"),
        ].map(refused);
    """
    assert all(run_script(folder, script))


def test_a_refused_edit_names_no_unseen_card(folder):
    script = """
        const [rules, ...others] = ["klondike", "small", "golf"].map((n) => new Rules(file(n)));
        const game = new Game(rules, { position: rules.position(given, { partial: true }) });
        return others.map((rules) => refused(() => game.edit([], { rules })));
    """
    messages = run_script(folder, script, {"f4": "<KS> 2C"})
    assert all(message and "KS" not in message for message in messages)


def test_a_save_does_not_open_on_a_file_that_has_a_hosts_cards(tmp_path):
    cards = [card.code for card in reversed(rules_of("klondike").deck.pack())]
    folder = install(tmp_path, hosts=klondike(host_cards=cards))
    script = 'return refused(() => Game.load(given, new Rules(file("hosts"))));'
    save = kabale.Game(rules_of("klondike"), 1).dumps()
    assert "the save needs other rules" in run_script(folder, script, save)
