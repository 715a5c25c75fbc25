"""Reading Python that may be newer than the judge's own: its lines, imports and global names."""

import ast
import io
import re
import symtable
import tokenize
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..kit import BuildError, SetupError
from ..problem.files import require_text

_SINGLE = r"'''[^'\\]*(?:(?:\\.|'(?!''))[^'\\]*)*'''|'[^'\\\n]*(?:\\.[^'\\\n]*)*'"
_STRING = "(?s:" + _SINGLE + "|" + _SINGLE.replace("'", '"') + ")"
# Strings and comments are matched too, so that nothing inside them is taken for an import.
_SCAN = re.compile(
    rf"{_STRING}|#.*|(?P<call>\b(?:__import__|import_module)\(\s*(?:(?P<name>{_STRING})\s*[,)])?)"
    r"|(?P<statement>\b(?:from\b(?:[\w. \t]|\\\n)+?)?\bimport\b"
    r"(?:[ \t]*\((?:#.*\n|[^)#])*\)|(?:\\\n|[^\n;#])*))(?P<alone>[ \t;]*(?=#|\n))?"
)
_HEAD = re.compile(
    rf"(?:(?:[rRuU]?{_STRING}|from __future__ (?:\w+ \([^)]*\)|.*))?\s*?(?:#.*)?\n)*"
)
_CATCHES = re.compile(r"\bexcept\b\s*(:|.*\b(ImportError|ModuleNotFoundError|Exception)\b)")


class Line(NamedTuple):
    text: str
    path: Path
    number: int


class Import(NamedTuple):
    module: str  # with the dots of a relative import
    names: list[tuple[str, str]]  # each with the name that it is bound to; none for `import x`
    lines: range  # their indices
    alone: bool  # unindented, and with no other statement on its lines
    optional: bool  # the file seems ready for it to fail


def text_of(lines: Iterable[Line]) -> str:
    return "".join(line.text + "\n" for line in lines)


def read(path: Path) -> tuple[list[Line], str]:
    """A file's lines, and its encoding."""
    require_text(path)
    code = path.read_bytes()
    try:
        encoding = tokenize.detect_encoding(io.BytesIO(code).readline)[0]
        texts = io.TextIOWrapper(io.BytesIO(code), encoding).readlines()
    except (SyntaxError, ValueError) as error:
        raise BuildError(f"{path} must be saved as UTF-8: {error}") from None
    return [Line(text.rstrip("\n"), path, n) for n, text in enumerate(texts, 1)], encoding


def head_length(lines: list[Line]) -> int:
    """The lines that must stay first: comments, a docstring and `__future__` imports."""
    return sum(head[0].count("\n") for head in [_HEAD.match(text_of(lines))] if head)


def imports(lines: list[Line]) -> Iterator[Import]:
    text, line, seen = text_of(lines), 0, 0
    catches = bool(_CATCHES.search(text))
    for match in (m for m in _SCAN.finditer(text) if m["call"] or m["statement"]):
        line, seen = line + text.count("\n", seen, match.start()), match.start()
        span, indented = range(line, line + match[0].count("\n") + 1), text[seen - 1] != "\n"
        how = span, match["alone"] is not None and not indented, indented and catches
        if match["name"]:
            yield Import(match["name"].strip("'\""), [], *how)
        elif match["call"]:
            place = f"{lines[line].path}:{line + 1}"
            raise SetupError(f"{place}: to be bundled, a module's name must be written out")
        try:
            [node] = ast.parse(match["statement"] or "pass").body
        except SyntaxError:  # the build will say so
            continue
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, [], *how) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = [(alias.name, alias.asname or alias.name) for alias in node.names]
            yield Import("." * node.level + (node.module or ""), names, *how)


def global_names(lines: Iterable[Line]) -> tuple[set[str], set[str]]:
    """Those that the code binds, and those that it may read."""
    bound, used = set(), set()
    tables = [symtable.symtable(text_of(lines), "", "exec")]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            stored = symbol.is_assigned() or symbol.is_imported() or symbol.is_declared_global()
            if symbol.is_global() and stored:
                bound.add(symbol.get_name())
            if symbol.is_referenced() and (symbol.is_global() or table.get_type() == "class"):
                used.add(symbol.get_name())
    return bound, used
