"""Printing that the commands share: safe text, columns, a run's row, and JSON."""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...results import Result, Verdict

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


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}%"


def _paint(text: str, verdict: Verdict) -> str:
    if os.environ.get("NO_COLOR") or not sys.stdout.isatty():
        return text
    return f"\033[{_COLOURS.get(verdict, _RED)}m{text}\033[0m"


def indented(text: str) -> str:
    return "    " + printable(text, keep="\n\t").replace("\n", "\n    ")


def row(label: str, result: Result) -> str:
    text = f"  {printable(label)}  " + _paint(f"{result.verdict:3}", result.verdict)
    if result.verdict is not Verdict.CE:
        text += f" {result.seconds:7.3f} s {result.memory_mb:6.1f} MB"
    text += "".join(f"  {name} {number(value):<5}" for name, value in result.values.items())
    if result.score is not None:
        text += f"  score {number(result.score)}"
    if result.gap is not None:
        text += f"  gap {result.gap:.3f}%"
    return text.rstrip()


def show_result(label: str, result: Result) -> None:
    """A run's row, and why it failed if it did."""
    reason = [indented(result.message)] if result.failed else []
    print(row(label, result), *reason, sep="\n", flush=True)


def tally(results: Iterable[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    text = f"{counts[Verdict.AC]} of {counts.total()} passed"
    others = [_paint(f"{n} {kind}", kind) for kind, n in counts.items() if kind is not Verdict.AC]
    return ", ".join([text, *others]) if others else _paint(text, Verdict.AC)


def exit_status(results: Iterable[Result]) -> int:
    failures = {result.verdict for result in results if result.failed}
    return 2 if Verdict.JE in failures else 1 if failures else 0
