"""Imports point one way, and each layer keeps to its job."""

import ast
import importlib.util
import re
import subprocess
import sys

import pytest

from tests.kit import ROOT

LAYERS = ["__main__", "cli", "commands", "run", "bundle", "problem", "results", "kit", "__init__"]
SOURCES = {
    path.relative_to(ROOT / "judge").with_suffix("").parts: path.read_text("utf-8")
    for path in sorted(ROOT.glob("judge/**/*.py"))
}


def imports(module):
    """The full name of everything that a module imports."""
    package = ".".join(["judge", *module[:-1]])
    for node in ast.walk(ast.parse(SOURCES[module])):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*base.split("."), alias.name] for alias in node.names)


def test_no_layer_imports_from_above_and_no_command_from_another():
    for module in SOURCES:
        for top, *inside in imports(module):
            if top == "judge" and inside[0] in LAYERS:
                assert LAYERS.index(inside[0]) >= LAYERS.index(module[0]), (module, inside)
                if module[0] == inside[0] == "commands":
                    assert inside[1] in (module[1], "shared"), (module, inside)


def test_only_the_top_layers_print_or_see_options():
    for module, source in SOURCES.items():
        if module[0] not in ("cli", "commands"):
            assert not re.search(r"\bprint\(|\bargparse\b", source), module


def test_only_the_process_modules_know_the_system():
    system = {"subprocess", "signal", "resource", "select", "socket", "ctypes"}
    knowing = {module for module in SOURCES if any(name[0] in system for name in imports(module))}
    assert knowing == {("run", "process"), ("run", "supervisor")}


@pytest.mark.parametrize("words", ["list", "new tsp a", "runs", "bundle tsp"])
def test_a_command_that_runs_nothing_imports_nothing_that_runs(empty, words):
    code = "import sys; from judge.cli import main; exit(main() or 'judge.run' in sys.modules)"
    command = [sys.executable, "-c", code, *words.split()]
    subprocess.run(command, cwd=empty.path, env=empty.environment, check=True)
