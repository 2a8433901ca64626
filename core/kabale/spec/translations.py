"""A spec's own texts, language by language."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from kabale.kernel.errors import quote
from kabale.languages import Languages
from kabale.languages.codes import id_of

if TYPE_CHECKING:
    from kabale.spec.models.definitions import MacroSpec
    from kabale.spec.models.ruleset import RuleSpec
    from kabale.spec.models.translations import TranslationSpec, Vocabulary


T = TypeVar("T")


class _Texts(NamedTuple):
    name: str = ""
    description: str = ""
    wording: tuple[tuple[str, str], ...] = ()
    words: tuple[tuple[str, tuple[tuple[str, str], ...]], ...] = ()

    def adding(self, other: _Texts) -> _Texts:
        """With those of the other's texts that this lacks. Of two pairs, the later counts."""
        name, description = self.name or other.name, self.description or other.description
        return _Texts(name, description, other.wording + self.wording, other.words + self.words)


class Translations(NamedTuple):
    """Plain data, with no places in a file. The spec is written in `language`."""

    language: str
    name: str
    description: str
    own_wording: dict[str, str]
    others: dict[str, _Texts]

    @classmethod
    def of(cls, spec: RuleSpec, macros: Iterable[MacroSpec], languages: Languages) -> Translations:
        """With the words that definitions bring, such as a deck's, unless the spec has its own."""
        others = {code: _texts(each) for code, each in spec.translations.items()}
        for code, texts in list(others.items()):
            if (language := languages.serving(code)) != code:  # `da-DK` adds to an inherited `da`
                others[language] = others.get(language, _Texts()).adding(texts)
        for macro in macros:
            for code, each in served(macro.translations, languages).items():
                words = _Texts(words=tuple(_words(each.words)))
                others[code] = others.get(code, _Texts()).adding(words)
        wording = {str(key): str(text) for key, text in spec.wording.items()}
        language = languages.serving(spec.language)
        return cls(language, str(spec.name), str(spec.description or ""), wording, others)

    def heading(self, languages: Languages, lang: str) -> tuple[str, str]:
        """The name and the description, each empty if it is not to be had in this language."""
        name, description, *_ = self.others.get(lang, _Texts())
        if lang == self.language:
            return name or self.name, description or self.description
        usual = languages.game(lang, self.name, self.description)
        return name or usual[0], description or usual[1]

    def wording(self, lang: str) -> dict[str, str]:
        """A rule with no sentence of the author's in this language gets kabale's own."""
        own = self.own_wording if lang == self.language else {}
        return own | dict(self.others.get(lang, _Texts()).wording)

    def words(self, lang: str) -> dict[str, dict[str, str]]:
        return {word: dict(forms) for word, forms in self.others.get(lang, _Texts()).words}

    def gaps(self, languages: Languages, lang: str) -> Iterator[str]:
        if self.description and not self.heading(languages, lang)[1]:
            yield f"translations.{lang}.description is missing"
        for key in sorted(self.own_wording.keys() - self.wording(lang).keys()):
            yield f"translations.{lang}.wording lacks {quote(key)}"


def served(by_code: Mapping[str, T], languages: Languages) -> dict[str, T]:
    """What is given for `da-DK` is for readers of `da`, unless that has its own."""
    return {languages.serving(code): each for code, each in by_code.items()} | dict(by_code)


def _texts(spec: TranslationSpec) -> _Texts:
    wording = tuple((str(key), str(text)) for key, text in spec.wording.items())
    words = tuple(_words(spec.words))
    return _Texts(str(spec.name or ""), str(spec.description or ""), wording, words)


def _words(words: Vocabulary) -> Iterator[tuple[str, tuple[tuple[str, str], ...]]]:
    for word, given in words.items():
        forms = {"one": given} if isinstance(given, str) else given
        named = (("" if f == "one" else f.replace("_", "-"), str(t)) for f, t in forms.items())
        yield id_of("word", word), tuple(named)
