"""Every example in the manual runs.

A block that starts with a comment naming a file is written to that file. Python blocks run,
specs load, scenario files pass, and each `$ kabale` line of a console block gives the output
under it, where `...` stands for anything. It exits with 0, or as its comment says. The `sh` blocks
need real processes, and `test_shell_examples.py` runs them.
"""

import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import kabale
from kabale.cli import main
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(python|yaml|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def run_python(code, namespace):
    if not code.startswith(">>>"):
        exec(code, namespace)
        return
    test = doctest.DocTestParser().get_doctest(code, namespace, "example", None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(test, clear_globs=False).failed == 0
    namespace.update(test.globs)


def run_yaml(text, file):
    if re.search(r"^scenarios:", text, re.MULTILINE):
        file = file or "example.scenarios.yaml"
        Path(file).write_text(text, encoding="utf-8")
        run_command(f"kabale check {file}", "...")
    elif re.search(r"^format: ", text, re.MULTILINE):
        rules = kabale.load(file) if file else kabale.loads(text, base=".")
        assert rules.deal(1).legal_moves()


def run_command(line, expected):
    feed = re.match(r"(?:echo|printf) (.*?) \| (.*)", line)
    typed = shlex.split(feed[1])[0].replace("\\n", "\n") + "\n" if feed else None
    program, *arguments = shlex.split(feed[2] if feed else line, comments=True)
    assert program == "kabale", f"a console block runs kabale alone: {line}"
    result = CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)
    pattern = ".*".join(re.escape("".join(part.split())) for part in expected.split("..."))
    assert re.fullmatch(pattern, "".join(result.output.split())), f"{line}\n{result.output}"
    status = re.search(r"# exits with (\d+)", line)
    assert result.exit_code == (int(status[1]) if status else 0), f"{line}\n{result.output}"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("kabale show no-such-game", "..."),
        ("kabale show golf  # exits with 1", "..."),
        ("kabale show golf", "Klondike, deal 1 ..."),
    ],
)
def test_a_wrong_example_fails(line, expected):
    with pytest.raises(AssertionError):
        run_command(line, expected)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_example_escapes_under_another_language(page):
    languages = set(re.findall(r"^ *```(.*)", text_of(page), re.MULTILINE)[::2])
    assert languages <= {"python", "yaml", "console", "sh", "js", "html", "ftl", "toml", "text"}


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(text_of(p))], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "docs" / "examples")
    namespace = {"__name__": "example"}
    for language, text in BLOCK.findall(text_of(page)):
        named = re.match(r"# ([\w.-]+\.(?:py|yaml))\n", text)
        if named:
            Path(named[1]).write_text(text, encoding="utf-8")
        if language == "python":
            run_python(text, namespace)
        elif language == "yaml" and "--plugin" not in text:
            run_yaml(text, named and named[1])
        elif language == "console":
            for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                run_command(*step.split("\n", 1))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", text_of(page)):
        file, _, anchor = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in anchors, target


@pytest.mark.parametrize("page", ["reference.md", "catalogue.md", "api.md"])
def test_a_generated_page_is_current(page, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    lines = "\n".join(
        runpy.run_path(ROOT / "tools" / "write_docs.py")["PAGES"][page]()
    ).splitlines()
    written = text_of(ROOT / "docs" / page).splitlines()
    assert lines == written, "if the change keeps the promises of api.md, run tools/write_docs.py"


def test_each_figure_names_a_script_that_exists():
    scripts = set(re.findall(r"`(\w+\.py)\b", text_of(ROOT / "docs" / "figures.md")))
    assert scripts
    assert scripts <= {path.name for path in (ROOT / "tests" / "benchmarks").iterdir()}
