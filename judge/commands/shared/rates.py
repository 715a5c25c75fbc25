"""What repeated runs say about a solution: will it pass?"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ...results import Result, Verdict
from .output import columns, number
from .statistics import all_pass, deviation, mean, rate


def _case_rate(case: str, results: Sequence[Result]) -> dict[str, Any]:
    verdicts = [result.verdict for result in results]
    passed = verdicts.count(Verdict.AC)
    spread = None
    if scores := [r.score for r in results if r.score is not None and not r.failed]:
        spread = {"least": min(scores), "mean": mean(scores), "most": max(scores)}
        spread["deviation"] = deviation(scores)
    return {
        "case": case,
        "runs": len(results),
        "passed": passed,
        "rate": None if Verdict.UNCHECKED in verdicts else rate(passed, len(results)),
        "scores": spread,
        "slowest": max(result.seconds for result in results),
    }


def rates(results: Sequence[Result], case_count: int) -> dict[str, Any]:
    """For results in the order of their cases. A submission has no rate unless every case has."""
    cases = [_case_rate(case, list(same)) for case, same in groupby(results, lambda r: r.case)]
    counts = [(case["passed"], case["runs"]) for case in cases if case["rate"]]
    return {"cases": cases, "submission": all_pass(counts) if len(counts) == case_count else None}


def rate_lines(found: dict[str, Any]) -> list[str]:
    rows = [["case", "passed", "95% bounds", "slowest", "least", "mean", "most", "deviation"]]
    for case in found["cases"]:
        bounds = case["rate"].bounds(".1%") if case["rate"] else "unchecked"
        row = [case["case"], f"{case['passed']}/{case['runs']}", bounds]
        spread = map(number, case["scores"].values() if case["scores"] else [None] * 4)
        rows.append([*row, f"{case['slowest']:.3f} s", *spread])
    width = 8 if any(case["scores"] for case in found["cases"]) else 4
    lines = columns([row[:width] for row in rows], "<".ljust(width, ">"))
    if chance := found["submission"]:
        bounds = chance.bounds(".1%")
        lines.append(f"  a submission passes every case with chance {chance.value:.1%} ({bounds})")
    return lines
