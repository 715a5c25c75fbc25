"""Printing that the commands share: safe text, columns, a run's row, and JSON."""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from .comparison import Comparison
from .problem import Problem
from .runner import Result
from .stats import Estimate
from .verdict import Verdict

_GREEN, _RED, _YELLOW = 32, 31, 33
_COLOURS = {Verdict.AC: _GREEN, Verdict.UNCHECKED: _YELLOW, Verdict.JE: _YELLOW}


def printable(text: str, keep: str = "") -> str:
    """The text with its control codes escaped, so that it cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def say(kind: str, message: str) -> None:
    print(f"annealkit: {kind}: {printable(message)}", file=sys.stderr)


def show(*lines: str) -> None:
    print("\n".join(map(printable, lines)), flush=True)


def show_json(fields: Mapping[str, object], stopped: int = 0) -> None:
    print(json.dumps({"format": 1, **fields, "stopped": bool(stopped)}, default=vars))


def columns(rows: Sequence[Sequence[object]], align: str) -> list[str]:
    """Indented lines, with a `<` or `>` in `align` for each column."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    layout = "".join(f"  {{:{side}{width}}}" for side, width in zip(align, widths, strict=True))
    return [layout.format(*row).rstrip() for row in cells]


def number(value: float | None) -> str:
    return "-" if value is None else str(value) if isinstance(value, int) else f"{value:.10g}"


def bounds(estimate: Estimate, form: str) -> str:
    return f"{estimate.low:{form}} to {estimate.high:{form}}"


def heading(problem: Problem) -> str:
    title = f": {problem.title}" if problem.title else ""
    aim = f", {problem.objective}imise" if problem.objective else ""
    return f"{problem.name}{title} ({problem.time_limit:g} s, {problem.memory_limit:g} MB{aim})"


def _paint(text: str, verdict: Verdict) -> str:
    if os.environ.get("NO_COLOR") or not sys.stdout.isatty():
        return text
    return f"\033[{_COLOURS.get(verdict, _RED)}m{text}\033[0m"


def indented(text: str) -> str:
    return "    " + printable(text, keep="\n\t").replace("\n", "\n    ")


def row(label: str, result: Result) -> str:
    ruling = result.ruling
    text = f"  {printable(label)}  " + _paint(f"{ruling.verdict:3}", ruling.verdict)
    if ruling.verdict is not Verdict.CE:
        text += f" {result.seconds:7.3f} s {result.memory_mb:6.1f} MB"
    if ruling.score is not None:
        text += f"  score {number(ruling.score)}"
    if ruling.gap is not None:
        text += f"  gap {ruling.gap:.3f}%"
    return text


def show_result(label: str, result: Result) -> None:
    """A run's row, and why it failed if it did."""
    reason = [indented(result.ruling.message)] if result.ruling.failed else []
    print(row(label, result), *reason, sep="\n", flush=True)


def tally(results: Iterable[Result]) -> str:
    counts = Counter(result.ruling.verdict for result in results)
    text = f"{counts[Verdict.AC]} of {counts.total()} passed"
    others = [_paint(f"{n} {kind}", kind) for kind, n in counts.items() if kind is not Verdict.AC]
    return ", ".join([text, *others]) if others else _paint(text, Verdict.AC)


def comparison_lines(found: Comparison, a: str, b: str, scored: bool) -> list[str]:
    """The cases that moved most, and the gain of `b` over `a` with what it rests on."""
    unit, lines = "%" if scored else " points of pass rate", []
    if moved := [case for case in found.cases[:5] if case.gain]:
        form = ".8g" if scored else ".0%"
        rows = [(c.case, f"{c.a:{form}}", f"{c.b:{form}}", f"{c.gain:+.3f}%") for c in moved]
        lines += columns([("moved most", a, b, "gain"), *rows], "<>>>")
    if found.gain is None:
        lines.append("  no case has a run that both passed")
    else:
        interval = "too few cases for an interval"
        if found.gain.low is not None:
            interval = f"95% interval {bounds(found.gain, '+.3f')}"
        lines.append(f"  mean gain of {b} over {a}: {found.gain.value:+.3f}{unit} ({interval})")
        lines.append(f"  cases: {found.wins} won, {found.losses} lost, {found.ties} tied")
    failures = f"{a} {found.failures[0]}, {b} {found.failures[1]}, of {found.pairs} each"
    return [*lines, f"  failed runs: {failures}"]
