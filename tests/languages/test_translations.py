"""Grammar in Danish and Norwegian, and a spec's own texts in several languages."""

import pickle

import pytest

import kabale
from kabale.kernel.internal import tables_of, voice_of
from support import given, refusal, rules_of

LADDERS = """
extends: klondike
description: Climb.
piles: {tableau: {label: ladder}}
wording: {win: Get them home.}
"""
IN_DANISH = """
translations:
  da:
    name: Stiger
    wording: {win: Få dem hjem.}
    words: {ladder: {one: trin, gender: n, the: trinnet, many: trin, the_many: trinnene}}
"""


def game(text, **options):
    return kabale.loads(f"format: 2\nname: X\n{text}", **options)


def text_of(rules, lang):
    return " ".join(line for lines in rules.describe(lang=lang).values() for line in lines)


@pytest.mark.parametrize(
    ("keys", "danish", "norwegian"),
    [
        (
            "empty: {rank: [A, K], colour: red}",
            "et rødt es eller en rød konge",
            "et rødt ess eller",
        ),
        ("empty: QS", "kun imod spar dame", "bare imot spar dame"),
        ("empty: black", "et sort kort", "et svart kort"),
        (
            "capacity: 1",
            "Hvert spillefelt kan kun rumme ét kort",
            "Hvert spillefelt har bare plass",
        ),
        ("when: {filled: others}", "hver af de andre kolonner", "hver av de andre kolonnene"),
        ("capacity: 1, when: {empty: t1}", "spillefelt 1 er tomt", "spillefelt 1 er tomt"),
        (
            "when: {not: {some: t1, top: K}}",
            "når kolonne 1 ikke har en konge",
            "1 ikke har en konge",
        ),
    ],
)
def test_gender_number_and_word_order(keys, danish, norwegian):
    build = "" if "capacity" in keys else "build: {order: down},"
    rules = game(
        f"piles: {{tableau: {{count: 3, {build} {keys}}}, foundations: {{}}, stock: {{}}}}"
    )
    assert danish in text_of(rules, "da")
    assert norwegian in text_of(rules, "nb")


def test_then_follows_the_verb_of_an_order():
    rules = game("extends: golf\nafter_move: [{shuffle: t1}, {repeat: {shuffle: t2}, times: 2}]")
    text = text_of(rules, "da")
    assert "Bland kolonne 1. Gør derefter følgende to gange: bland kolonne 2." in text


def test_letters_and_names_belong_to_the_language():
    rules = rules_of("klondike")
    cards = rules.deck.parse("AS TH JD QC KS")
    assert [voice_of(rules, "da").label(card) for card in cards] == "E♠ 10♥ B♦ D♣ K♠".split()
    assert [voice_of(rules, "nb").letter(card) for card in cards] == "E 10 Kn D K".split()
    assert voice_of(rules, "da").card(cards[3]) == "klør dame"


def test_a_name_does_not_change_a_face_and_a_decks_own_letters_stay():
    renamed = game(
        "extends: golf\ndeck: {ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, {code: T, name: tier}, J, Q, K]}"
    )
    assert (
        renamed.deck.card("10H").label == voice_of(renamed).label(renamed.deck.card("TH")) == "10♥"
    )
    own = game(
        "extends: golf\ndeck: {ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, J, {code: D, name: duke}, Q]}"
    )
    assert [voice_of(own, "da").letter(card) for card in own.deck.parse("DH QH")] == ["D", "Q"]


def test_a_refusal_is_worded_when_it_is_read():
    error = refusal(given(rules_of("klondike"), t1="QS", t2="JS"), "t2-t1")
    assert error.reason == "J♠ cannot go on Q♠: they are the same colour"
    assert error.reason_in("da") == "B♠ kan ikke lægges på D♠: de har samme farve"
    assert pickle.loads(pickle.dumps(error)).reason == error.reason


def test_a_spec_translates_its_own_texts_and_plays_the_same():
    rules = game(LADDERS + IN_DANISH)
    assert voice_of(rules, "da").name == "Stiger"
    assert "Få dem hjem." in text_of(rules, "da")
    assert "Et tomt trin tager kun imod en konge" in text_of(rules, "da")
    assert tables_of(rules) == tables_of(game(LADDERS))
    for again in pickle.loads(pickle.dumps(rules)), kabale.from_spec(rules.to_dict()):
        assert again.describe(lang="da") == rules.describe(lang="da")
        assert refusal(given(again, t1="QS"), "t1-t2").reason_in("da").endswith("konge, ikke D♠")


def test_what_is_missing_falls_back_in_whole_sentences_and_is_listed():
    rules = game(LADDERS)
    paragraphs = [line for lines in rules.describe(lang="nb").values() for line in lines]
    assert "An empty ladder takes only a king, or a run that starts with a king." in paragraphs
    assert "En tom grunnbunke tar bare imot et ess." in paragraphs
    assert paragraphs[0] == "Du vinner når hvert eneste kort ligger på en grunnbunke."
    assert refusal(given(rules), "t1-t2").reason_in("nb") == "ladder 1 is empty"
    assert voice_of(rules, "nb").gaps() == [
        "translations.nb.description is missing",
        "translations.nb.wording lacks 'win'",
        "translations.nb.words lacks 'ladder'",
    ]


def test_a_spec_may_be_written_in_danish():
    rules = game(
        "language: da\nextends: klondike\npiles: {tableau: {label: stige}}\nwording: {win: Vind.}"
    )
    assert "Vind." in text_of(rules, "da")
    assert "Stigerne" not in rules.describe(lang="da")
    assert "En tom stige tager" in text_of(rules, "da")
    assert text_of(rules, "en").startswith("You win when")


def test_only_the_words_are_inherited(tmp_path):
    (tmp_path / "parent.yaml").write_text(f"format: 2\nname: P\n{LADDERS}{IN_DANISH}", "utf-8")
    for own in "", "translations: {da: {description: Ny.}}":
        child = game(f"extends: parent.yaml\n{own}", base=tmp_path)
        assert voice_of(child, "da").name == "X"
        assert "Få dem" not in text_of(child, "da")
        assert "Et tomt trin" in text_of(child, "da")


def test_another_game_of_a_classics_name_is_not_taken_for_it():
    own = kabale.loads("format: 2\nname: Klondike\ndescription: Mine.\nextends: golf")
    assert (voice_of(own, "da").name, voice_of(own, "da").description) == ("Klondike", "Mine.")


def test_an_authors_text_stays_text():
    word = "{ $x } \\1 <b>"
    rules = game(f"{LADDERS}translations: {{da: {{name: '{word}', words: {{ladder: '{word}'}}}}}}")
    assert voice_of(rules, "da").name == word
    assert voice_of(rules, "da").title(0) == f"{word} 1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("translations: {danish!: {}}", "expected a language's code"),
        ("language: 7", "expected a language's code"),
        ("translations: {da: {wording: {wni: Vind.}}}", "did you mean 'win'"),
        ("translations: {da: {words: {a: {many: b}}}}", "'one' is missing"),
        ("translations: {da: {nmae: Vind}}", "did you mean 'name'"),
        ("translations: [da]", "mapping"),
    ],
)
def test_a_bad_translation_is_located(text, cause):
    with pytest.raises(kabale.SpecError, match=rf":4:\d+: .*{cause}"):
        game(f"extends: golf\n{text}")


def test_a_misspelt_word_is_listed():
    rules = game(LADDERS + IN_DANISH.replace("{ladder:", "{laddre:"))
    slip = "translations.da.words has 'laddre', which matches nothing; did you mean 'ladder'?"
    assert slip in voice_of(rules, "da").gaps()


def test_the_mark_on_an_authors_sentence_is_among_the_messages():
    assert "authors-wording" in {each.key for each in voice_of(game(LADDERS)).all_said()}


def test_a_foundation_of_one_rank_is_not_spelt_out():
    assert "es, es" not in text_of(rules_of("dial"), "da")
    assert "af fire esser" in text_of(rules_of("dial"), "da")


def test_a_regional_code_is_served_by_its_language():
    rules = game(LADDERS + "language: en-GB" + IN_DANISH.replace("  da:", "  da_DK:"))
    assert "Get them home." in text_of(rules, "en")
    assert "Få dem hjem." in text_of(rules, "da")
    assert "Hvert trin" in text_of(rules, "da")


def test_a_definition_in_a_regional_language_keeps_its_sentence():
    says = "says: all is gone, translations: {da-DK: {says: alt er væk}}"
    text = f"define: {{gone: {{{says}, condition: {{empty: tableau}}}}}}\nwin: {{test: gone}}"
    assert "Du vinder, når alt er væk." in text_of(game(f"extends: klondike\n{text}"), "da")


def test_a_form_that_no_sentence_asks_for_is_listed():
    gaps = voice_of(game(LADDERS + IN_DANISH.replace(" many:", " plural:")), "da").gaps()
    assert any("da.words.ladder has 'plural', which is no form" in gap for gap in gaps)
    assert not any("no form" in gap for gap in voice_of(game(LADDERS + IN_DANISH), "da").gaps())


@pytest.mark.parametrize(
    ("name", "lang", "sentence"),
    [
        ("mahjongg", "en", "These rules call each tile a card."),
        ("sigmars-garden", "da", "I disse regler kaldes kuglerne kort."),
    ],
)
def test_pieces_that_are_no_cards_are_said_to_be_called_so(name, lang, sentence):
    assert sentence in text_of(rules_of(name), lang)


def test_a_regional_code_adds_to_its_language():
    rules = game(LADDERS + IN_DANISH + "  da-DK: {name: Trapper, description: Klatr.}")
    assert (voice_of(rules, "da").name, voice_of(rules, "da").description) == ("Stiger", "Klatr.")
