"""Puts one rule set into words, in any language."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING

from kabale.kernel.errors import PluginError
from kabale.kernel.messages import Message, rewritten, say
from kabale.kernel.prose import Prose
from kabale.languages import ENGLISH
from kabale.plugins.internal import languages_of
from kabale.spec.translations import Translations

if TYPE_CHECKING:
    from kabale.kernel.rules import Rules
    from kabale.languages.speaker import Speaker
    from kabale.spec.compiler.context import Context
    from kabale.spec.prose.arranging import Draft


class Narrator:
    """The rules text, and each phrase that a refusal quotes, is made when it is first asked for."""

    _rules: Rules

    def __init__(self, context: Context) -> None:
        self._context: Context | None = context  # until all is `settled`
        self._languages = languages_of(context.registry)
        self._translations = Translations.of(context.spec, context.macros_used(), self._languages)
        self._mentioned = len(context.mentions.parts)
        self._phrases: dict[int, Message] = {}
        self._drafts: dict[bool, Draft] = {}  # by whether definitions are spelt out
        self._speakers: dict[str, Speaker] = {}

    def tell_of(self, rules: Rules) -> None:
        """The rules as compiled. Their text also serves for those with a host's cards."""
        self._rules = rules

    def language(self, wanted: str) -> str:
        return self._languages.find(wanted)

    def text(self, message: Message, lang: str) -> str:
        speaker = self._speaker(lang)
        if (said := speaker.text(message)) is not None:
            return said

        def as_on_the_table(part: Message) -> Message:
            letter = speaker.text(part) if part.key == "letter" else None
            return part if letter is None else say("as-is", text=letter)

        return self._speaker(ENGLISH).plain(rewritten(self.resolved(message), as_on_the_table))

    def resolved(self, message: Message) -> Message:
        """With the phrase for each mention."""
        return rewritten(message, self._phrase)

    def heading(self, lang: str) -> tuple[str, str]:
        name, description = self._translations.heading(self._languages, lang)
        return name or self._translations.name, description or self._translations.description

    def prose(self, lang: str, spells_out: bool = False) -> Prose:
        from kabale.spec.prose.arranging import arranged

        return arranged(self._drafted(spells_out), self._translations.wording(lang))

    def templates(self, lang: str, prefix: str) -> dict[str, str]:
        from kabale.languages.templates import plain_text

        found = self._languages.templates(lang, prefix)
        return {key.removeprefix(prefix): plain_text(each) for key, each in found.items()}

    def all_said(self, lang: str) -> list[Message]:
        from kabale.spec.prose.gaps import all_said

        return all_said(self._rules, self.prose(lang), self._all_phrases())

    def gaps(self, lang: str) -> list[str]:
        from kabale.spec.prose.gaps import gaps, idle_forms, misspelt_words

        said, languages = self.all_said(lang), self._languages
        slips = list(languages.catalogue(lang).slips())
        try:
            lacking = list(gaps(said, self._speaker(lang)))
        except PluginError:  # a faulty message cannot be asked what it lacks
            if not slips:
                raise
            return slips
        found = [
            *slips,
            *self._translations.gaps(languages, lang),
            *lacking,
            *misspelt_words(said, lang, self._translations.words(lang)),
            *idle_forms(self._translations.words(lang), languages.catalogue(lang)),
        ]
        others = [
            f"{lang} lacks these of {file}: {', '.join(keys)}"
            for file, keys in languages.lacks(lang).items()
        ]
        if others and not found:
            found.append(f"the rules, cards and piles of this game are complete in {lang}")
        return found + others

    def settled(self) -> Narrator:
        self._drafted(spells_out=False)
        self._drafted(spells_out=True)
        self._all_phrases()
        settled = copy(self)
        settled._context, settled._speakers = None, {}
        return settled

    def _drafted(self, spells_out: bool) -> Draft:
        if spells_out not in self._drafts:
            from kabale.spec.prose.rules import rules_draft

            assert self._context
            context = copy(self._context)
            context.spells_out = spells_out
            used = context.macros_used()
            is_same = spells_out and not any(m.language and m.kind != "deck" for m in used)
            draft = self._drafted(False) if is_same else rules_draft(context, self._rules)
            self._drafts[spells_out] = draft
        return self._drafts[spells_out]

    def _all_phrases(self) -> list[Message]:
        return [self._phrase(say("mention", at=at)) for at in range(self._mentioned)]

    def _phrase(self, message: Message) -> Message:
        if message.key != "mention" or not isinstance(at := message.get("at"), int):
            return message
        if at not in self._phrases:
            from kabale.spec.prose.mentions import phrase

            assert self._context
            self._phrases[at] = phrase(self._context, *self._context.mentions.parts[at])
        return self._phrases[at]

    def _speaker(self, lang: str) -> Speaker:
        if lang not in self._speakers:
            from kabale.languages.speaker import Speaker

            catalogue, texts = self._languages.catalogue(lang), self._translations
            words, is_native = texts.words(catalogue.code), texts.language == catalogue.code
            self._speakers[lang] = Speaker(catalogue, words, is_native, self._phrase)
        return self._speakers[lang]
