"""The shape of the source, where import-linter cannot hold it."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module

from kabale.kernel.ir import amounts, conditions, steps
from support import ROOT


def trees_in(folder):
    return {
        ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"): (
            ast.parse(path.read_text("utf-8"))
        )
        for path in sorted(folder.rglob("*.py"))
    }


TREES = trees_in(ROOT / "core")
MAY_KNOW_INSTRUCTIONS = (
    *("kabale.kernel.ir", "kabale.kernel.analysis", "kabale.spec.prose"),
    *("kabale.kernel.play", "kabale.native", "kabale.export"),  # the engines
)
NAMED_TUPLE = {"_replace", "_asdict", "_fields", "_make"}


def instruction_names():
    for module in TREES:
        if module.startswith("kabale.kernel.ir."):
            import_module(module)
    waiting = [conditions.Test, steps.Step, amounts.Amount]
    for kind in waiting:
        waiting += kind.__subclasses__()
    return {kind.__name__ for kind in waiting[3:] if kind.__module__.startswith("kabale.")}


def classes_tested(tree):
    for node in ast.walk(tree):
        is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "isinstance"
        if is_call or isinstance(node, ast.MatchClass):
            for part in ast.walk(node.args[1] if is_call else node.cls):
                yield getattr(part, "id", None) or getattr(part, "attr", None)


def uses_the_ir(tree):
    modules = (node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    return any(module.startswith("kabale.kernel.ir") for module in modules)


def test_only_the_ir_the_analyses_the_prose_and_the_engines_test_an_instructions_class():
    names = instruction_names()
    testing = {
        m for m, tree in TREES.items() if uses_the_ir(tree) and names & {*classes_tested(tree)}
    }
    assert "kabale.kernel.ir.normal" in testing
    assert {module for module in testing if not module.startswith(MAY_KNOW_INSTRUCTIONS)} == set()


def imported(tree, modules):
    """Also what is imported for types alone, or inside a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            members = (f"{node.module}.{each.name}" for each in node.names)
            yield from (member if member in modules else node.module for member in members)
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)


def test_no_modules_import_each_other_in_a_circle():
    trees = TREES | trees_in(ROOT / "variants")
    graph = {name: trees.keys() & imported(tree, trees) for name, tree in trees.items()}
    assert "kabale.kernel.digest" in graph["kabale.kernel.rules"]  # inside a function
    assert "kabale.game" in graph["kabale"]  # for types alone
    TopologicalSorter(graph).prepare()  # it raises, and names the circle


def package_of(module):
    return module.split(".")[1] if "." in module else ""


def test_no_underscore_member_is_used_outside_its_package():
    owners, used = {}, set()
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.Name):
                owners.setdefault(getattr(node, "name", None) or node.id, set()).add(
                    package_of(module)
                )
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                owners.setdefault(node.attr, set()).add(package_of(module))
            elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") != "self":
                used.add((module, node.attr))
            elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("kabale."):
                for name in (each.name for each in node.names if each.name.startswith("_")):
                    assert package_of(node.module) == package_of(module), (module, name)
    private = {(m, name) for m, name in used if name[0] == "_" and name[:2] != "__"}
    assert ("kabale.kernel.internal", "_tables") in private
    foreign = {
        (module, name)
        for module, name in private
        if name in owners and name not in NAMED_TUPLE and package_of(module) not in owners[name]
    }
    assert foreign == set()
