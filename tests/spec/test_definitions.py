"""A definition names a condition, steps, an action, an amount or a deck, in YAML alone."""

import json
import pickle

import jsonschema
import pytest
import yaml

import kabale
from kabale.conformance.mutation.mutants import mutations
from kabale.kernel.internal import tables_of
from kabale.spec.catalogue import catalogue
from kabale.spec.schema import json_schema
from kabale.web.help import Help

NO_PLUGIN = kabale.Registry(installed=["whitehead"])
HEAD = "format: 2\nname: Trial\nextends: whitehead\ncounters: {mixes: 0}\n"
DEFINE = """
define:
  short:
    says: no more than {most} cards lie on any of {piles:piles}
    note: A face-down card counts too.
    defaults: {most: 2}
    condition: {every: $piles, size: {max: $most}}
    translations:
      da: {says: "der højst ligger {most} kort på {piles:piles}", note: Skjulte kort tæller med.}
  mix-up:
    says: mix the waste into the stock, and add to {tally:amount}
    steps: [{gather: waste}, {shuffle: stock}, {add: {$tally: 1}}]
  remix:
    says: start the stock afresh
    action: {when: {test: {short: {piles: tableau}}}, then: {do: {mix-up: {tally: mixes}}}}
  dug:
    says: the depth dug
    amount: {hidden: [t7, $more], times: -3}
  small:
    says: a pack of {top} ranks
    defaults: {top: K}
    deck: {ranks: A..$top, suits: [C, D, H, {code: M, name: moons, colour: black}], packs: 3}
    translations:
      da: {says: "et spil med {top} værdier", words: {moons: måner}}
"""
USES = """
deck: {use: {small: {top: 9}}, packs: 1}
actions: {again: {use: remix}}
piles:
  stock: {draw_when: {test: {short: {piles: t1..t2, most: 1}}}}
score: {amount: {use: {dug: {more: [t5, t6]}}}}
"""
SPELT_OUT = """
deck: {ranks: A..9, suits: [C, D, H, {code: M, name: moons, colour: black}]}
actions:
  again:
    when: {every: tableau, size: {max: 2}}
    then: [{gather: waste}, {shuffle: stock}, {add: {mixes: 1}}]
piles:
  stock: {draw_when: {every: t1..t2, size: {max: 1}}}
score: {amount: {hidden: [t7, t5, t6], times: -3}}
"""


@pytest.fixture
def plugin(tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / "common.words.yaml").write_text(f"format: 2{DEFINE}", "utf-8")
    return tmp_path / "kit"


@pytest.fixture(params=["own", "inherited", "folder", "file"])
def rules(request, plugin):
    if request.param == "own":
        return kabale.loads(HEAD + DEFINE + USES)
    if request.param == "inherited":
        (plugin / "parent.yaml").write_text(HEAD + DEFINE, "utf-8")
        return kabale.loads(HEAD.replace("whitehead", "parent.yaml") + USES, base=plugin)
    place = plugin if request.param == "folder" else plugin / "common.words.yaml"
    return kabale.loads(HEAD + USES, registry=kabale.Registry([place]))


def text_of(rules, lang="en"):
    return " ".join(line for lines in rules.describe(lang=lang).values() for line in lines)


def fault(text, **options):
    with pytest.raises(kabale.SpecError) as caught:
        kabale.loads(HEAD + text, **options)
    return str(caught.value)


def test_the_game_is_the_one_that_is_spelt_out(rules):
    assert tables_of(rules) == tables_of(kabale.loads(HEAD + SPELT_OUT))


def test_the_rules_and_the_refusals_use_its_sentence(rules):
    english, danish = text_of(rules), text_of(rules, "da")
    assert "no more than 1 cards lie on any of columns 1 and 2" in english
    assert english.count("A face-down card counts too.") == 1
    assert "played with a pack of 9 ranks" in english
    for said in "højst ligger 1 kort på kolonne 1 og 2", "et spil med 9", "måner", "Skjulte kort":
        assert said in danish
    assert "højst ligger 1 kort" in kabale.Game(rules, 1).refusal("deal", lang="da")
    assert text_of(pickle.loads(pickle.dumps(rules)), "da") == danish


def test_the_generated_text_is_that_of_the_game_that_is_spelt_out(rules):
    spelt = kabale.loads(HEAD + SPELT_OUT).describe()
    for each in rules, pickle.loads(pickle.dumps(rules)):
        assert each.describe(generated=True) | {"Cards": spelt["Cards"]} == spelt
        assert "start the stock afresh" in text_of(each)


def test_a_list_of_games_looks_inside_the_definitions_that_they_use(plugin):
    (plugin / "more.words.yaml").write_text("""format: 2
define:
  led: {says: it is led, condition: {top: {follows: {order: up, wrap: $wrap, pile: waste}}}}
  idle: {says: take a base, steps: {base: t1}}
""")
    (plugin / "mixed.yaml").write_text(f"""{HEAD}
define:
  again: {{says: go on, steps: [{{do: {{mix-up: {{tally: mixes}}}}}}, {{do: again}}]}}
piles:
  stock: {{passes: 2, redeal: {{do: again}}}}
  tableau: {{when: {{test: {{led: {{wrap: true}}}}}}}}
""")
    listed = catalogue(kabale.Registry([plugin], installed=["whitehead"]))
    mixed, plain = (set(each.mechanisms) for each in listed)
    inside = {"neighbours", "redeal-shuffle", "wrap"}
    assert mixed - plain == {"counters", "redeal", "redeal-gather", *inside}


def test_a_save_needs_no_other_file_even_with_its_keys_sorted(rules):
    save = json.dumps(json.loads(kabale.Game(rules, 1).dumps()), sort_keys=True)
    opened = kabale.Game.loads(save, NO_PLUGIN).rules
    assert tables_of(opened) == tables_of(rules)
    assert sorted(text_of(opened, "da").split()) == sorted(text_of(rules, "da").split())
    assert opened.to_dict() == rules.to_dict()


def test_a_plugin_s_word_in_a_parameter_is_kept_for_every_use(plugin):
    use = "{test: {unless: {it: {test: {short: {piles: t1}}}}}}"
    text = (
        f"define:\n  unless: {{says: it is time, condition: {{not: $it}}}}\nwin: {use}\nlose: {use}"
    )
    rules = kabale.loads(HEAD + text, registry=kabale.Registry([plugin]))
    assert tables_of(kabale.from_spec(rules.to_dict(), registry=NO_PLUGIN)) == tables_of(rules)


def test_the_order_within_a_parameter_is_kept():
    text = """
define:
  sum: {says: the sum, amount: {value: t1, worth: $worth}}
score:
  amount: [{use: {sum: {worth: {red: 1, any: 5}}}}, {use: {sum: {worth: {any: 5, red: 1}}}}]
"""
    spelt = "score: {amount: [{value: t1, worth: {red: 1, any: 5}}, {value: t1, worth: {any: 5}}]}"
    stored = json.loads(json.dumps(kabale.loads(HEAD + text).to_dict(), sort_keys=True))
    assert tables_of(kabale.from_spec(stored)) == tables_of(kabale.loads(HEAD + spelt))


def test_a_game_that_extends_may_define_a_word_anew(tmp_path):
    (tmp_path / "parent.yaml").write_text(HEAD + DEFINE + USES, "utf-8")
    child = "format: 2\nname: Barn\nlanguage: da\nextends: parent.yaml\n"
    rules = kabale.loads(
        child + "define: {dug: {says: syv, amount: [7, {size: $more, times: 0}]}}", base=tmp_path
    )
    assert rules.deal(1).score() == 7
    assert "der højst ligger" in text_of(rules, "da")
    assert "start the stock afresh" in text_of(rules, "da")


def test_a_spec_s_names_do_not_reach_into_a_plugin_s_words(plugin):
    text = "define: {short: {says: never, condition: {any: []}}}\nactions: {again: {use: remix}}"
    registry = kabale.Registry([plugin])
    plain = kabale.loads(HEAD + "actions: {again: {use: remix}}", registry=registry)
    assert tables_of(kabale.loads(HEAD + text, registry=registry)) == tables_of(plain)


def test_a_deck_in_one_line_replaces_the_inherited_deck(plugin):
    (plugin / "tiny.yaml").write_text(HEAD + "deck: {without: K}", "utf-8")
    (plugin / "moons.yaml").write_text("format: 2\nname: Moons\nextends: tiny\ndeck: small")
    registry = kabale.Registry([plugin], installed=["whitehead"])
    assert len(kabale.load("moons", registry=registry).deck) == 3 * 52
    (plugin / "tiny.yaml").write_text("format: 2\nname: Tiny\npiles: {foundations: {}, stock: {}}")
    listed = catalogue(kabale.Registry([plugin], installed=False))
    assert [(each.slug, each.packs) for each in listed] == [("moons", 3), ("tiny", 1)]


def test_a_deck_in_one_line_is_saved_whole(plugin):
    (plugin / "more.words.yaml").write_text("format: 2\ndefine: {same: {deck: small}}")
    for name in "small", "same":
        rules = kabale.loads(f"{HEAD}deck: {name}", registry=kabale.Registry([plugin]))
        assert rules.to_dict()["deck"] == {"use": f"kit:{name}"}
        assert kabale.Game.loads(kabale.Game(rules, 1).dumps(), NO_PLUGIN).rules.deck == rules.deck


def test_a_package_with_no_hooks_is_a_plugin_of_its_files(plugin):
    (plugin / "__init__.py").write_text("")
    assert len(kabale.loads(HEAD + "deck: small", registry=kabale.Registry([plugin])).deck) == 156


def test_a_broken_file_of_definitions_spoils_only_its_own_words(plugin):
    (plugin / "bad.words.yaml").write_text("format: 2\ndefine:\n  odd: {deck: {}, amount: 1}")
    registry = kabale.Registry([plugin])
    assert kabale.loads(HEAD + "deck: small", registry=registry)
    assert "bad.words.yaml:3:8: odd: a definition has just one" in fault(
        "deck: odd", registry=registry
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("win: {test: short}", "'short' needs a value for 'piles', as in {short: {piles: ...}}"),
        ("win: {test: {short: {pile: t1}}}", "no parameter 'pile'; did you mean 'piles'?"),
        ("win: {test: {short: {piles: t1, most: lots}}}", ":29:39: there is no counter or amount"),
        ("win: {test: {short: {piles: t99}}}", ":29:29: "),
        ("win: {test: shrot}", "did you mean 'short'?"),
        ("win: {test: dug}", "'dug' is no condition; this amount is used with use: in an amount"),
        ("deck: {use: {small: {top: [1]}}}", "'A..$top' needs a word or a number, not a list"),
        ("deck: smal", "unknown deck 'smal'; did you mean 'small'?"),
        ("  a: {condition: {empty: t1}}", "the key 'says' is missing"),
        ("  a: {says: x, condition: {emty: t1}}", "unknown key 'emty'"),
        ("  a: {says: x, condition: {}}", "this condition is empty"),
        ("  a: {says: '{n}', amount: 1}", "'a' has no parameter 'n'"),
        ("  a: {says: x, amount: 1, defaults: {n: 1}}", "'a' has no parameter 'n'"),
        ("  a: {says: '{n:pile}', amount: $n}", "did you mean 'piles'?"),
        ("  a: {says: '{n}', amount: $n, defaults: {n: {size: t1}}}", "or {n:amount}"),
        ("  a: {says: '{n:piles}', amount: $n}\nscore: {amount: {use: {a: {n: mixes}}}}", "mixes"),
        ("  'a:b': {says: x, amount: 1}", "cannot name a definition"),
        ("  a: {says: x, condition: {test: a}}\nwin: {test: a}", "limit of 8 definitions"),
        ("  a: {deck: a}\ndeck: a", "limit of 8 definitions"),
    ],
)
def test_a_fault_is_named_and_placed(text, cause):
    assert cause in fault(DEFINE + text)


@pytest.mark.parametrize("twice", ["[$x, $x, $x]", "{of: $x, times: $x, minus: $x}", "$x$x$x"])
def test_parameters_that_multiply_are_refused(twice):
    grown = twice
    for _ in range(2):
        grown = grown.replace("$x", twice) if twice[0] != "[" else f"[{grown[1:-1]}{', $x' * 20}]"
    lines = [
        f"  w{n}: {{says: x, amount: {{use: {{w{n + 1}: {{x: {grown}}}}}}}}}" for n in range(6)
    ]
    text = "\n".join(["define:", *lines, "  w6: {says: x, amount: $x}"])
    assert "past the limit" in fault(text + "\nscore: {amount: {use: {w0: {x: mixes}}}}")


def test_the_schema_takes_definitions_and_offers_a_plugin_s(plugin):
    schema = json_schema(registry=kabale.Registry([plugin]))
    for text in DEFINE + USES, "deck: small", "deck: mine\nwin: {test: {mine: {n: 1}}}":
        jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(HEAD + text))

    def offered(before):
        return [each["label"] for each in Help(schema).at(HEAD + before, "")["choices"]]

    assert "small" in offered("deck: ")
    assert offered("win: {test: {short: {") == ["piles", "most"]
    own = "define:\n  mine: {says: x, condition: {empty: t1}}\n  sum: {says: x, amount: 1}\n"
    assert {"mine", "sum"} & set(offered(own + "win:\n  test: ")) == {"mine"}
    assert "every" in offered("define:\n  mine:\n    condition:\n      ")


def test_mutations_reach_into_definitions_and_their_values():
    texts = [each.text for each in mutations(kabale.loads(HEAD + DEFINE + USES))]
    assert "define.mix_up.steps[1].gather: tableau in place of waste" in texts
    assert "define.short.defaults.most: 3 in place of 2" in texts
    assert "stock.draw_when.test.short.most: 2 in place of 1" in texts
    assert "stock.draw_when.test.short.piles: t1..t3 in place of t1..t2" in texts
    assert not [text for text in texts if "says" in text.partition(":")[0]]


@pytest.mark.parametrize("blank", ["{piles}", "{piles:piles}"])
def test_a_parameter_may_be_an_empty_list(blank):
    define = f"define: {{w: {{says: 'all is gone {blank}', condition: {{empty: $piles}}}}}}"
    rules = kabale.loads(f"{HEAD}{define}\nwin: {{empty: tableau, test: {{w: {{piles: []}}}}}}")
    assert "all is gone" in rules.describe()["Goal"][0]
