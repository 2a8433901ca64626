"""A language is a folder of Fluent files."""

import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import kabale
import kabale.languages
from kabale.cli import main
from kabale.kernel.internal import voice_of
from kabale.plugins.internal import languages_of

GERMAN = """
language-name = Deutsch
noun-column = Spalte
    .many = Spalten
    .gender = f
a = { $case ->
        [genitive] { GENDER($noun) ->
            [f] einer
           *[m] eines
        }
       *[other] eine
    } { $noun }
top-card-of = die oberste Karte { WITH($pile, case: "genitive") }
game-freecell = FreeCell
    .description = Alles liegt offen.
"""


def with_language(tmp_path, code, text, base=None):
    folder = tmp_path / code
    if base:
        shutil.copytree(Path(kabale.languages.__file__).parent / base, folder)
    folder.mkdir(exist_ok=True)
    (folder / "zz.ftl").write_bytes(text if isinstance(text, bytes) else text.encode())
    return kabale.Registry([folder])


def text_of(registry, lang, name="freecell"):
    sections = kabale.load(name, registry=registry).describe(lang=lang)
    return " ".join(line for lines in sections.values() for line in lines)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_case_reaches_the_messages_inside(tmp_path, encoding):
    text = GERMAN.lstrip().replace("\n", "\r\n").encode(encoding)
    registry = with_language(tmp_path, "de", text, base="en")
    assert "Die oberste Karte einer Spalte may be played" in text_of(registry, "de")
    assert languages_of(registry).name("de") == "Deutsch"
    voice = voice_of(kabale.load("freecell", registry=registry), "de-AT")
    assert voice.description == "Alles liegt offen."


def test_a_language_that_lacks_messages_is_english_there_and_says_which(tmp_path):
    registry = with_language(tmp_path, "de", GERMAN)
    assert text_of(registry, "de") == text_of(registry, "en")
    gaps = voice_of(kabale.load("freecell", registry=registry), "de").gaps()
    assert "de lacks the message 'you-win-when'" in gaps
    assert "de lacks the message 'word-freecell-supermove'" in gaps
    assert "de lacks the message 'noun-column'" not in gaps
    assert any("of refusals.ftl: refusal-and, refusal-or, " in gap for gap in gaps)
    assert not any("steps.ftl" in gap or "noun-joker" in gap for gap in gaps)


def test_a_starter_has_all_that_a_game_needs(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(main, arguments)

    folder = tmp_path / "de"
    start = "new", str(folder), "--language", "--from", "freecell"
    assert run(*start).exit_code == 0
    assert "exists already" in run(*start).output
    text = (folder / "freecell.todo").read_text("utf-8")
    assert re.search(r"# \$condition, as in: every card .*\n(#.*\n)*you-win-when =", text)
    assert "noun-joker" not in text
    (folder := tmp_path / "later" / "de").mkdir(parents=True)  # a process reads a folder once
    (folder / "freecell.ftl").write_text(text, "utf-8")
    voice = voice_of(kabale.load("freecell", registry=kabale.Registry([folder])), "de")
    assert voice.gaps() == []
    assert "de has every message" in run("new", str(folder), *start[2:]).output
    assert "such as de, not 'german'" in run("new", str(tmp_path / "german"), "--language").output


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("heading-gaol = Mål", "nothing uses 'heading-gaol'; did you mean 'heading-goal'?"),
        ("you-win-when = du vinder", "'you-win-when' leaves out $condition"),
        ("aces-are-low = { lavt }", "'aces-are-low' refers to 'lavt', which is missing"),
        (
            "noun-pile = stak\n  .the_many = stakkene",
            "nothing asks 'noun-pile' for the form .the_many; did you mean .the-many?",
        ),
        ("noun-joker = { $x }", "'noun-joker' has no argument $x; it has none"),
    ],
)
def test_a_slip_is_listed_with_its_line(tmp_path, text, slip):
    rules = kabale.load("golf", registry=with_language(tmp_path, "da", f"# A note.\n{text}\n"))
    assert voice_of(rules, "da").gaps() == [f"{tmp_path / 'da' / 'zz.ftl'}:2:1: {slip}"]


@pytest.mark.parametrize("base", ["en", "da", "nb"])
def test_a_sound_language_has_no_slip(tmp_path, base):
    catalogue = languages_of(with_language(tmp_path, "sv", "", base)).catalogue("sv")
    assert list(catalogue.slips()) == []


def test_a_clause_can_be_moved_to_the_end(tmp_path):
    text = 'is-built = { $pile } wird { WITHOUT($rule, "match") } gebaut { ONLY($rule, "match") }'
    registry = with_language(tmp_path, "de", text, base="en")
    assert "wird up gebaut in the same suit" in text_of(registry, "de")


def test_a_reply_falls_back_with_its_frame_and_keeps_the_tables_letters(tmp_path):
    text = "letter = { $code ->\n [J] B\n *[other] { $code }\n }\n"
    text += "terminal-no = Nein: { $reason }\nlabel = { $letter }{ $symbol }\n"
    with_language(tmp_path, "de", text)
    arguments = ["play", "whitehead", "--deal", "1", "--lang", "de", "--plugin", tmp_path / "de"]
    said = CliRunner().invoke(main, list(map(str, arguments)), input="bd\n").output
    assert "No: B♦ is not face up on the table" in said


def test_a_folder_may_change_a_language_that_is_there(tmp_path):
    registry = with_language(tmp_path, "da", "aces-are-low = es er mindst\n")
    assert "Es er mindst. Giv syv kort" in text_of(registry, "da")


def test_plural_forms_are_the_languages_own(tmp_path):
    text = "the-game-uses = { $cards ->\n [few] karty\n *[other] kart\n }\n"
    assert "Karty." in text_of(with_language(tmp_path, "pl", text, base="en"), "pl")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = y\n\naces-are-low = { $a\nz = z\n", r"zz\.ftl:[34]:1: this is not Fluent"),
        ("you-win-when = når { $conditon }\n", r"zz\.ftl:1:1: .* no argument \$conditon; it has"),
        ("-x = { $y }\nyou-win-when = { -x }\n", r"zz\.ftl:2:1: .* no argument \$y"),
        ("you-win-when = { WIHT($condition) }\n", "WIHT is no function.* did you mean WITH"),
        ("aces-are-low = { aces-are-low }\n", r"zz\.ftl:1:1: 'aces-are-low' refers to itself"),
        ('aces-are-low = { INFLECT("a", "(", "b") }\n', r"zz\.ftl:1:1: INFLECT takes"),
    ],
)
def test_a_faulty_message_is_located(tmp_path, text, cause):
    with pytest.raises(kabale.PluginError, match=cause):
        text_of(with_language(tmp_path, "da", text), "da")


def test_a_folder_is_named_by_its_code(tmp_path):
    with pytest.raises(kabale.PluginError, match="named by its code, such as de, not 'german'"):
        with_language(tmp_path, "german", GERMAN)


def test_a_template_is_text_with_blanks_or_a_choice(tmp_path):
    text = "refusal-cards = nu { $count ->\n [one] kort\n *[other] { $count } kort\n }!\n"
    templates = languages_of(with_language(tmp_path, "sv", text)).templates("sv", "refusal-")
    cases = {"one": "nu kort!", "other": "nu {count} kort!"}
    assert templates["refusal-cards"] == {"by": "count", "cases": cases}
    assert templates["refusal-empty"] == "{pile} is empty"


@pytest.mark.parametrize(("file", "line_end"), [("ORD.FTL", "\n"), ("ord.ftl", "\r")])
def test_a_file_is_read_however_it_was_saved(tmp_path, file, line_end):
    (tmp_path / "da").mkdir()
    text = line_end.join(["heading-goal = Formål", "aces-are-low = es er mindst"])
    (tmp_path / "da" / file).write_bytes(text.encode())
    assert "Es er mindst." in text_of(kabale.Registry([tmp_path / "da"]), "da")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("aces-are-low: es er mindst\nheading-goal = Mål", 'Expected token: "="'),
        ("  aces-are-low = es er mindst", "an id starts its line"),
        ("aces-are-low\xa0= es er mindst", "in place of the no-break one"),
    ],
)
def test_a_first_line_that_is_no_message_is_not_passed_over(tmp_path, text, cause):
    with pytest.raises(kabale.PluginError, match=f"zz.ftl:1:1: this is not Fluent.*{cause}"):
        text_of(with_language(tmp_path, "da", text), "da")


@pytest.mark.parametrize("file", ["golf.todo", "golf.ftl.txt"])
def test_a_file_that_is_not_yet_named_ftl_is_pointed_out(tmp_path, file):
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / file).write_text("heading-goal = Ziel\n")
    with pytest.raises(kabale.PluginError, match=r"no file whose name ends in \.yaml or \.ftl"):
        kabale.Registry([tmp_path / "de"])
