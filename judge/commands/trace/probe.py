"""Runs inside a traced solution, on its interpreter, and prints the lines that `timeline` reads.

`_trace`, `shortest_tour` and `best_clusters` decorate their namesakes in a template. Nothing draws
a random number, so under `steps` a traced run is the same run.
"""

from __future__ import annotations

import atexit
import itertools
import json
import os
from time import perf_counter
from typing import Any

_MOST_LINES = 100_000
_BEGAN = perf_counter()
_searches, _lines = itertools.count(1), itertools.count(1)


def _write(**fields: Any) -> None:
    line = next(_lines)
    if line <= _MOST_LINES or "answer" in fields:
        fields["full"] = 1 if line == _MOST_LINES else None
        words = [f"{name}={value}" for name, value in fields.items() if value is not None]
        os.write(2, f"trace {' '.join(words)}\n".encode())


def _number(x: Any) -> Any:
    return "inf" if abs(x) > 1e300 else x if type(x) is int else float(x)


class _Run:
    """Adds up what a run does, and prints that now and then."""

    spare = 0  # lines printed between the ends of runs, by all of them

    def __init__(self, search: int, phase: str, first_step: int) -> None:
        self.search, self.phase, self.first_step = search, phase, first_step
        self.accepted = self.climbed = self.due = 0
        self.unprinted: Any = None

    def see(self, steps: int, temperature: float, energy: float, best: float, changes: Any) -> None:
        seconds, steps, counted = (
            perf_counter() - _BEGAN,
            steps - self.first_step,
            changes is not None,
        )
        if changes:
            self.accepted += len(changes)
            self.climbed += sum([change for change in changes if change > 0])
        self.unprinted = counted, round(seconds, 6), steps, temperature, energy, best
        # Lines are rationed, so that a thousand short searches are not slowed.
        if not self.due or (steps >= self.due and _Run.spare < 3000 * (1 + seconds**0.5)):
            _Run.spare, self.due = _Run.spare + bool(self.due), 1 + steps + steps // 100
            self.print()

    def print(self) -> None:
        if self.unprinted:
            (counted, *facts), self.unprinted = self.unprinted, None
            names = "seconds", "steps", "temperature", "energy", "best", "accepted", "climbed"
            numbers = map(_number, facts + [self.accepted, self.climbed] * counted)
            _write(search=self.search, phase=self.phase, **dict(zip(names, numbers)))


class _Engine:
    """Watches a schedule, which calls before each batch and at each run's end."""

    def __init__(self) -> None:
        self.search, self.cooling = next(_searches), None
        self.before: dict[Any, tuple[int, int]] = {}  # the moves' counts when annealing began

    def see(self, schedule: Any) -> None:
        steps, coming = schedule.steps_done, schedule.temperature
        if schedule.run is not self.cooling:
            self.cooling, self.temperature = schedule.run, max(coming, 0)
            self.run = _Run(self.search, schedule.phase, steps)
        self.run.see(steps, self.temperature, schedule.energy, schedule.best, schedule.changes)
        self.temperature = max(coming, 0)
        if coming < 0 or not schedule.left():
            self.run.print()
            self.print_moves(schedule.tally, steps)

    def print_moves(self, tally: Any, steps: int) -> None:
        moves = getattr(tally, "tried", {})
        names = [getattr(move, "__name__", type(move).__name__) for move in moves]
        if sum(moves.values()) == steps:  # or else the counts are an earlier search's
            for n, (name, move) in enumerate(zip(names, moves), 1):
                if self.run.phase != "anneal":
                    self.before[move] = moves[move], tally.accepted[move]
                    continue
                tried, accepted = self.before.get(move, (0, 0))
                tried, accepted = moves[move] - tried, tally.accepted[move] - accepted
                name += f"#{n}" * (names.count(name) > 1)
                _write(search=self.search, move=name, tried=tried, accepted=accepted)


class _Loop:
    """Watches `minimal`, which calls after each batch, and `classic`, after each step."""

    run, steps, temperature, energy = _Run(0, "", 0), 1 << 62, 0.0, 0.0

    def see(self, steps: int, temperature: float, energy: float, best: float, *kept: bool) -> None:
        if (new := steps <= self.steps) or temperature > self.temperature:
            self.run.print()
            search = next(_searches) if new else self.run.search
            self.run, self.energy = _Run(search, "anneal", 0 if new else self.steps), energy
        rise = energy - self.energy if kept and energy > self.energy else 0
        self.run.see(
            steps, temperature, energy, min(energy, best), [rise] * kept[0] if kept else None
        )
        self.steps, self.temperature, self.energy = steps, temperature, energy


_loop = _Loop()
atexit.register(lambda: _loop.run.print())


def _trace(_: Any) -> Any:
    def watch(first: Any, *more: Any) -> None:
        if more:
            return _loop.see(first, *more)
        first.watcher = getattr(first, "watcher", None) or _Engine()
        first.watcher.see(first)

    return watch


def _answer(*parts: Any) -> None:
    _write(answer=json.dumps(parts, default=float, separators=(",", ":")))


def shortest_tour(solve: Any) -> Any:
    def watched(points: Any = None, **named: Any) -> Any:
        order, length = solve(points, **named)
        if points is not None and order:
            stops = order + order[:1] if named.get("closed", True) else order
            _answer("tour", length, [list(points[city]) for city in stops], [])
        return order, length

    return watched


def best_clusters(solve: Any) -> Any:
    def watched(rows: Any, *given: Any, **named: Any) -> Any:
        (labels, _), error = result = solve(rows, *given, **named)
        _answer("clusters", error, list(map(list, rows)), labels)
        return result

    return watched
