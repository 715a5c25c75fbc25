"""Colour a graph with the fewest colours, or with k colours and the fewest conflicts.

>>> ring = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)]
>>> best_coloring(5, ring, steps=100)[1]
3
>>> best_coloring(5, ring, k=2, steps=100)[1]
1

State:  k colours for the vertices, and how many neighbours of each colour each vertex has.
        A conflict is an edge whose ends share a colour. When none is left, a colour is dropped.
Move:   a vertex in conflict takes the colour that is rarest around it, unless it has just left it.
Cost:   a pass over the colours a step, and one over the vertex's neighbours if it moves.
Source: Brelaz's DSATUR (1979) for the start; Seitz, Alava and Orponen's focused Metropolis (2005).
"""

import heapq as _heapq
import math as _math
import random as _random
import typing as _typing


def best_coloring(
    n: int,
    edges: "_typing.Iterable[tuple[int, int]]",
    k: "int | None" = None,
    *,
    seconds: "float | None" = None, steps: "int | None" = None,
    restarts: "int | None" = None, target: "float | None" = None,
    hot: "float | None" = None, cold: "float | None" = None,
) -> "tuple[list[int], int]":  # fmt: skip
    """Each vertex's colour, from 0, and the number of colours or, given k, of conflicts.

    An edge that is listed twice, either way round, counts once.
    """
    schedule = _Solving(seconds, steps, restarts, target, hot, cold)
    if k is not None and k < 1:
        raise ValueError("k must be 1 or more")
    neighbors: list[set[int]] = [set() for _ in range(n)]
    for count, (u, v) in enumerate(edges, 1):
        if not (0 <= u < n and 0 <= v < n):
            raise ValueError(f"edge {(u, v)} is out of range: vertices go from 0 to {n - 1}")
        if u == v:
            raise ValueError(f"edge {(u, v)} is a loop, which no colouring can satisfy")
        if count % 1024 == 0 and k is None and schedule.short_of(schedule.spent()):
            return list(range(n)), n
        neighbors[u].add(v)
        neighbors[v].add(u)
    graph = _Graph(neighbors, schedule, fixed=k is not None)
    colors, needed = graph.first_coloring()
    if k is not None:
        colors = graph.anneal(colors, k) if max(colors, default=0) >= k else colors
        return colors, graph.conflicts(colors)
    while True:
        numbers = {color: i for i, color in enumerate(sorted(set(colors)))}
        colors, schedule.best = [numbers[color] for color in colors], len(numbers)
        if len(numbers) <= needed or schedule.short_of(3 * graph.reading):
            return colors, len(numbers)
        fewer = graph.anneal(colors, len(numbers) - 1)
        if graph.conflicts(fewer):
            return colors, len(numbers)
        colors = fewer


class _Graph:
    def __init__(self, neighbors: "list[set[int]]", schedule: "_Solving", fixed: bool) -> None:
        self.neighbors, self.schedule, self.reading = neighbors, schedule, schedule.spent()
        schedule.reserve(self.reading)  # for the answer
        self.fixed, self.lengths, self.run = fixed, schedule.equal_runs(9), 0

    def conflicts(self, colors: "list[int]") -> int:
        around = ([colors[u] for u in row] for row in self.neighbors)
        return sum(map(list.count, around, colors)) // 2

    def complete(self, colors: "list[int]", k: int) -> "list[int]":
        """Give each vertex with no colour below k the one that is rarest around it."""
        colors = [color if color < k else -1 for color in colors]
        for v, neighbors in enumerate(self.neighbors):
            if colors[v] < 0:
                around, choices = [colors[u] for u in neighbors], range(min(k, len(neighbors) + 1))
                free = set(choices).difference(around)
                colors[v] = min(free) if free else min(choices, key=around.count)
        return colors

    def first_coloring(self) -> "tuple[list[int], int]":
        """Colour next the vertex that sees the most colours. Also gives a bound on the fewest."""
        neighbors, colors, done, clique = self.neighbors, [-1] * len(self.neighbors), 0, 0
        seen = [0] * len(colors)  # bit c is set if a neighbour has colour c
        queue, saturation = sorted([(0, -len(row), v) for v, row in enumerate(neighbors)]), seen[:]
        while queue and (colors[queue[0][2]] >= 0 or not self.schedule.short_of(2 * self.reading)):
            v = _heapq.heappop(queue)[2]
            if colors[v] < 0:
                bit = ~seen[v] & seen[v] + 1  # the lowest that is clear
                colors[v] = bit.bit_length() - 1
                clique, done = clique + (colors[v] == done), done + 1  # while each is a new colour
                for u in neighbors[v]:
                    if colors[u] < 0 and not seen[u] & bit:
                        seen[u], saturation[u] = seen[u] | bit, saturation[u] + 1
                        _heapq.heappush(queue, (-saturation[u], -len(neighbors[u]), u))
        # This order never needs a third colour where two would do.
        return self.complete(colors, len(colors)), max(clique, min(3, max(colors, default=0) + 1))

    def anneal(self, colors: "list[int]", k: int) -> "list[int]":
        """The colouring with the fewest conflicts seen, in k colours. It ends at none."""
        schedule, neighbors, n = self.schedule, self.neighbors, len(colors)
        colors = self.complete(colors, k)
        if k == 1 or schedule.short_of(2 * self.reading):
            return colors
        # A vertex with fewer than k neighbours can always be coloured last, so it is left out.
        counts = {v: [0] * k for v in range(n) if len(neighbors[v]) >= k}
        colors = [color if v in counts else k for v, color in enumerate(colors)]
        around = {v: [counts[u] for u in neighbors[v] if u in counts] for v in counts}
        members: list[set[int]] = [set() for _ in range(k)]
        for v in counts:
            color = colors[v]
            members[color].add(v)
            for row in around[v]:
                row[color] += 1
        suspects = [v for v in counts if counts[v][colors[v]]]  # all in conflict, and some cured
        conflicts = fewest = sum([counts[v][colors[v]] for v in suspects]) // 2
        listed, left, until, moves, best_colors = set(suspects), [0] * n, [0] * n, 0, colors[:]
        floor, uniform = _math.floor, _random.random
        while conflicts and (thresholds := self.thresholds(conflicts, fewest)):
            for threshold in thresholds:
                i = floor(uniform() * len(suspects))
                v = suspects[i]
                row, a = counts[v], colors[v]
                if not (own := row[a]):
                    suspects[i] = suspects[-1]
                    suspects.pop()
                    listed.remove(v)
                    continue
                options = row[:]
                options[a] = n
                if moves < until[v] and k > 2:  # else most moves would just undo the last
                    options[left[v]] = n
                least = min(options)
                if least - own < threshold:
                    b = (options * 2).index(least, floor(uniform() * k)) % k  # any of the rarest
                    colors[v], left[v], until[v], moves = b, a, moves + 11, moves + 1
                    conflicts += least - own
                    for row in around[v]:
                        row[a] -= 1
                        row[b] += 1
                    members[a].remove(v)
                    members[b].add(v)
                    if least:
                        suspects += (fresh := (members[b] & neighbors[v]) - listed)
                        listed |= fresh
                    if conflicts < fewest - n // 1000:  # a large graph is copied less often
                        fewest, best_colors = conflicts, colors[:]
                    if not conflicts:
                        break
            if conflicts < fewest:
                fewest, best_colors = conflicts, colors[:]
        return self.complete(best_colors, k)

    def thresholds(self, conflicts: int, fewest: int) -> "list[float]":
        """The next batch. The runs go on from one number of colours to the next."""
        schedule = self.schedule
        best = fewest if self.fixed else schedule.best
        while not (batch := schedule.thresholds(conflicts, best) if self.run else []):
            if (length := next(self.lengths, None)) is None:
                break
            # A move changes a conflict or two, or more when each vertex has several.
            unit, self.run = max(1, _math.sqrt(fewest / len(self.neighbors))), self.run + 1
            hot, cold = (0.8, 0.6) if self.run % 3 == 2 else (0.4, 0.28)  # melts a wrong pattern
            schedule.cool(length, hot * unit, cold * unit)
        return batch


# ---- engine: kept by `make sync` ----
import itertools as _itertools
import time as _time

_Any = _typing.Any
_INF = _math.inf
_STARTED = _time.perf_counter() - _time.process_time()  # start-up is all CPU time


def time_left(limit: float) -> float:
    """What remains of a judge's limit, less a margin to exit."""
    return 0.94 * limit - 0.02 - (_time.perf_counter() - _STARTED)


def _trace(*facts: object) -> None:
    """`annealkit trace` replaces this."""


def _plain(x: _Any) -> _Any:
    return x.tolist() if hasattr(x, "tolist") else x  # NumPy's integers wrap round


def _times(x: float, factor: float) -> float:  # x may be too large for a float
    return float(x) * factor if x < 1e200 else int(x) * int(factor * 2**60 + 1) >> 60


class Tally:
    """A run's progress, and what was measured."""

    progress = 0.0
    hot = warm = cold = tried = accepted = _typing.cast(_Any, None)


class _Budget:
    """1. May the search go on? With `steps`, the clock counts steps."""

    def __init__(
        self, seconds: "float | None" = None, steps: "int | None" = None,
        restarts: "int | None" = None, target: "float | None" = None,
        hot: "float | None" = None, cold: "float | None" = None, tally: "Tally | None" = None,
    ):  # fmt: skip
        budget = _plain(seconds if steps is None else steps)
        if None not in (seconds, steps) or budget is None or not abs(budget) < _INF:
            raise ValueError("give one finite budget: either seconds or steps")
        ordered = 0 <= (cold or 0) <= (hot or cold or 0) < _INF
        if 0 in (hot, cold) or not ordered or (restarts or 0) < 0:
            raise ValueError("need 0 < cold <= hot, and restarts >= 0")
        self.restarts, self.hot, self.cold, self.tally = restarts, hot, cold, tally or Tally()
        self.best, self.target = _INF, -_INF if target is None else target
        self.timed, self.steps_done, self.step_cost = steps is None, 0, 0.0
        self.began = self.now()
        self.deadline: float = self.began + budget
        self.reserve(min(budget / 5, 0.01 + budget / 500))  # Python may pause

    def now(self) -> float:
        return _time.perf_counter() if self.timed else self.steps_done

    def spent(self) -> float:
        return self.now() - self.began

    def left(self) -> float:
        left = self.deadline - self.now()
        return left if left >= self.step_cost and self.best > self.target else 0

    def short_of(self, seconds: float) -> bool:
        return self.left() <= seconds * self.timed

    def reserve(self, seconds: float) -> None:
        self.deadline -= seconds * self.timed

    def equal_runs(self, count: int, share: float = 1) -> _typing.Iterator[float]:
        end = self.now() + share * self.left()
        to_do = count if self.restarts is None else self.restarts + 1
        while to_do > 0 and self.left():
            yield (end - self.now()) / to_do
            to_do -= 1


class _Cooling(_Budget):
    """2. One run. Metropolis accepts a change with probability exp(-change / T):
    that is, if it is below the threshold -T ln(u) for a uniform u."""

    phase, size, read_at = "anneal", 0, _INF

    def cool(self, length: float, hot: float, cold: float, last: float = 0) -> None:
        """Cool geometrically. The last 15% also dives to `last`, and the last 3% descends."""
        log, cold = _math.log, self.cold or min(cold, self.hot or cold)
        hot, self.length = max(self.hot or hot, cold), max(length, 1e-9)
        dive = log(last) - log(cold) if 0 < last < cold and not self.cold else 0

        def temperatures(start: float, p: float = 0) -> _Any:
            while p < 1:
                fall = (log(cold) - log(hot)) * p + dive * max(0, p - 0.85) / 0.15
                self.tally.progress = p
                yield _times(hot, _math.exp(fall)) * (p < 0.97)
                p = (self.now() - start) / self.length

        self.run = temperatures(self.now())

    def thresholds(
        self, energy: float, best: float, changes: "list[float] | None" = None
    ) -> "list[float]":
        """One for each step of a batch. None at the run's end."""
        now, self.energy, self.best, self.changes = self.now(), energy, best, changes
        if now > self.read_at:  # one quick batch may be luck
            self.step_cost = max((now - self.read_at) / self.size, self.step_cost / 2)
        self.temperature, self.read_at = T, _ = next(self.run, -1), _INF
        _trace(self)
        (changes or []).clear()
        if T < 0 or not (left := self.left()):
            return []
        span = min(self.length / 64, left / 200 if self.timed else left) + 5e-5
        self.size = n = max(1, int(min(span / (self.step_cost or span), 1.5 * self.size + 1, 8000)))
        self.read_at, self.steps_done = now, self.steps_done + n
        # A logarithm costs as much as a step, so the draws repeat.
        draws = [-_math.log(1 - _random.random()) for _ in range(min(n, 251) if T else 1)]
        batch = [T * x or 5e-324 if T < 1e200 else _times(T, x) for x in draws]
        return batch * (n // len(batch)) + batch[: n % len(batch)]


_Each = _typing.TypeVar("_Each")


class _Solving(_Cooling):
    """The budget of a template that takes data. One rule fits any size to any time: read the
    input whole, make a greedy answer, and improve it. Each loop after the reading goes through
    `in_time`, and what it has made when it is cut short is the answer."""

    def found(self, best: float) -> None:
        """Tell of an answer that was made outside a run. It may meet the target."""
        self.best = best

    def expired(self) -> bool:
        """Whether work should break off. With `steps`, only the runs are counted, so none does."""
        return self.timed and _time.perf_counter() >= self.deadline

    def in_time(self, items: _typing.Iterable[_Each]) -> _typing.Iterator[_Each]:
        """The items, until time is up. Quick ones share a reading of the clock, 0.1 ms apart."""
        items, more = iter(items), 0
        while not self.expired():
            began = self.now()
            for item in _itertools.islice(items, 1):
                yield item
                break
            else:
                return
            yield from _itertools.islice(items, more if self.timed else None)
            more = min(2 * more + 1, 255) if self.now() - began < 1e-4 else more // 4

    def listing(self, answers: _typing.Iterable[_Each], count: int) -> _typing.Iterator[_Each]:
        """The answers, while at their pace all `count` will fit. `listed` says if they all came."""
        self.listed, began, budget, check = False, self.now(), self.left(), 0
        if count > budget * (5e7 if self.timed else 1):  # too many even for PyPy
            return
        for done, answer in enumerate(self.in_time(answers)):
            if self.timed and done > check:  # the first are slow, so they have some grace
                spent, check = self.now() - began, done + done // 8
                if spent > min(budget / 5, 0.05) and spent * count > budget * done:
                    return
            yield answer
        self.listed = not self.expired()
