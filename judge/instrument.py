"""Adding calls to the probe to a bundle, so that the templates carry no code for tracing."""

import ast
import importlib.util
import math
from collections.abc import Iterator, Sequence

from .bundle import Bundle, Place
from .errors import SetupError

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


def _most_assignments(block: Sequence[ast.stmt], name: str) -> float:
    """How often one pass through a block can assign the name."""
    total = 0.0
    for statement in block:
        if isinstance(statement, ast.If):
            total += max(_most_assignments(b, name) for b in (statement.body, statement.orelse))
        elif name in _names(statement, ast.Store):
            total += 1 if _assigns(statement, name) else math.inf
    return total


def _shows_acceptance(steps: ast.For, energy: str) -> bool:
    """Whether a step assigns the energy once or not at all, so that doing it means accepting."""
    before_exit = []
    for statement in steps.body:
        if any(isinstance(inner, ast.Continue) for inner in ast.walk(statement)):
            break
        before_exit.append(statement)
    always = any(_assigns(statement, energy) for statement in before_exit)
    both_ways = any(
        isinstance(fork, ast.If)
        and all(any(_assigns(s, energy) for s in side) for side in (fork.body, fork.orelse))
        for fork in before_exit
    )
    return _most_assignments(steps.body, energy) == 1 and not always and not both_ways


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
        match loop.test:
            case ast.NamedExpr(
                ast.Name(batch),
                ast.Call(ast.Attribute(owner, "thresholds"), [ast.Name(energy), *_]),
            ):
                schedule, derived = ast.unparse(owner), {batch}
            case _:
                return
        for statement in loop.body:
            if isinstance(statement, ast.Assign) and _names(statement) & derived:
                derived |= _names(statement, ast.Store)
            if not (isinstance(statement, ast.For) and _names(statement.iter) & derived):
                continue
            whole = not any(isinstance(n, ast.Slice) for n in ast.walk(statement.iter))
            if (
                whole
                and "range" not in _names(statement.iter)
                and _shows_acceptance(statement, energy)
            ):
                yield self.before(statement, f"{schedule}._tried += len({batch})")
                for node in ast.walk(statement):
                    if isinstance(node, ast.stmt) and _assigns(node, energy):
                        yield self.after(node, f"{schedule}._accepted += 1")

    def share_moves(self, function: ast.FunctionDef) -> Iterator[_Edit]:
        for loop in function.body:
            wanted = {"schedule", "calls", "tried", "accepted"}
            if isinstance(loop, ast.For) and wanted <= _names(loop):
                yield self.before(loop, "schedule._moves = moves, calls, tried, accepted")

    def watch_classic(self, annealer: ast.ClassDef) -> Iterator[_Edit]:
        for loop in (node for node in ast.walk(annealer) if isinstance(node, ast.While)):
            inside = {ast.unparse(n): n for n in ast.walk(loop) if isinstance(n, ast.stmt)}
            accept, cool = (
                inside.get("current, energy = (candidate, value)"),
                inside.get("T *= self.u"),
            )
            if accept and cool:
                start = f"_classic, _steps, _accepted, _due = {_IMPORT}.Classic(self), 0, 0, 0"
                yield self.before(loop, start)
                yield self.after(accept, "_accepted += 1")
                yield self.after(cool, _LOOK)


def instrument(bundle: Bundle, draw: bool) -> Bundle:
    """The same program, logging. With `draw`, it logs its tour or its clusters too."""
    text = importlib.util.decode_source(bundle.code)
    lines = text.encode().split(b"\n")
    try:
        edits = list(_Editor(lines, draw).edits([ast.parse(text)]))
    except (SyntaxError, RecursionError) as error:
        raise SetupError(f"the judge's own Python cannot read {bundle.source}: {error}") from None
    if not any("watch_schedule" in code or "Classic" in code for _, _, code in edits):
        raise SetupError(f"{bundle.source} neither imports a template nor has one pasted in")
    if draw and not any(wrapper in code for _, _, code in edits for wrapper in DRAWN.values()):
        raise SetupError(f"--draw needs a solution that calls {' or '.join(DRAWN)}")
    for line, column, code in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + code.encode() + lines[line - 1][column:]
    places = bundle.origins or [Place(bundle.source, n + 1) for n in range(len(lines))]
    spread = zip(places, lines, strict=False)
    origins = tuple(place for place, line in spread for _ in range(line.count(b"\n") + 1))
    # A first line of its own outranks any coding line of the solution's.
    return Bundle(b"\n".join([b"# coding: utf-8", *lines]), bundle.source, origins[:1] + origins)
