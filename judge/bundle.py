"""Joining a solution and the templates that it imports into the one file to submit."""

import ast
import builtins
import io
import re
import symtable
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .kit import BuildError, SetupError, kit_templates
from .problem.files import require_text

_MAY_IMPORT = re.compile(rb"\b(from|import)\b[^\n#]*\b(templates|annealkit)\b")
_TEMPLATE_MODULE = re.compile(r"(?:annealkit\.)?templates(?:\.(.+))?|annealkit")
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass(frozen=True)
class Bundle:
    code: bytes
    source: Path
    origins: tuple[Place, ...] = ()  # one for each line; none if the code is the source's own

    def restore_places(self, text: str, saved_as: Path) -> str:
        """Point the tracebacks and warnings in `text` at the files that the user edits."""

        def restore(match: re.Match[str]) -> str:
            line = int(match[2])
            known = 0 < line <= len(self.origins)
            place = self.origins[line - 1] if known else Place(self.source, line)
            return f"{place.path}{match[1]}{place.line}"

        return re.sub(re.escape(str(saved_as)) + r'(", line |:)(\d{1,9})', restore, text)


class _Module:
    def __init__(self, path: Path) -> None:
        self.path = path
        code = path.read_bytes()
        try:
            self.tree = ast.parse(code, path)
            self.encoding = tokenize.detect_encoding(io.BytesIO(code).readline)[0]
            self.text = io.TextIOWrapper(io.BytesIO(code), self.encoding).read()
        except SyntaxError as error:
            raise BuildError(f"{Place(path, error.lineno or 1)}: {error.msg}") from None
        except (ValueError, RecursionError) as error:
            raise BuildError(f"{path}: {error}") from None
        self.lines = self.text.removesuffix("\n").split("\n")

    def span(self, after: int, last: int | None) -> list[tuple[str, Place]]:
        numbered = enumerate(self.lines[after:last], after + 1)
        return [(text, Place(self.path, number)) for number, text in numbered]

    @cached_property
    def globals_read(self) -> dict[str, Place]:
        names = set()
        tables = [symtable.symtable(self.text, str(self.path), "exec")]
        for table in tables:
            tables += table.get_children()
            names |= {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
        uses = (node for node in ast.walk(self.tree) if isinstance(node, ast.Name))
        return {use.id: Place(self.path, use.lineno) for use in uses if use.id in names}


def _bindings(node: ast.AST, visible: set[str] | None = None) -> Iterator[tuple[str, int, str]]:
    """Each module-level name that `node` binds, its line, and what it is if it is an import.

    Inside a function or class, `visible` holds the names that are declared global.
    """
    bound = []
    if isinstance(node, ast.Import):
        for alias in node.names:
            package = alias.name.partition(".")[0]
            bound.append((alias.asname, alias.name) if alias.asname else (package, package))
    elif isinstance(node, ast.ImportFrom):
        bound = [(a.asname or a.name, f"{node.module}.{a.name}") for a in node.names]
    elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        bound = [(node.id, "")]
    elif not isinstance(node, ast.alias) and isinstance(name := getattr(node, "name", 0), str):
        bound = [(name, "")]  # def, class, `except ... as` or a pattern
    for name, imported in bound:
        if visible is None or name in visible:
            yield name, getattr(node, "lineno", 1), imported
    if isinstance(node, _SCOPES):
        declarations = (inner for inner in ast.walk(node) if isinstance(inner, ast.Global))
        visible = {name for declaration in declarations for name in declaration.names}
        if not visible:
            return
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.comprehension) and child is node.target):
            yield from _bindings(child, visible)


class _Bundler:
    def __init__(self, solution: _Module) -> None:
        self.solution = solution
        self.lines: list[tuple[str, Place]] = []
        self.exports: dict[str, set[str]] = {}  # of each template pasted so far
        self.statements: set[str] = set()
        self.defined: dict[str, tuple[Place, str]] = {}  # where, and as what
        self.pasted: list[_Module] = []

    def join(self) -> None:
        solution, copied = self.solution, 0
        own_bindings = []
        for statement in solution.tree.body:
            template = self.template_of(statement)
            if not (template and isinstance(statement, ast.ImportFrom)):
                own_bindings += self.meanings(solution, statement, ast.dump(statement))
                continue
            place = Place(solution.path, statement.lineno)
            self.lines += solution.span(copied, statement.lineno - 1)
            copied = statement.end_lineno or statement.lineno
            if template not in self.exports:
                self.paste(template, place)
            for alias in statement.names:
                if alias.name != "*" and alias.name not in self.exports[template]:
                    raise SetupError(f"{place}: templates.{template} has no `{alias.name}`")
                if alias.asname not in (None, alias.name):
                    self.lines.append((f"{alias.asname} = {alias.name}", place))
                    own_bindings.append((alias.asname or "", place, f"alias of {alias.name}"))
        self.lines += solution.span(copied, None)
        for name, place, meaning in own_bindings:
            self.check_clash(name, place, meaning)
            if not hasattr(builtins, name):  # the usual case, which needs no symbol table
                continue
            for module in self.pasted:
                if use := module.globals_read.get(name):
                    raise SetupError(f"{place} rebinds `{name}`, which {use} needs")

    def template_of(self, statement: ast.stmt) -> str | None:
        """The template that a statement imports, refusing the forms that cannot be pasted."""
        for node in ast.walk(statement):
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                modules = [node.module or ""]
            else:
                continue
            for match in filter(None, map(_TEMPLATE_MODULE.fullmatch, modules)):
                first, last = node.lineno, node.end_lineno or node.lineno
                rest = self.solution.lines[last - 1].encode()[node.end_col_offset :]
                alone = node.col_offset == 0 and rest.strip(b"; \t")[:1] in (b"", b"#")
                if match[1] and alone and isinstance(node, ast.ImportFrom):
                    return match[1]
                raise SetupError(
                    f"{Place(self.solution.path, first)}: to be bundled, this must read "
                    "`from templates.NAME import ...`, unindented and on a line of its own"
                )
        return None

    def paste(self, name: str, wanted_at: Place) -> None:
        known = kit_templates()
        if name not in known:
            raise SetupError(f"{wanted_at}: no template `{name}`; there are {', '.join(known)}")
        template, copied, kept = _Module(known[name]), 0, True
        earlier = self.statements.copy()
        defined = {}
        for statement in template.tree.body:
            self.statements.add(tree := ast.dump(statement))
            for bound, place, meaning in self.meanings(template, statement, tree):
                self.check_clash(bound, place, meaning)
                defined[bound] = place, meaning
            if kept := tree not in earlier:  # with the comments above it
                self.lines += template.span(copied, statement.end_lineno)
            copied = statement.end_lineno or copied
        if kept:
            self.lines += template.span(copied, None)
        self.lines += [("", wanted_at)] * 2
        self.exports[name] = set(defined)
        self.defined = defined | self.defined
        self.pasted.append(template)

    def check_clash(self, name: str, place: Place, meaning: str) -> None:
        other_place, other_meaning = self.defined.get(name, (place, meaning))
        if meaning != other_meaning:
            raise SetupError(f"{place} rebinds `{name}`, which {other_place} defines")

    @staticmethod
    def meanings(module: _Module, statement: ast.stmt, tree: str) -> list[tuple[str, Place, str]]:
        """Two bindings of a name agree if they import one thing or are one statement."""
        return [
            (name, Place(module.path, line), imported or tree)
            for name, line, imported in _bindings(statement)
        ]


def bundle(path: Path) -> Bundle:
    """The file with each template import replaced by the template, or else unchanged."""
    require_text(path)
    code = path.read_bytes()
    # Without this look, syntax that only the solution's own interpreter knows would be refused.
    if path.suffix.lower() != ".py" or not _MAY_IMPORT.search(code):
        return Bundle(code, path)
    bundler = _Bundler(_Module(path))
    try:
        bundler.join()
    except RecursionError:
        raise SetupError(f"{path} has an expression too deeply nested to bundle") from None
    if not bundler.exports:
        return Bundle(code, path)
    text = "".join(line + "\n" for line, _ in bundler.lines)
    encoding = bundler.solution.encoding.removesuffix("-sig")  # as its coding line may declare
    origins = tuple(place for _, place in bundler.lines)
    return Bundle(text.encode(encoding, "backslashreplace"), path, origins)
