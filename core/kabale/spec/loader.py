"""From a name, a path, a text or data to `Rules`."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from kabale.kernel.errors import PluginError, Problem, SpecError, quote, warn_of
from kabale.kernel.ir.tables import MAX_PILES
from kabale.kernel.rules import Rules
from kabale.plugins.internal import ruleset_claims
from kabale.plugins.registry import Registry, installed_registry
from kabale.spec.blame import causes
from kabale.spec.capture import captures
from kabale.spec.compiler.rule_set import compile_spec, with_whole_deck, word_problems
from kabale.spec.document import Document, SourceText, adopt_document
from kabale.spec.doubts import Doubt, authors_models, doubts
from kabale.spec.formats import Migration
from kabale.spec.lineage import Source, StrPath, lineage_of, merged_data
from kabale.spec.located import Entries
from kabale.spec.lookup import find_ruleset, is_path
from kabale.spec.models.ruleset import FORMAT, RuleSpec
from kabale.spec.slips import use_text
from kabale.spec.validation import MAX_PROBLEMS, salvage, validate


class Examined(NamedTuple):
    """Rules, and what is probably a mistake in their spec, in file order."""

    rules: Rules
    warnings: tuple[Problem, ...]

    def announced(self) -> Rules:
        """The rules, after a `KabaleWarning` for each of the warnings."""
        for problem in self.warnings:
            warn_of(problem)
        return self.rules


def load(ruleset: StrPath, *, registry: Registry | None = None) -> Rules:
    """A rule set, by name or by path. A path has a slash or a YAML suffix."""
    return examine(ruleset, registry=registry).announced()


def loads(
    text: str | bytes, *, base: StrPath | None = None, registry: Registry | None = None
) -> Rules:
    """The rule set in a YAML text. `extends` may be a path only if a `base` folder is given."""
    return examine_text(text, base=base, registry=registry).announced()


def from_spec(
    spec: Mapping[str, Any] | RuleSpec,
    *,
    base: StrPath | None = None,
    registry: Registry | None = None,
) -> Rules:
    """The rule set that a dict or a `RuleSpec` describes, with the same words as in YAML."""
    return _examine_data(spec, base, registry, stored=False).announced()


def examine(ruleset: StrPath, *, registry: Registry | None = None) -> Examined:
    """As `load`, but the warnings are returned rather than issued."""
    registry = registry or installed_registry()
    if not isinstance(ruleset, str | os.PathLike):
        raise SpecError(f"expected the name or the path of a rule set, not {quote(ruleset)}")
    if isinstance(ruleset, str) and not is_path(ruleset):
        try:
            entry = find_ruleset(ruleset, registry)
        except PluginError as error:
            raise SpecError(str(error)) from None
        return _examine_text(SourceText.of_plugin(entry), partial(Source.named, entry), registry)
    text = SourceText.read(ruleset, _plugin_of(ruleset, registry))
    return _examine_text(text, partial(Source.file, ruleset), registry)


def examine_text(
    text: str | bytes, *, base: StrPath | None = None, registry: Registry | None = None
) -> Examined:
    """As `loads`, but the warnings are returned rather than issued."""
    if not isinstance(text, str | bytes):
        raise SpecError(f"expected the text of a rule spec, not {quote(text)}")
    folder, registry = None if base is None else Path(base), registry or installed_registry()
    return _examine_text(SourceText.of(text, "<spec>"), partial(Source, folder=folder), registry)


def examine_data(
    spec: Mapping[str, Any] | RuleSpec,
    *,
    base: StrPath | None = None,
    registry: Registry | None = None,
) -> Examined:
    """As `from_spec`, for a spec that kabale itself wrote, as into a save, or has changed.

    The warnings are returned rather than issued, and format 1 plays as it did when it was written.
    """
    return _examine_data(spec, base, registry, stored=True)


def rulesets(*, registry: Registry | None = None) -> list[str]:
    """The names that `load` knows, sorted."""
    return (registry or installed_registry()).rulesets()


def _examine_text(
    text: SourceText, source_of: Callable[[Document], Source], registry: Registry
) -> Examined:
    try:
        return use_text(text, lambda document: _build(source_of(document), registry))
    except SpecError as error:
        if all(problem.file == text.file for problem in error.problems):
            raise
        raise _with_causes(error, source_of(text.parse()), registry) from None


def _examine_data(
    spec: Mapping[str, Any] | RuleSpec,
    base: StrPath | None,
    registry: Registry | None,
    stored: bool,
) -> Examined:
    source = Source(adopt_document(spec, "<spec>"), None if base is None else Path(base))
    registry = registry or installed_registry()
    try:
        return _build(source, registry, stored)
    except SpecError as error:
        raise _with_causes(error, source, registry) from None


def _with_causes(error: SpecError, source: Source, registry: Registry) -> SpecError:
    """To the faults in the specs that this one extends, add their causes in this one."""
    root = source.document.root
    inherited = [each for each in error.problems if not each.file.startswith(root.spot.file)]
    if "extends" not in root or not inherited:
        return error

    def faults_of(trial: Entries) -> tuple[Problem, ...]:
        try:
            _build(replace(source, document=Document(trial, [])), registry)
        except SpecError as left:
            return left.problems
        return ()

    marked = {(each.file, each.line) for each in error.problems}
    found = causes(root, inherited, faults_of)
    return SpecError([*error.problems, *(p for p in found if (p.file, p.line) not in marked)])


def _plugin_of(path: StrPath, registry: Registry) -> str | None:
    """The plugin that ships this file, whose words it sees first, by path as by name."""
    name = os.path.basename(path)
    for entry in ruleset_claims(registry).longest().values():
        if os.path.basename(entry.file) == name and _is_same_file(entry.file, path):
            return entry.plugin
    return None


def _is_same_file(one: StrPath, other: StrPath) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samefile(one, other)
    return False


def read_named(name: str, registry: Registry) -> RuleSpec:
    """A named rule set, merged and validated but not compiled."""
    return with_whole_deck(reader_of_named(registry)(name), registry)


def reader_of_named(registry: Registry) -> Callable[[str], RuleSpec]:
    """As `read_named`, but a defined deck stays a name, and no file is parsed twice."""
    named = cache(Source.named)

    def read(name: str) -> RuleSpec:
        data, _ = merged_data(lineage_of(named(find_ruleset(name, registry)), registry, named))
        return validate(RuleSpec, data)

    return read


def ancestors(file: StrPath, registry: Registry) -> list[Path]:
    """The files of the specs that this one extends, nearest first."""
    lineage = lineage_of(Source.read(file), registry)
    return [Path(each.identity) for each in lineage[1:] if each.identity]


def _build(source: Source, registry: Registry, stored: bool = False) -> Examined:
    root = source.document.root
    if "scenarios" in root:
        cause = "this is a scenario file, not a rule spec; run it with kabale check"
        raise SpecError([root.key_spot("scenarios").problem(cause)])
    if root.keys() <= {"format", "language", "define"} and "define" in root:
        cause = "this is a file of definitions, not a rule spec; a game gets them with --plugin"
        raise SpecError([root.key_spot("define").problem(cause)])
    if isinstance(groups := root.get("piles"), dict) and len(groups) > MAX_PILES:
        cause = f"there are more than the limit of {MAX_PILES} piles"
        raise SpecError([root.key_spot("piles").problem(cause)])
    lineage = lineage_of(source, registry)
    data, problems = merged_data(lineage)
    try:
        spec = validate(RuleSpec, data)
    except SpecError as error:
        problems += error.problems
        # The search for more faults compiles the rest, which only an author is waiting for.
        if not stored and (rest := salvage(RuleSpec, _with_heading(data))):
            problems += word_problems(rest, data, registry)
        raise SpecError(problems) from None
    migration = Migration([each.document.root for each in lineage], registry, stored)
    migration.settle((Doubt(*cut) for each in lineage for cut in each.document.cut_texts), data)
    try:
        rules = _compile(spec, data, migration, registry)
    except SpecError as error:
        raise SpecError([*problems, *migration.errors, *error.problems]) from None
    if problems or migration.errors:
        raise SpecError([*problems, *migration.errors[:MAX_PROBLEMS]])
    return Examined(rules, tuple(sorted(set(migration.warnings))[:MAX_PROBLEMS]))


def _compile(spec: RuleSpec, data: Entries, migration: Migration, registry: Registry) -> Rules:
    """Each rewriting of the data is followed by a fresh reading of it. Most specs need none."""
    if migration.respell(spec):
        spec = validate(RuleSpec, data)
    models = list(authors_models(spec))
    if migration.settle([*doubts(models), *captures(models)], data):
        spec = validate(RuleSpec, data)
    rules, found = compile_spec(spec, data, registry, migration.is_old)
    if migration.settle(found, data):
        rules, _ = compile_spec(validate(RuleSpec, data), data, registry, migration.is_old)
    return rules


def _with_heading(data: Entries) -> Entries:
    """A spec that lacks only a good name or format can still be searched for other faults."""
    patched = data.copy()
    patched.update(format=FORMAT, name="unnamed")
    return patched
