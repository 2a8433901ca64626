from __future__ import annotations

from pathlib import Path

import click

from kabale._files import FileError, cause_of
from kabale._writing import FileKind, write_text
from kabale.cli.options import json_option, load_rules, plugin_option, registry
from kabale.cli.output import say, say_json
from kabale.kernel import Rules
from kabale.kernel.errors import printable, quote
from kabale.kernel.internal import voice_of
from kabale.languages.codes import CODE, usual_code
from kabale.plugins.internal import languages_of
from kabale.plugins.names import slug
from kabale.spec.lookup import is_path
from kabale.spec.models.ruleset import FORMAT
from kabale.spec.writer import spec_text

_NEW_FILE = FileKind("new", lambda data: False)


@click.command("new")
@click.argument("file")
@click.option(
    "--from",
    "origin",
    metavar="RULESET",
    default="klondike",
    show_default=True,
    help="The game whose rules the new one starts with.",
)
@click.option(
    "--language", is_flag=True, help="FILE is a language's folder: write what to translate."
)
@json_option
@plugin_option
def command(file: str, origin: str, language: bool, as_json: bool) -> None:
    """Start a rule spec, with another game's rules written out for you to change."""
    rules = load_rules(origin)
    if language:
        _start_language(Path(file), rules, as_json)
        return
    file = file if Path(file).suffix else f"{file}.yaml"
    if Path(file).exists():
        raise FileError(file, "the file exists already; choose another name")
    name = printable(Path(file).stem.replace("-", " ").replace("_", " ").strip().title())
    if slug(name) in map(slug, (rules.name, *rules.aliases)):
        name = f"My {rules.name}"  # a variant under its parent's name could not be told from it
    spec = {
        "format": FORMAT,
        "name": name or "New game",
        "description": f"A variant of {rules.name}.",
    }
    left_out = {*spec, "aliases", "family", "macros", "tags", "translations", "wording"}
    spec |= {key: value for key, value in rules.to_dict().items() if key not in left_out}
    write_text(file, spec_text(spec), _NEW_FILE)
    if as_json:
        say_json({"file": file, "name": spec["name"]})
    else:
        path = file if is_path(file) else f"./{file}"
        say(f"Wrote {file}. Change its rules, then try:")
        say(f"  kabale rules {path}\n  kabale play {path}")


def _start_language(folder: Path, rules: Rules, as_json: bool) -> None:
    """The file is not named `.ftl`, or its English would count as translated."""
    from kabale.languages.starter import starter

    if not CODE.fullmatch(name := folder.absolute().name):
        raise FileError(str(folder), f"name the folder by a code, such as de, not {quote(name)}")
    languages, voice = languages_of(registry()).including(str(folder.absolute())), voice_of(rules)
    file = folder / f"{slug(rules.name) or 'game'}.todo"
    if file.exists():
        raise FileError(str(file), "the file exists already; rename it or remove it")
    if text := starter(languages, usual_code(name), voice):
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise FileError(str(folder), f"cannot make the folder: {cause_of(error)}") from None
        write_text(file, text, _NEW_FILE)
    if as_json:
        say_json({"file": str(file) if text else None})
    elif text:
        say(f"Wrote {file}. Translate it, and then change .todo in its name to .ftl.")
    else:
        say(f"{name} has every message that {rules.name} needs.")
