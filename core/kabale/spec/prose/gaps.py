"""What a language lacks, of all that a player of one game can read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass

from kabale.kernel.errors import nearest, quote
from kabale.kernel.internal import labelled_tables, tables_of
from kabale.kernel.ir.labels import labels_in
from kabale.kernel.messages import Message, say, walk
from kabale.kernel.naming import action_name, card_label, card_noun, counter_name
from kabale.kernel.prose import Prose
from kabale.kernel.rules import Rules
from kabale.languages.catalogue import Catalogue
from kabale.languages.codes import id_of
from kabale.languages.speaker import Speaker, Words


def all_said(rules: Rules, prose: Prose, phrases: Iterable[Message]) -> list[Message]:
    """Every message of this game's rules, cards and piles, and of the clauses in its refusals."""
    tables = tables_of(rules)
    paragraphs = [each for section in prose for each in section.paragraphs]
    said = (
        *phrases,
        *(section.heading for section in prose),
        *(each.text for each in paragraphs),
        *(say("authors-wording", text=each.text) for each in paragraphs if each.generated),
        *(pile.title for pile in tables.piles),
        *(counter_name(each) for each in tables.counters if each.shown and each.name != "seed"),
        *(action_name(each.label) for each in tables.own_actions),
        *map(action_name, labels_in(labelled_tables(rules))),
        *(
            name
            for card in rules.deck.cards
            for name in (card_noun(card), card_label(rules.deck, card))
        ),
    )
    clauses = (m for m in _messages_in(tables) if not m.key.startswith(("own-", "mention")))
    return [*walk(said), *clauses]


def gaps(said: list[Message], speaker: Speaker) -> Iterator[str]:
    lang = speaker.lang
    for gap in dict.fromkeys(filter(None, map(speaker.gap_in, said))):
        where = f"translations.{lang}.words lacks" if gap.is_word else f"{lang} lacks the message"
        if gap.is_definition:
            yield f"{gap.name}.translations lacks a text in {lang}"
        else:
            yield f"{where} {quote(gap.name)}"


def misspelt_words(said: list[Message], lang: str, given: Iterable[str]) -> Iterator[str]:
    """A word that matches nothing may be a parent's, so it counts only beside a likely one."""
    words = (str(each.get("word")) for each in said if each.key.startswith("own-"))
    used, given = {id_of("word", word): word for word in words}, set(given)
    wanting = [word for key, word in used.items() if key not in given]
    for word in sorted(key.removeprefix("word-") for key in given - used.keys()):
        if near := nearest(word, wanting):
            where = f"translations.{lang}.words"
            yield f"{where} has {quote(word)}, which matches nothing; did you mean {quote(near)}?"


def idle_forms(words: Words, catalogue: Catalogue) -> Iterator[str]:
    """`plural` for `many` would be passed over, and the regular form said in its place."""
    for key, forms in words.items():
        for form in sorted(forms.keys() - catalogue.known_forms - {""}):
            word = f"translations.{catalogue.code}.words.{key.removeprefix('word-')}"
            hint = "such as one, many, the, the_many or gender"
            yield f"{word} has {quote(form.replace('-', '_'))}, which is no form {hint}"


def _messages_in(root: object) -> Iterator[Message]:
    waiting, seen = [root], set()
    for part in waiting:
        if isinstance(part, Message):
            yield from walk(part)
        elif isinstance(part, tuple):
            waiting += part
        elif is_dataclass(part) and id(part) not in seen:
            seen.add(id(part))
            waiting += (getattr(part, each.name) for each in fields(part))
