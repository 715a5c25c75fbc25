"""Runs inside a traced solution, on its interpreter, and logs what the annealing does.

`instrument` adds the calls. Each line of the log is a JSON list, which `timeline` reads. Nothing
here draws a random number, so under `steps` a traced run is the same run.
"""

from __future__ import annotations

import itertools
import json
import math
import os
import time
from types import SimpleNamespace
from typing import Any

MOST_LINES = 100_000
_BEGAN = time.perf_counter()


class _Log:
    def __init__(self) -> None:
        self.file = open(os.environ["ANNEALKIT_TRACE"], "a")  # noqa: SIM115 (open until exit)
        self.encode = json.JSONEncoder(default=float).encode  # for NumPy's numbers and fractions
        self.searches, self.lines = itertools.count(1), 0
        self.latest: Any = SimpleNamespace(_tried=0, _accepted=0)  # the last to give out a batch

    def write(self, *event: object) -> None:
        self.lines += 1
        if self.lines <= MOST_LINES or event[0] == "answer":
            self.file.write(self.encode(event) + "\n" + '["full"]\n' * (self.lines == MOST_LINES))
            self.file.flush()  # a run that is killed keeps its trace

    def sample(self, search: int, *values: float) -> None:
        self.write("sample", search, round(time.perf_counter() - _BEGAN, 5), *values)


_log = _Log()


def watch_schedule(schedule: Any) -> Any:
    class Schedule(schedule):  # type: ignore[misc]
        _search = _tried = _accepted = 0  # the inner loop adds to the last two, if it can
        _moves: Any = ()  # `anneal_in_place` puts its own counts here

        def _run(self, length: float, first: float, last: float, *more: Any, **named: Any) -> Any:
            self._search = self._search or next(_log.searches)
            _log.write("run", self._search, first, last)
            self._due = -math.inf
            self._gap = min(length / 25, (self.deadline - self.began) / 400)
            return super()._run(length, first, last, *more, **named)

        def thresholds(self, energy: float, best: float) -> Any:
            level, steps = self.level, self.steps_done  # those that led to this energy
            batch, _log.latest = super().thresholds(energy, best), self
            if not batch or self.read_at >= self._due:
                self._due = self.read_at + self._gap
                counts = steps, self._tried, self._accepted
                _log.sample(self._search, level, energy, best, *counts)
            if not batch and self._moves:
                moves, calls, tried, accepted = self._moves
                names = [getattr(move, "__name__", None) or repr(move)[:60] for move in moves]
                tallies = [(name, tried[c], accepted[c]) for name, c in zip(names, calls)]
                _log.write("moves", self._search, tallies)
            return batch

    return Schedule


def trying(batch: list[float]) -> Any:
    """An inner loop is about to try these steps. Gives the schedule to count acceptances on."""
    _log.latest._tried += len(batch)
    return _log.latest


class Classic:
    """Watches `SA.run`, which has no schedule."""

    def __init__(self, annealer: Any) -> None:
        self.search, self.running = next(_log.searches), False
        self.first, self.last = math.log(annealer.T0), math.log(annealer.Tk)
        self.cold: float = annealer.Tk
        self.length = (self.last - self.first) / math.log(annealer.u)

    def look(self, steps: int, accepted: int, heat: float, energy: float, best: float) -> float:
        """Gives the step at which to look again."""
        if not self.running:
            _log.write("run", self.search, self.first, self.last)
        self.running = heat > self.cold
        level = math.log(max(heat, self.cold))
        _log.sample(self.search, level, energy, best, steps, steps, accepted)
        return steps + self.running * min(self.length, steps) / 25


def watch_jumps(clustering: Any) -> Any:
    """The clustering template decides far from its loop. Only annealed jumps have a threshold."""

    class Clustering(clustering):  # type: ignore[misc]
        def moved(self, places: Any, threshold: float) -> Any:
            result = super().moved(places, threshold)
            if 0 < threshold < math.inf:
                self.schedule._tried += 1
                self.schedule._accepted += result is not self
            return result

    return Clustering


def watch_tour(shortest_tour: Any) -> Any:
    def watched(points: Any = None, **named: Any) -> Any:
        order, length = shortest_tour(points, **named)
        if points is not None and order:
            stops = order + order[:1] if named.get("closed", True) else order
            _log.write("answer", "tour", length, [list(points[city]) for city in stops], [])
        return order, length

    return watched


def watch_clusters(best_clusters: Any) -> Any:
    def watched(rows: Any, *given: Any, **named: Any) -> Any:
        (labels, _), error = result = best_clusters(rows, *given, **named)
        _log.write("answer", "clusters", error, list(map(list, rows)), labels)
        return result

    return watched
