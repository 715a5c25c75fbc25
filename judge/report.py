"""Showing results: rows and a summary for people, or one JSON object for programs."""

import os
import sys
from collections import Counter
from collections.abc import Sequence

from .problem import Problem
from .runner import Result, Run
from .verdict import Verdict

NEAR = 0.05  # of a limit
_GREEN, _RED, _YELLOW = 32, 31, 33
_COLOURS = {Verdict.AC: _GREEN, Verdict.UNCHECKED: _YELLOW, Verdict.JE: _YELLOW}


def printable(text: str, keep: str = "") -> str:
    """The text with its control codes escaped, so that it cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def say(kind: str, message: str) -> None:
    print(f"annealkit: {kind}: {printable(message)}", file=sys.stderr)


def _paint(text: str, verdict: Verdict) -> str:
    if os.environ.get("NO_COLOR") or not sys.stdout.isatty():
        return text
    return f"\033[{_COLOURS.get(verdict, _RED)}m{text}\033[0m"


def _indented(text: str) -> str:
    return "    " + printable(text, keep="\n\t").replace("\n", "\n    ")


class Table:
    """Prints a problem's heading at once, a row as each run ends, and then a summary."""

    def __init__(self, problem: Problem, runs: Sequence[Run]) -> None:
        self.seeded = runs[0].seed != runs[-1].seed
        self.width = max(len(self._label(run)) for run in runs)
        self.last_message = ""
        title = f": {problem.title}" if problem.title else ""
        aim = f", {problem.objective}imise" if problem.objective else ""
        limits = f"{problem.time_limit:g} s, {problem.memory_limit:g} MB{aim}"
        print(printable(f"{problem.name}{title} ({limits})"), flush=True)

    def _label(self, run: Run) -> str:
        return printable(run.case.name) + (f" seed {run.seed}" if self.seeded else "")

    def add(self, result: Result) -> None:
        ruling = result.ruling
        row = f"  {self._label(result.run):{self.width}}  "
        row += _paint(f"{ruling.verdict:3}", ruling.verdict)
        if ruling.verdict is not Verdict.CE:
            row += f" {result.seconds:7.3f} s {result.memory_mb:6.1f} MB"
        if ruling.score is not None:
            row += f"  score {ruling.score:{'' if isinstance(ruling.score, int) else '.10g'}}"
        if ruling.gap is not None:
            row += f"  gap {ruling.gap:.3f}%"
        lines = [row]
        if ruling.verdict is not Verdict.AC:
            repeated = ruling.message == self.last_message and "\n" in ruling.message
            lines.append(_indented("(as above)" if repeated else ruling.message))
            self.last_message = ruling.message
        for name, text in ("output", result.output), ("stderr", result.stderr):
            if text:
                lines.append(_indented(f"--- {name} ---\n{text}"))
        print("\n".join(lines), flush=True)

    def finish(self, results: Sequence[Result]) -> None:
        parts = [tally(results)]
        if gaps := [result.ruling.gap for result in results if result.ruling.gap is not None]:
            parts.append(f"mean gap {sum(gaps) / len(gaps):.3f}%")
        slowest = max(results, key=lambda result: result.seconds)
        if slowest.seconds:
            parts.append(f"slowest {slowest.seconds:.3f} s ({self._label(slowest.run)})")
            parts.append(f"most memory {max(result.memory_mb for result in results):.1f} MB")
        print("  " + "; ".join(parts), flush=True)


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.ruling.verdict for result in results)
    passed = counts.pop(Verdict.AC, 0)
    others = [_paint(f"{count} {verdict}", verdict) for verdict, count in counts.items()]
    text = f"{passed} of {len(results)} passed"
    return ", ".join([text, *others]) if others else _paint(text, Verdict.AC)


def near_misses(problem: Problem, results: Sequence[Result]) -> list[str]:
    """Notices about runs whose verdict might differ on another machine."""
    counts = {
        "time": sum(abs(r.seconds / problem.time_limit - 1) <= NEAR for r in results),
        "memory": sum(1 - NEAR <= r.memory_mb / problem.memory_limit <= 1 for r in results),
    }
    return [
        f"{problem.name}: {count} of {len(results)} runs came within {NEAR:.0%} of the {kind} limit"
        for kind, count in counts.items()
        if count
    ]


def as_record(problem: Problem, result: Result, streams: bool) -> dict[str, object]:
    record: dict[str, object] = {
        "problem": problem.name,
        "case": result.run.case.name,
        "seed": result.run.seed,
        "verdict": result.ruling.verdict,
        "seconds": round(result.seconds, 4),
        "memory_mb": round(result.memory_mb, 1),
        "score": result.ruling.score,
        "gap": result.ruling.gap,
        "message": result.ruling.message,
    }
    return record | {"output": result.output, "stderr": result.stderr} if streams else record
