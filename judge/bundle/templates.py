"""Taking from the templates just the definitions that some names reach."""

import ast
from collections.abc import Iterator, Mapping, Set
from pathlib import Path

from ..kit import SetupError
from .source import Line, global_names, read, text_of


def _reached(path: Path, wanted: Set[str]) -> Iterator[tuple[str, list[Line]]]:
    """Each statement's code, and its lines with the comments above them."""
    lines, end, statements = read(path)[0], 0, []
    for node in ast.parse(text_of(lines), path).body:
        own, end = lines[end : node.end_lineno], node.end_lineno or end
        statements.append((text_of(lines[node.lineno - 1 : end]), own, *global_names(own)))
    if missing := {*wanted}.difference(*(bound for _, _, bound, _ in statements)):
        raise SetupError(f"templates.{path.stem} has no `{min(missing)}`")
    reached, count = {*wanted}, -1
    while count < (count := len(reached)):
        # What binds no name, as the header does, is always kept.
        kept = [
            (code, own, used)
            for code, own, bound, used in statements
            if bound & reached or not bound
        ]
        reached.update(*(used for _, _, used in kept))
    return ((code, own) for code, own, _ in kept)


def definitions(wanted: Mapping[Path, Set[str]]) -> list[Line]:
    """A statement that several templates have comes once, which leaves one engine."""
    statements: dict[str, list[Line]] = {}
    for path, names in wanted.items():
        for code, lines in _reached(path, names):
            statements.setdefault(code, lines)
        statements[str(path)] = [Line("", path, 1)] * 2
    return [line for lines in statements.values() for line in lines]
