"""What repeated runs say about a solution: will it pass?"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from .runner import Result
from .stats import Estimate, all_pass, deviation, mean, rate
from .verdict import Score


@dataclass(frozen=True)
class Spread:
    least: Score
    mean: float
    most: Score
    deviation: float


@dataclass(frozen=True)
class CaseRate:
    case: str
    runs: int
    passed: int
    rate: Estimate
    scores: Spread | None  # of the runs that passed
    slowest: float


@dataclass(frozen=True)
class Reliability:
    cases: list[CaseRate]
    submission: Estimate | None  # None if some case was never reached


def _case_rate(name: str, results: Sequence[Result]) -> CaseRate:
    passes = [result.ruling for result in results if not result.ruling.failed]
    scores = [ruling.score for ruling in passes if ruling.score is not None]
    spread = Spread(min(scores), mean(scores), max(scores), deviation(scores)) if scores else None
    slowest = max(result.seconds for result in results)
    return CaseRate(
        name, len(results), len(passes), rate(len(passes), len(results)), spread, slowest
    )


def reliability(results: Sequence[Result], case_count: int) -> Reliability:
    by_case = defaultdict(list)
    for result in results:
        by_case[result.run.case.name].append(result)
    cases = [_case_rate(name, repeats) for name, repeats in by_case.items()]
    counts = [(case.passed, case.runs) for case in cases]
    return Reliability(cases, all_pass(counts) if len(cases) == case_count else None)
