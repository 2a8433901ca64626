"""Kabale's own languages have every message, and every shipped game comes out whole in each."""

import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast, visitor

import kabale
from drawn_words import rules_with_words
from kabale.kernel.internal import voice_of
from kabale.languages import Languages
from kabale.languages.parsing import Parser
from solver_support import drawn_rules
from support import CLASSICS, FEW_QUICKLY, ROOT, rules_of

OTHERS = ["da", "nb"]
ENGLISH_WORDS = re.compile(r"\b(the|and|of|card|cards|pile|piles|when|with|may|each|you)\b", re.I)
# What English needs a form for and others may not, and blanks that another has in their place.
OPTIONAL_FORMS = {"many"}
OPTIONAL_BLANKS = {("takes-when-empty", "pile"), ("refusal-empty_takes", "pile")}
OPTIONAL_BLANKS |= {("help-in-notation", "notation"), ("there-are-special-cards", "n")}


class Blanks(visitor.Visitor):
    def __init__(self, messages, pattern):
        self.messages, self.found = messages, set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(self.messages.forms(node.id.name)[node.attribute.name if node.attribute else ""])


@pytest.mark.parametrize("lang", OTHERS)
def test_a_language_has_every_message_with_its_forms_and_blanks(lang):
    english, other = Languages().catalogue("en"), Languages().catalogue(lang)
    assert sorted(other) == sorted(english)
    lacking = []
    for key in english:
        for form, pattern in english.forms(key).items():
            if form not in other.forms(key):
                lacking += [(key, form)] * (form not in OPTIONAL_FORMS)
                continue
            blanks = Blanks(english, pattern).found - Blanks(other, other.forms(key)[form]).found
            lacking += ((key, name) for name in blanks if (key, name) not in OPTIONAL_BLANKS)
    assert lacking == []


@pytest.mark.parametrize("top", ["core/kabale", "variants/kabale_variants"])
def test_the_files_are_fluent_and_no_id_comes_twice(top):
    files = sorted((ROOT / top / "languages").glob("*/*.ftl"))
    entries = [(f, e) for f in files for e in FluentParser().parse(f.read_text("utf-8")).body]
    assert files
    assert [(f.name, e.content) for f, e in entries if isinstance(e, ast.Junk)] == []
    ids = Counter((f.parent.name, e.id.name) for f, e in entries if isinstance(e, ast.Message))
    assert [key for key, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_quick_parser_reads_as_fluents_own(line_end):
    files = list((ROOT / "core/kabale/languages/da").glob("*.ftl"))
    assert files
    for file in files:
        text = file.read_text("utf-8") + 'a = { "\\u00e5\\"" } b\rc\nd = { "e\n'
        text = text.replace("\n", line_end)
        assert Parser().parse(text).equals(FluentParser(with_spans=False).parse(text))


def test_every_message_that_the_code_names_is_there():
    english, named = Languages().catalogue("en"), set()
    for file in Path(kabale.__file__).parent.rglob("*.py"):
        code = file.read_text("utf-8")
        if "kernel.messages import" in code:
            named |= set(re.findall(r'\b(?:say|_both)\(\s*"([a-z][\w.-]*)"', code))
    named -= {"gap", "mention"}  # which stand for other messages, and are never said
    parts = [key.partition(".") for key in named]
    assert len(named) > 200
    assert [k + f for k, _, f in parts if k not in english or f not in english.forms(k)] == []


def test_the_runtime_can_fill_in_every_refusal():
    for lang in Languages().codes:
        templates = Languages().templates(lang, "refusal-")
        assert len(templates) > 50
        assert [key for key, each in templates.items() if not isinstance(each, str)] == []


@pytest.mark.parametrize("name", FEW_QUICKLY)
def test_a_shipped_game_has_no_english_left_and_no_blank(name):
    rules = rules_of(name)
    for lang in "en", *OTHERS:
        gaps = [gap for gap in voice_of(rules, lang).gaps() if "description" not in gap]
        sections = rules.describe(lang=lang)
        texts = [*sections, *(text for texts in sections.values() for text in texts)]
        sentences = [each for text in texts for each in re.split(r"(?<=\.) ", text)]
        assert gaps == []
        assert [s for s in sentences if re.search(r"  | [,.;]|,[,.;]|\(\)|[{$]", s)] == []
        assert lang == "en" or [s for s in sentences if ENGLISH_WORDS.search(s)] == []


@pytest.mark.parametrize("seed", range(16))
def test_random_rules_need_no_message_that_is_missing(seed):
    rules = rules_with_words(seed) if seed % 2 else drawn_rules(seed, seed // 2 % 4)
    for lang in "en", *OTHERS:
        assert rules.describe(lang=lang)
        assert [gap for gap in voice_of(rules, lang).gaps() if "the message" in gap] == []


@pytest.mark.parametrize("lang", OTHERS)
def test_the_classics_have_a_description(lang):
    voices = {slug: voice_of(rules_of(slug), lang) for slug in CLASSICS}
    assert [s for s, voice in voices.items() if voice.description == rules_of(s).description] == []
    assert voices["klondike"].name == {"da": "7-kabale", "nb": "7-kabal"}[lang]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [(["nb-NO", "en"], "nb"), (["no"], "nb"), (["sv", "da_DK.UTF-8"], "da"), (["fr"], "en")],
)
def test_a_readers_languages_are_matched(wanted, code):
    assert Languages().best(wanted) == code


def test_an_unknown_language_is_refused():
    with pytest.raises(kabale.KabaleError, match="no language 'xx'; expected da, en or nb"):
        rules_of("golf").describe(lang="xx")
