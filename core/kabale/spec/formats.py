"""The formats of a spec, and the migration from format 1.

The compiler knows only the newest format. A spelling with two meanings is an error there; in a
file of format 1 it keeps its meaning, with a warning, and is rewritten to say so plainly. Where a
word comes to mean something else, `_migrate` spells out what it meant.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kabale.kernel.errors import Problem
from kabale.plugins.internal import word_claims
from kabale.plugins.registry import Registry
from kabale.spec.doubts import Doubt, adding, authors_models, is_one_rule
from kabale.spec.located import Entries, Spot, as_word, replace_words, spot_of
from kabale.spec.models.base import Model, name_and_options
from kabale.spec.models.cards import DeckSpec, SuitSpec
from kabale.spec.models.piles import PileSpec
from kabale.spec.models.ruleset import FORMAT, RuleSpec
from kabale.spec.sugar.ranks import moved_values, plain_value

# Advisers that kabale once shipped. A spec that names one gets the ordinary hints.
_RETIRED_ADVISERS = ("whitehead", "whitehead:whitehead")


class Migration:
    """Rewrites the merged data of a spec and those that it extends, each by its own format.

    A `stored` spec is one that kabale wrote, as into a save. It keeps even a meaning that was a
    fault, so that the moves that were made under it replay.
    """

    def __init__(self, roots: Sequence[Entries], registry: Registry, stored: bool) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self._registry = registry
        self.is_old = roots[0].get("format") == 1
        self._old_files = {root.spot.file for root in roots if root.get("format") == 1}
        self._stored = stored
        for root in roots:
            if root.get("format") == 1 and "define" in root:
                self.errors.append(root.key_spot("define").problem("define needs format: 2"))

    def respell(self, spec: RuleSpec) -> bool:
        """Rewrite what has one meaning, in the data of the spec. True if it must be read again."""
        changes = [self._migrate(model) | _join_rules(model) for model in authors_models(spec)]
        spec.as_written()["format"] = FORMAT
        return any(changes)

    def settle(self, doubts: Iterable[Doubt], data: Entries) -> bool:
        """Make each doubt an error, or a warning and a mend. True if the data changed."""
        is_changed = False
        plain_words = {}
        for spot, cause, mend, words in list(doubts):
            # A spec of format 1 may be the cause of a doubt in a newer spec that it extends.
            if cause and not (self.is_old or self._is_in_old_file(spot)):
                self.errors.append(spot.problem(cause))
                continue
            self.warnings += [spot.problem(cause)] if cause else []
            if mend:
                mend()
                is_changed = True
            if words:
                plain_words[spot] = words
        if plain_words:
            replace_words(data, plain_words)
        return is_changed or bool(plain_words)

    def _is_in_old_file(self, spot: Spot) -> bool:
        return spot.file in self._old_files if spot.line else self.is_old

    def _migrate(self, model: Model) -> bool:
        if isinstance(model, RuleSpec):
            gone = ["adviser"] * self._has_retired_adviser(model)
            gone += ["boards"] * self._lacks_board_format(model)
            for key in gone:
                del model.as_written()[key]
            return bool(gone)
        is_as_played = self._stored and self.is_old
        if is_as_played and isinstance(model, DeckSpec | SuitSpec) and _keep_dotted_codes(model):
            return True
        if isinstance(model, DeckSpec) and self._is_in_old_file(model.spot_of("ranks")):
            return _keep_values(model)
        # In format 1 as it was released, `only` did not bind the cards that ride on the lead.
        if is_as_played and isinstance(model, PileSpec) and model.given("only", "suits"):
            adding(model, "only_lead", True)()
            return True
        return False

    def _lacks_board_format(self, spec: RuleSpec) -> bool:
        """A board format is no rule of play, so a save opens without its plugin."""
        if spec.boards is None or not self._stored:
            return False
        plugin = name_and_options(spec.boards)[0].rpartition(":")[0]
        return bool(plugin) and plugin not in self._registry.plugins

    def _has_retired_adviser(self, spec: RuleSpec) -> bool:
        if spec.adviser is None or not self._is_in_old_file(spec.spot_of("adviser")):
            return False
        name = as_word(name_and_options(spec.adviser)[0])
        installed = word_claims(self._registry, "adviser")
        return name in _RETIRED_ADVISERS and name not in installed.shortest() | installed.longest()


def _keep_dotted_codes(owner: DeckSpec | SuitSpec) -> bool:
    """In format 1 as it was released, `A..10` in a list of ranks was one rank with that code."""
    ranks = owner.ranks if isinstance(owner.ranks, list) else []
    dotted = [(at, each) for at, each in enumerate(ranks) if isinstance(each, str) and ".." in each]
    for at, code in dotted:
        rank = owner.as_written()["ranks"][at] = Entries(spot_of(code))
        rank.put("code", code, spot_of(code))
    return bool(dotted)


def _keep_values(deck: DeckSpec) -> bool:
    """In format 1, a knight among the ranks left the queen worth 12."""
    ranks = deck.ranks if isinstance(deck.ranks, list) else []
    if not moved_values(ranks):
        return False
    written = deck.as_written()["ranks"]
    for at, each in enumerate(ranks):
        code = each if isinstance(each, str) else each.code
        if isinstance(each, str):
            written[at] = Entries(spot_of(each))
            written[at].put("code", each, spot_of(each))
        if written[at].get("value") is None:
            written[at].put("value", plain_value(code, at + 1), spot_of(code))
    return True


def _join_rules(model: Model) -> bool:
    """`[order: down, suit: same]` is one rule, in every format."""
    written = model.as_written()
    names = [name for name in model.model_fields_set if is_one_rule(model, name)]
    for name in names:
        rule = Entries(written[name].spot)
        for part in written[name]:
            rule.update(part)
            rule.spots |= part.spots
        written[name] = rule
    return bool(names)
