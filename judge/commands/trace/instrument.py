"""Adding calls to the probe to a bundle, so that the templates carry no code for tracing."""

import ast
import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...bundle import Bundle, bundle
from ...bundle.source import Line, text_of
from ...kit import SetupError

PROBE = "annealkit_probe"  # the name under which probe.py is put beside the solution
DRAWN = {"shortest_tour": "watch_tour", "best_clusters": "watch_clusters"}
_IMPORT = f"__import__({PROBE!r})"
_LOOK = (
    "_steps += 1; _due = _due if _steps < _due and self.Tk < T"
    " else _classic.look(_steps, _accepted, T, energy, best)"
)

_Edit = tuple[int, int, str]  # text to insert at a line and a column, which counts bytes


def _names(node: ast.AST, context: type[ast.expr_context] = ast.Load) -> set[str]:
    found = (inner for inner in ast.walk(node) if isinstance(inner, ast.Name))
    return {name.id for name in found if isinstance(name.ctx, context)}


def _assigns(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Assign | ast.AugAssign) and name in _names(node, ast.Store)


def _holds(node: ast.AST, *kinds: type[ast.AST]) -> bool:
    return any(isinstance(inner, kinds) for inner in ast.walk(node))


def _most_assignments(block: Sequence[ast.stmt], name: str) -> float:
    """How often one pass through a block can assign the name."""
    total = 0.0
    for statement in block:
        match statement:
            case _ if name not in _names(statement, ast.Store):
                pass
            case ast.Assign() | ast.AugAssign():
                total += 1
            case ast.If(_, body, orelse):
                total += max(_most_assignments(body, name), _most_assignments(orelse, name))
            case ast.For(body=body, orelse=[]) | ast.While(body=body, orelse=[]) if all(
                isinstance(inner, ast.If)
                and not inner.orelse
                and isinstance(inner.body[-1], ast.Break)
                for inner in body
                if name in _names(inner, ast.Store)
            ):
                total += _most_assignments(body, name)  # the loop ends with its first
            case _:
                return math.inf
    return total


def _always_assigns(block: Sequence[ast.stmt], name: str) -> bool:
    for statement in block:
        if _holds(statement, ast.Continue):
            return False
        sides = [statement.body, statement.orelse] if isinstance(statement, ast.If) else [[]]
        if _assigns(statement, name) or all(_always_assigns(side, name) for side in sides):
            return True
    return False


def _acceptances(steps: ast.For, energy: ast.expr) -> list[ast.stmt]:
    """The statements that accept a step: those that assign the energy, if only some steps do.

    There are none if that is unclear, as when a loop applies every change and undoes some.
    """
    changing = _names(energy) & _names(steps, ast.Store)
    partial = _holds(steps.iter, ast.Slice) or "range" in _names(steps.iter)
    if len(changing) != 1 or partial or _holds(energy, ast.Subscript, ast.Call):
        return []
    [name] = changing
    if _most_assignments(steps.body, name) != 1 or _always_assigns(steps.body, name):
        return []
    return [node for node in ast.walk(steps) if isinstance(node, ast.stmt) and _assigns(node, name)]


class _Editor:
    def __init__(self, lines: Sequence[bytes], draw: bool) -> None:
        self.lines, self.draw = lines, draw

    def indent(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1][: node.col_offset].decode()

    def before(self, block: ast.stmt, code: str) -> _Edit:
        return block.lineno, block.col_offset, f"{code}\n{self.indent(block)}"

    def after(self, simple: ast.stmt, code: str) -> _Edit:
        return simple.end_lineno or 0, simple.end_col_offset or 0, f"; {code}"

    def wrap(self, node: ast.ClassDef | ast.FunctionDef, wrapper: str) -> _Edit:
        last, code = node.end_lineno or 0, f"{node.name} = {_IMPORT}.{wrapper}({node.name})"
        return last, len(self.lines[last - 1]), f"\n{self.indent(node)}{code}"

    def edits(self, block: Sequence[ast.AST]) -> Iterator[_Edit]:
        for node in block:
            if isinstance(node, ast.ClassDef):
                methods = {inner.name for inner in node.body if isinstance(inner, ast.FunctionDef)}
                if {"thresholds", "_run"} <= methods:
                    yield self.wrap(node, "watch_schedule")
                elif node.name == "_Clustering" and "moved" in methods:
                    yield self.wrap(node, "watch_jumps")
                elif node.name == "SA":
                    yield from self.watch_classic(node)
            elif isinstance(node, ast.FunctionDef):
                if node.name == "anneal_in_place":
                    yield from self.share_moves(node)
                elif self.draw and node.name in DRAWN:
                    yield self.wrap(node, DRAWN[node.name])
            elif isinstance(node, ast.While):
                yield from self.count_steps(node)
            children = ast.iter_child_nodes(node)
            yield from self.edits([child for child in children if not isinstance(child, ast.expr)])

    def count_steps(self, loop: ast.While) -> Iterator[_Edit]:
        """Count in `while batch := schedule.thresholds(energy, best): for ... in batch:`."""
        batch, energy = "", None
        for node in ast.walk(loop.test):
            match node:
                case ast.NamedExpr(name, ast.Call(ast.Attribute(_, "thresholds"), [first, *_])):
                    batch, energy = name.id, first
        if energy is None:
            return
        derived, counter = {batch}, f"_schedule_{loop.lineno}"
        for statement in loop.body:
            if isinstance(statement, ast.Assign) and _names(statement) & derived:
                derived |= _names(statement, ast.Store)
            elif isinstance(statement, ast.For) and _names(statement.iter) & derived:
                accepting = _acceptances(statement, energy)
                if accepting:
                    yield self.before(statement, f"{counter} = {_IMPORT}.trying({batch})")
                yield from (self.after(node, f"{counter}._accepted += 1") for node in accepting)

    def share_moves(self, function: ast.FunctionDef) -> Iterator[_Edit]:
        for loop in function.body:
            wanted = {"schedule", "calls", "tried", "accepted"}
            if isinstance(loop, ast.For) and wanted <= _names(loop):
                yield self.before(loop, "schedule._moves = moves, calls, tried, accepted")

    def watch_classic(self, annealer: ast.ClassDef) -> Iterator[_Edit]:
        for loop in (node for node in ast.walk(annealer) if isinstance(node, ast.While)):
            inside = {ast.unparse(n): n for n in ast.walk(loop) if isinstance(n, ast.stmt)}
            accept = inside.get("current, energy = (candidate, value)")
            cool = inside.get("T *= self.u")
            if accept and cool:
                start = f"_classic, _steps, _accepted, _due = {_IMPORT}.Classic(self), 0, 0, 0"
                yield self.before(loop, start)
                yield self.after(accept, "_accepted += 1")
                yield self.after(cool, _LOOK)


def instrumented(path: Path, draw: bool) -> Bundle:
    """The same program, logging. With `draw`, it logs its tour or its clusters too."""
    added: list[str] = []

    def edit(source: list[Line]) -> list[Line]:
        lines = [line.text.encode() for line in source]
        try:
            edits = list(_Editor(lines, draw).edits([ast.parse(text_of(source), path.name)]))
        except (SyntaxError, RecursionError) as error:
            raise SetupError(f"the judge's own Python cannot read {path}: {error}") from None
        for line, column, code in sorted(edits, reverse=True):
            lines[line - 1] = lines[line - 1][:column] + code.encode() + lines[line - 1][column:]
            added.append(code)
        spread = zip(source, lines, strict=True)
        return [old._replace(text=text) for old, new in spread for text in new.decode().split("\n")]

    probed = bundle(path, edit)
    if not any("watch_schedule" in code or "Classic" in code for code in added):
        raise SetupError(f"{path} neither imports a template nor has one pasted in")
    if draw and not any(wrapper in code for code in added for wrapper in DRAWN.values()):
        raise SetupError(f"--draw needs a solution that calls {' or '.join(DRAWN)}")
    return probed
