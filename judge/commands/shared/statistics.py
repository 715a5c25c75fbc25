"""Intervals for rates and means. Every one is two-sided, at 95%."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None = None  # None if the data allow no interval
    high: float | None = None

    def bounds(self, form: str) -> str:
        return f"{self.low:{form}} to {self.high:{form}}"


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def mean_known(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return mean(known) if known else None


def deviation(values: Sequence[float]) -> float:
    """The standard deviation of a sample; 0 for a single value."""
    offsets = [value - values[0] for value in values]  # exact for integers beyond 2^53
    return math.dist(offsets, [mean(offsets)] * len(values)) / math.sqrt(len(values) - 1 or 1)


def _beta(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its hypergeometric series (DLMF 8.17.8)."""
    if x > (a + 1) / (a + b + 2):  # the terms would grow at first
        return 1 - _beta(1 - x, b, a)
    total, term, n = 0.0, 1.0, 0
    while term > 1e-13 * total:
        total += term
        term *= x * (a + b + n) / (a + 1 + n)
        n += 1
    scale = math.lgamma(a + b) - math.lgamma(a + 1) - math.lgamma(b)
    return total * math.exp(scale + a * math.log(x) + b * math.log1p(-x))


def _tail_point(rising: Callable[[float], float]) -> float:
    """Where, between 0 and 1, a rising function reaches one tail's share."""
    low, high = 0.0, 1.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < _TAIL else (low, middle)
    return high


@cache
def rate(passed: float, runs: int) -> Estimate:
    """A pass rate with Clopper and Pearson's bounds, which hold near 100% too."""

    def least(count: float) -> float:
        return _tail_point(lambda x: _beta(x, count, runs - count + 1)) if count else 0.0

    return Estimate(passed / runs, least(passed), 1 - least(runs - passed))


def all_pass(counts: Sequence[tuple[int, int]]) -> Estimate:
    """The chance that independent cases, each with (passed, runs), all pass.

    The bounds are Lindstrom and Madden's: those of one case with this rate and the fewest runs.
    """
    fewest = min(runs for _, runs in counts)
    return rate(fewest * math.prod(passed / runs for passed, runs in counts), fewest)


@cache
def _student(freedom: int) -> float:
    x = _tail_point(lambda x: _beta(x, freedom / 2, 0.5) / 2)
    return math.sqrt(freedom * (1 - x) / x)


def mean_of(values: Sequence[float]) -> Estimate:
    """The mean of independent values, with Student's interval."""
    centre, spread = mean(values), deviation(values)
    # With no spread only the signs speak, and it takes six alike to get below 5%.
    if not spread and len(values) < 6:
        return Estimate(centre)
    reach = _student(len(values) - 1) * spread / math.sqrt(len(values))
    return Estimate(centre, centre - reach, centre + reach)
