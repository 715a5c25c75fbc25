"""A solution's searches, as read from its lines `trace steps=... temperature=... energy=...`."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ...problem.files import parse_score

LINE = re.compile(r"\btrace((?: +\w+=\S*)+)[ \r]*$\n?", re.MULTILINE)


@dataclass(frozen=True)
class Sample:
    """The state at a moment, and the steps since the last. None is unknown, or beyond floats."""

    seconds: float | None
    temperature: float | None
    energy: float | None
    best: float | None
    steps: int
    accepted: float | None
    climbed: float | None  # the sum of the rises accepted


@dataclass
class Cooling:
    """One run. `hot` and `cold` are its first and last temperature above 0."""

    phase: str
    hot: float | None = None
    cold: float | None = None
    samples: list[Sample] = field(default_factory=list)

    @property
    def steps(self) -> int:
        return sum(sample.steps for sample in self.samples)


@dataclass(frozen=True)
class Move:
    name: str
    tried: int
    accepted: int


@dataclass
class Search:
    """One call of a template."""

    number: int = 0
    runs: list[Cooling] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)

    @property
    def samples(self) -> list[Sample]:
        return [sample for run in self.runs for sample in run.samples]

    @property
    def steps(self) -> int:
        return sum(run.steps for run in self.runs)

    @property
    def annealing(self) -> list[Cooling]:
        return [run for run in self.runs if run.phase == "anneal"]


@dataclass(frozen=True)
class Answer:
    kind: str  # "tour" or "clusters"
    value: float
    points: list[list[float]]  # of a tour, in its order
    labels: list[int]


@dataclass
class Trace:
    searches: list[Search] = field(default_factory=list)  # those that made any step
    answer: Answer | None = None  # the last
    notes: list[str] = field(default_factory=list)


def acceptance(samples: Sequence[Sample]) -> float | None:
    steps = sum(s.steps for s in samples if s.accepted is not None)
    return sum(s.accepted or 0 for s in samples) / steps if steps else None


def _add_sample(search: Search, line: Mapping[str, str], before: Mapping[str, str]) -> None:
    steps, temperature, _ = (float(line[name]) for name in ("steps", "temperature", "energy"))
    if not (0 <= steps < 1e30 and temperature >= 0):
        raise ValueError
    before = before if steps >= float(before.get("steps", 0)) else {}  # or they count from 0 again
    phase = line.get("phase", "anneal")
    reheated = before and phase == "anneal" and temperature > 2 * float(before["temperature"])
    if not before or reheated or phase != search.runs[-1].phase:
        search.runs.append(Cooling(phase))

    def since(name: str) -> float | None:
        now, then = parse_score(line.get(name, "")), parse_score(before.get(name, "0"))
        return None if now is None or then is None else now - then

    names = "seconds", "temperature", "energy", "best"
    seconds, heat, energy, best = (parse_score(line.get(name, "")) for name in names)
    earlier = [run.samples[-1].best for run in search.runs[-2:] if run.samples]
    best = min((x for x in (best, energy, *earlier) if x is not None), default=None)
    run, counts = search.runs[-1], (int(since("steps") or 0), since("accepted"), since("climbed"))
    run.hot, run.cold = run.hot or heat, heat or run.cold
    run.samples.append(Sample(seconds, heat, energy, best, *counts))


def read_trace(lines: Iterable[str]) -> Trace:
    trace, searches, latest, unread = Trace(), dict[str, Search](), dict[str, dict[str, str]](), []
    for match in filter(None, map(LINE.search, lines)):
        line = dict(word.split("=", 1) for word in match[1].split())
        search = searches.setdefault(name := line.get("search", ""), Search())
        try:
            if "answer" in line:
                trace.answer = Answer(*json.loads(line["answer"]))
            elif "move" in line:
                move = Move(line["move"], int(line["tried"]), int(line["accepted"]))
                search.moves = [*{m.name: m for m in [*search.moves, move]}.values()]
            else:
                _add_sample(search, line, latest.get(name, {}))
                latest[name] = line
        except (KeyError, ValueError, TypeError) as error:
            cause = f"has no {error}" if isinstance(error, KeyError) else "has a bad number"
            unread.append(f"`{match[0].strip():.100}` {cause}")
        if "full" in line:
            trace.notes.append("there were too many runs to log: only the first are shown")
    if unread:
        trace.notes.append(f"lines not read: {len(unread)}. The first, {unread[0]}")
    for search in searches.values():
        search.runs = [run for run in search.runs if run.steps]
        if search.runs:
            trace.searches.append(search)
            search.number = len(trace.searches)
    return trace
