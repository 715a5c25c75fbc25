"""A traced solution's searches, as read from the probe's log."""

import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from typing import Any, Literal

Phase = Literal["measure", "pilot", "anneal"]


@dataclass(frozen=True)
class Sample:
    """The state at a moment, and the steps since the sample before it in the same run."""

    seconds: float
    temperature: float | None  # None for what is infinite or beyond floats
    energy: float | None
    best: float | None
    steps: int
    accepted: int | None  # None if the inner loop does not show it


@dataclass(frozen=True)
class Cooling:
    """One run of the engine."""

    phase: Phase
    hot: float | None
    cold: float | None
    samples: list[Sample]

    @property
    def steps(self) -> int:
        return sum(sample.steps for sample in self.samples)


@dataclass(frozen=True)
class Move:
    name: str
    tried: int
    accepted: int


@dataclass(frozen=True)
class Search:
    """One call of a template."""

    number: int
    runs: list[Cooling]
    moves: list[Move]  # counted over the annealing runs

    @property
    def samples(self) -> list[Sample]:
        return [sample for run in self.runs for sample in run.samples]

    @property
    def annealing(self) -> list[Cooling]:
        return [run for run in self.runs if run.phase == "anneal"]


@dataclass(frozen=True)
class Answer:
    kind: Literal["tour", "clusters"]
    value: float
    points: list[list[float]]  # of a tour, in its order
    labels: list[int]


@dataclass(frozen=True)
class Trace:
    searches: list[Search]  # those that made any step
    answer: Answer | None  # the last
    cut_short: bool


def acceptance(samples: Sequence[Sample]) -> float | None:
    counted = [(s.accepted, s.steps) for s in samples if s.accepted is not None]
    steps = sum(steps for _, steps in counted)
    return sum(accepted for accepted, _ in counted) / steps if steps else None


def _finite(value: float) -> float | None:
    return value if abs(value) <= sys.float_info.max else None


def _temperature(level: float) -> float | None:
    return None if level > 700 else 0.0 if level <= -700 else math.exp(level)


def _samples(rows: Sequence[Sequence[Any]]) -> list[Sample]:
    samples = []
    for before, (seconds, level, energy, best, *counts) in pairwise([rows[0], *rows]):
        steps, tried, accepted = (now - then for now, then in zip(counts, before[4:], strict=True))
        values = _temperature(level), _finite(energy), _finite(best)
        samples.append(Sample(seconds, *values, steps, accepted if tried == steps > 0 else None))
    return samples


@dataclass
class _LoggedRun:
    first: float  # levels: logarithms of temperatures
    last: float
    rows: list[list[Any]] = field(default_factory=list)
    tallies: list[tuple[str, int, int]] = field(default_factory=list)  # since the search began


def _search(number: int, logged: Sequence[_LoggedRun]) -> Search:
    """The engine measures at infinite and zero temperature, and then makes one pilot run."""
    runs: list[Cooling] = []
    phase: Phase = "anneal"
    before: list[tuple[str, int, int]] = []
    after = before
    for run in logged:
        measuring = run.first in (math.inf, -700)
        phase = "measure" if measuring else "pilot" if phase == "measure" else "anneal"
        if len(run.rows) > 1:
            heats = _temperature(run.first), _temperature(run.last)
            runs.append(Cooling(phase, *heats, _samples(run.rows)))
        after = run.tallies or after
        before = before if phase == "anneal" else after  # any move is accepted at infinite heat
    tallies = zip_longest(after, before, fillvalue=("", 0, 0))
    return Search(number, runs, [Move(a[0], a[1] - b[1], a[2] - b[2]) for a, b in tallies])


def read_log(lines: Iterable[str]) -> Trace:
    logged: dict[int, list[_LoggedRun]] = defaultdict(list)
    answer, full = None, False
    for line in lines:
        try:
            event = json.loads(line)
        except ValueError:  # the solution was killed while it wrote
            continue
        match event:
            case "run", search, first, last:
                logged[search].append(_LoggedRun(first, last))
            case "sample", search, *row:
                logged[search][-1].rows.append(row)
            case "moves", search, tallies:
                logged[search][-1].tallies = tallies
            case "answer", *parts:
                answer = Answer(*parts)
            case ["full"]:
                full = True
    active = [runs for runs in logged.values() if any(len(run.rows) > 1 for run in runs)]
    return Trace([_search(number, runs) for number, runs in enumerate(active, 1)], answer, full)
