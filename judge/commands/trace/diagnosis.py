"""Rules of thumb that say, from a trace, why a search may be stuck.

The numbers in `_heat` are fitted. `make bench FAMILY=diagnoses` measures how often they are right.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import median

from .timeline import Cooling, Sample, Search

_FAIR_TRIAL = 100  # tries before a move is blamed
_FEW_STEPS = 20_000  # on CPython, a cheap move makes as many in a fiftieth of a second
_FEWEST_SAMPLES = 20


@dataclass(frozen=True)
class Finding:
    kind: str
    detail: str


_ENDS_HOT = Finding("too hot", "it had not settled when cooling ended. Try lower `hot` and `cold`")
_MELTED = Finding("too hot", "it melted more than it had time to mend. Try a lower `hot`")
_RAISE = "Unless it has the optimum, try higher `hot` and `cold`"
_STALLED = Finding("frozen early", f"it had all but stopped by half way. {_RAISE}")
_NO_CLIMB = Finding("frozen early", f"it hardly went uphill. {_RAISE}")


class _Curve:
    """A run's energy at each moment from 0 to 1, without any last descent."""

    def __init__(self, run: Cooling) -> None:
        self.samples = [s for s in run.samples if s.temperature and s.energy is not None]
        self.done = list(accumulate(s.steps for s in self.samples))

    def part(self, start: float, end: float) -> list[Sample]:
        """The samples between two moments, or else the first after them."""
        first, last = (bisect(self.done, moment * self.done[-1]) for moment in (start, end))
        return self.samples[first : max(last, first + 1)]

    def energy(self, moment: float) -> float:
        return median(s.energy or 0 for s in self.part(moment - 0.05, moment + 0.05))

    def climb(self, start: float, end: float) -> float:
        """The rises accepted, in temperatures a step. A molten state has about 0.17."""
        part = self.part(start, end)
        rises = sum((s.climbed or 0) / (s.temperature or 1) for s in part)
        return rises / (sum(s.steps for s in part) or 1)

    def jitter(self, start: float, end: float) -> float:
        """The mean rise from one sample to the next, in temperatures."""
        part = self.part(start, end)
        rises = [((b.energy or 0) - (a.energy or 0), b.temperature or 1) for a, b in pairwise(part)]
        return sum(rise / heat for rise, heat in rises if rise > 0) / len(part)

    def churn(self, start: float, end: float) -> float:
        """How many times over it climbed what it gained: few, if the energy lags the cooling."""
        climbed = sum(s.climbed or 0 for s in self.part(start, end))
        return climbed / max(self.energy(start) - self.energy(end), 1e-300)


def _heat(curve: _Curve) -> Finding | None:
    energies = [s.energy or 0 for s in curve.samples]
    counted = curve.samples[-1].climbed is not None
    low, early, half = min(energies), curve.energy(0.1), curve.energy(0.5)
    # Of the fall that follows the first rush, the shares in the second half and near the end.
    late = (half - low) / (early - low or 1)
    last = (curve.energy(0.7) - curve.energy(0.97)) / (early - low or 1)
    climb, jitter = curve.climb(0.5, 1), curve.jitter(0.5, 1)
    # A state that is not settling loses energy as fast as it loses temperature, to the end.
    hot, warm, cold = (
        curve.part(moment, moment)[0].temperature or 0 for moment in (0.1, 0.5, 0.99)
    )
    in_step = late * (hot - cold) > 0.95 * (warm - cold)
    if (late > 0.4 and climb > 0.06) or ((late > 0.4 or in_step) and jitter > 5):
        return _ENDS_HOT
    if curve.churn(0.1, 0.35) > 10 and curve.churn(0.5, 0.95) < 4 and last > 0.04:
        return _MELTED
    # A run that is still falling needs no heat, however cold it is.
    rest = (half - low) / (max(energies[0], early) - low or 1)
    if rest <= 0.02 and climb < 0.007 and (jitter < 2 or (counted and climb < 0.002)):
        return _STALLED
    if rest < 0.06 and counted and climb * curve.done[-1] < 16 and curve.climb(0.05, 0.35) < 0.03:
        return _NO_CLIMB
    return None


def _temperatures(search: Search) -> Iterator[Finding]:
    """What holds of most steps, among the runs that were seen often enough to tell."""
    votes = Counter[Finding | None]()
    for run in search.annealing:
        if len((curve := _Curve(run)).samples) >= _FEWEST_SAMPLES and curve.done[-1]:
            votes[_heat(curve)] += run.steps
    if not votes:
        yield Finding("too short", f"to judge the heat, a run needs {_FEWEST_SAMPLES} samples")
    yield from filter(None, [finding for finding, _ in votes.most_common(1)])


def diagnose(search: Search) -> list[Finding]:
    findings = [
        Finding("never accepted", f"move {move.name}, in {move.tried:,} tries")
        for move in search.moves
        if move.tried >= _FAIR_TRIAL and not move.accepted
    ]
    samples = search.samples
    energies, steps = {s.energy for s in samples}, search.steps
    if energies == {None}:
        return [*findings, Finding("forbidden", "the energy was always infinite, or beyond floats")]
    if len(energies) == 1 and not any(s.climbed for s in samples):
        return findings or [Finding("flat", f"no change in energy was seen in {steps:,} steps")]
    done = accumulate(s.steps for s in samples)
    middle = next(s for s, count in zip(samples, done, strict=True) if 2 * count >= steps)
    if steps < _FEW_STEPS and middle.best != samples[-1].best:
        advice = "Speed matters most: make the move cheaper, or give it more time"
        findings.append(Finding("few steps", f"only {steps:,}, and still improving. {advice}"))
    return [*findings, *_temperatures(search)]
