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
from typing import Iterable, List, Optional, Set, Tuple


def best_coloring(
    n: int,
    edges: Iterable[Tuple[int, int]],
    k: Optional[int] = None,
    *,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[int], int]:
    """Each vertex's colour, from 0, and the number of colours or, given k, of conflicts.

    An edge that is listed twice, either way round, counts once.
    """
    schedule = Schedule(seconds, steps, restarts, target, hot, cold)
    if k is not None and k < 1:
        raise ValueError("k must be 1 or more")
    neighbors: List[Set[int]] = [set() for _ in range(n)]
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
    def __init__(self, neighbors: List[Set[int]], schedule: "Schedule", fixed: bool) -> None:
        self.neighbors, self.schedule, self.reading = neighbors, schedule, schedule.spent()
        schedule.reserve(self.reading)  # for the answer
        self.fixed, self.lengths, self.run = fixed, schedule.equal_runs(9), 0

    def conflicts(self, colors: List[int]) -> int:
        around = ([colors[u] for u in row] for row in self.neighbors)
        return sum(map(list.count, around, colors)) // 2

    def complete(self, colors: List[int], k: int) -> List[int]:
        """Give each vertex with no colour below k the one that is rarest around it."""
        colors = [color if color < k else -1 for color in colors]
        for v, neighbors in enumerate(self.neighbors):
            if colors[v] < 0:
                around, choices = [colors[u] for u in neighbors], range(min(k, len(neighbors) + 1))
                free = set(choices).difference(around)
                colors[v] = min(free) if free else min(choices, key=around.count)
        return colors

    def first_coloring(self) -> Tuple[List[int], int]:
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

    def anneal(self, colors: List[int], k: int) -> List[int]:
        """The colouring with the fewest conflicts seen, in k colours. It ends at none."""
        schedule, neighbors, n = self.schedule, self.neighbors, len(colors)
        colors = self.complete(colors, k)
        if k == 1 or schedule.short_of(2 * self.reading):
            return colors
        # A vertex with fewer than k neighbours can always be coloured last, so it is left out.
        counts = {v: [0] * k for v in range(n) if len(neighbors[v]) >= k}
        colors = [color if v in counts else k for v, color in enumerate(colors)]
        around = {v: [counts[u] for u in neighbors[v] if u in counts] for v in counts}
        members: List[Set[int]] = [set() for _ in range(k)]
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

    def thresholds(self, conflicts: int, fewest: int) -> List[float]:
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


# ---- engine: a copy of engine.py, kept by `make sync` ----
import math as _math
import random as _random
import time as _time
from typing import Generator, Iterator, List, Optional, Sequence, Tuple

# Start-up is nearly all CPU work, so the CPU time used so far tells when the process began.
_PROCESS_START = _time.perf_counter() - _time.process_time()

# A run's (level, energy) after each batch. A level is ln(temperature): it fits any scale.
_Curve = List[Tuple[float, float]]


def time_left(limit: float) -> float:
    """Seconds that remain of a judge's time limit, less a margin for printing and exit."""
    return 0.94 * limit - 0.02 - (_time.perf_counter() - _PROCESS_START)


def _whole_numbers(numbers: Sequence[float], name: str) -> Tuple[List[int], int]:
    """The numbers times a unit that makes them all whole, with no rounding, and that unit."""
    if not all(abs(x) < 1e100 for x in numbers):
        raise ValueError(f"{name} must be below 1e100 in size, and not nan")
    whole, unit = list(map(int, numbers)), 1
    ratios = {x: x.as_integer_ratio() for x, near in zip(numbers, whole) if x != near}
    for below in {below for _, below in ratios.values()}:
        unit *= below // _math.gcd(unit, below)
    if unit > 1e40:
        raise ValueError(f"{name} must not be so fine: round away what is below 1e-20")
    if ratios:
        parts = [ratios.get(x) or (near, 1) for x, near in zip(numbers, whole)]
        whole = [above * unit // below for above, below in parts]
    return whole, unit


class Schedule:
    """Divides a budget of `seconds` or `steps` into runs, and cools each from `hot` to `cold`.

    `restarts=r` makes r + 1 equal runs. Everything stops once the best energy reaches `target`.
    """

    def __init__(
        self,
        seconds: Optional[float] = None,
        steps: Optional[int] = None,
        restarts: Optional[int] = None,
        target: Optional[float] = None,
        hot: Optional[float] = None,
        cold: Optional[float] = None,
    ) -> None:
        budget = seconds if steps is None else steps
        if budget is None or None not in (seconds, steps) or not _math.isfinite(budget):
            raise ValueError("give one finite budget: either seconds or steps")
        if restarts is not None and restarts < 0:
            raise ValueError("restarts must be 0 or more")
        given = [t for t in (cold, hot) if t is not None]
        if given != sorted(given) or not all(0 < t < _math.inf for t in given):
            raise ValueError("temperatures must be finite, with 0 < cold <= hot")
        self.timed, self.steps_done, self.step_cost = steps is None, 0, 0.0
        self.began = self.now()
        self.deadline = self.began + budget
        self.reserve(min(0.2 * budget, 0.01 + 0.002 * budget))  # for pauses of the interpreter
        self.restarts, self.hot, self.cold = restarts, hot, cold
        self.best, self.target = _math.inf, -_math.inf if target is None else target

    def now(self) -> float:
        return _time.perf_counter() if self.timed else self.steps_done

    def spent(self) -> float:
        return self.now() - self.began

    def left(self) -> float:
        """What remains of the budget: 0 if no step would fit, or the target is met."""
        left = self.deadline - self.now()
        return left if left >= self.step_cost and self.best > self.target else 0

    def short_of(self, seconds: float) -> bool:
        """Whether work that takes this long should be left out, for want of budget."""
        return self.left() <= (seconds if self.timed else 0)

    def reserve(self, seconds: float) -> None:
        """Keep this long for work that follows the search."""
        self.deadline -= seconds if self.timed else 0

    def expired(self) -> bool:
        """Whether a long step should break off. With `steps`, none does."""
        return self.timed and not self.left()

    def runs(self, hot: Optional[float] = None, cold: Optional[float] = None) -> Iterator[bool]:
        """Yield before each run: True to begin it at the start again, False at the best state.

        A template that knows its problem suggests `hot` and `cold`; else they are measured.
        Runs start short. They stay so if their results tie, and otherwise grow into one long run.
        """
        budget, hot, cold = self.left(), self.hot or hot, self.cold or cold
        if hot and cold:
            high, low = top, bottom = _math.log(hot), _math.log(cold)
            greedy, pilot = _math.inf, []
        else:  # cool once over all scales, to see which matter
            top, bottom = yield from self._measure_scale(budget)
            greedy = self.best
            pilot = yield from self._run(0.08 * budget, top, bottom, bottom)
            high, low = self._useful_levels(pilot or [(top, 0)])
        record, result = greedy, pilot[-1][1] if pilot else 0
        length, done, ties = 0.02 * budget, 0, 0
        while self.left():
            # Judge the last run by how far it ended from the record that it set out to beat.
            margin = self._level_between(result, record)
            tie = margin < bottom and self.steps_done > 200 * done  # tiny runs tie by not moving
            ties += tie
            if tie or ties > 1:  # one tie may be chance. After two, try all sorts of heat
                length *= 1 if tie else 1.1
                if pilot and ties > 1:
                    low, high = sorted(_random.uniform(bottom, top) for _ in range(2))
            elif pilot and bottom < margin < low - 2.5:
                # Big terms, such as penalties, are settled. The contest is on a finer scale.
                high, low = self._useful_levels([p for p in pilot if p[0] < margin + 2] or pilot)
            else:
                if result > greedy and self._level_between(result, greedy) > high + 1:
                    # Heat destroys more than there is time to rebuild.
                    high = low + 0.3 * (high - low)
                    low = min(low, high - 1.5)
                elif pilot and done and result > record and margin > low + 4:
                    high, low = high - 0.7, low - 1  # it lost far more than luck explains
                if done and record < _math.inf:  # time paid, or may yet: go for one long run
                    length *= 12 if result < record else 3
            if self.restarts is not None:
                length = self.left() / max(1, self.restarts + 1 - done)
            elif self.left() < 4.2 * length:
                length = self.left()
            first = _math.log(self.hot) if self.hot else high
            last = _math.log(self.cold) if self.cold else min(low, first)
            end = last if self.cold else min(last, bottom)
            record, done = self.best if done or pilot else _math.inf, done + 1
            afresh = self.restarts is not None or (ties > 1 and done % 2 == 0)
            curve = yield from self._run(length, max(first, last), last, end, afresh=afresh)
            result = min((energy for _, energy in curve[len(curve) * 3 // 4 :]), default=record)

    def equal_runs(self, count: int, share: float = 1) -> Iterator[float]:
        """Lengths for `cool`, which split a share of what is left. `restarts` overrides `count`."""
        end = self.now() + share * self.left()
        for to_do in range(count if self.restarts is None else self.restarts + 1, 0, -1):
            if not self.left():
                break
            yield (end - self.now()) / to_do

    def cool(self, length: float, hot: float, cold: float) -> None:
        """Begin one run, in place of `runs`. The caller's `hot` and `cold` override these."""
        last = _math.log(self.cold or min(cold, self.hot or cold))
        first = max(_math.log(self.hot or hot), last)
        next(self._run(max(length, 1e-9), first, last, last if self.cold else last - 4), None)

    def _run(
        self,
        length: float,
        first: float,
        last: float,
        bottom: float,
        most: int = 4096,
        afresh: bool = False,
    ) -> Generator[bool, None, _Curve]:
        """Let the caller make one run, in batches of at most `most` steps."""
        self.start = self.read_at = self.now()
        self.length, self.size, self.most = length, 0, most
        self.level, self.levels = first, (first, last, bottom)
        self.curve: _Curve = []
        if self.left():
            yield afresh
        return self.curve

    def thresholds(self, energy: float, best: float) -> List[float]:
        """The next batch of this run, empty at its end. Accept a step if change < threshold."""
        now, self.best = self.now(), best
        if energy < _math.inf:
            self.curve.append((self.level, energy))
        if self.size:  # one quick batch may be luck, so the estimate falls by half at most
            self.step_cost = max((now - self.read_at) / self.size, self.step_cost / 2)
        if (self.size and now >= self.start + self.length) or not self.left():
            return []
        # A batch takes 1/200 of the time left at most, so steps may turn 100 times slower.
        span = min(self.length / 100, (self.deadline - now) / (200 if self.timed else 1))
        fits = span / self.step_cost if self.step_cost else self.most
        self.size = size = max(1, int(min(fits, 2 * self.size, self.most)))
        self.read_at, self.steps_done = now, self.steps_done + size
        first, last, bottom = self.levels
        self.progress = progress = min(1, (now - self.start) / self.length)
        if first > bottom:  # geometric cooling, which dives to `bottom` in the last twentieth
            dive = max(0, 20 * progress - 19)
            self.level = first + (last - first) * progress + (bottom - last) * dive
        # A logarithm costs as much as a quick step, so a long batch repeats its first thresholds.
        draws = [-_math.log(1 - _random.random()) for _ in range(min(size, 199))]
        if 700 < self.level < _math.inf:  # beyond floats, but energies may be huge integers
            unit = 1 << int(self.level / _math.log(2)) - 20
            batch: List[float] = [unit * int(draw * 2**20 + 1) for draw in draws]
        else:
            temperature = _math.exp(self.level)
            batch = [temperature * draw for draw in draws]
        return batch * (size // len(batch)) + batch[: size % len(batch)]

    def _measure_scale(self, budget: float) -> Generator[bool, None, Tuple[float, float]]:
        """The levels of the largest and the smallest change, in a random walk and a descent."""

        def changes(curve: _Curve) -> List[float]:
            levels = (self._level_between(a[1], b[1]) for a, b in zip(curve, curve[1:]))
            return [level for level in levels if level > -_math.inf]

        walk: List[float] = []
        length, most, melt = budget / 200, 1, _math.inf
        while not walk and self.left():  # on a plateau, walk further and faster
            walk = changes((yield from self._run(length, melt, melt, melt, most)))
            length, most = 2 * length, min(4 * most, 4096)
        descent = changes((yield from self._run(budget / 100, -700, -700, -700)))
        top = max(walk, default=0)
        return top, max(min(walk + descent, default=0) - 2, top - 50)

    @staticmethod
    def _level_between(a: float, b: float) -> float:
        """ln|a - b|, or -inf if they differ by rounding alone."""
        if a == b or _math.inf in (abs(a), abs(b)):
            return -_math.inf if a == b else _math.inf
        noise = isinstance(a - b, float) and abs(a - b) < 1e-13 * abs(a)
        return -_math.inf if noise else _math.log(abs(a - b))

    @staticmethod
    def _useful_levels(curve: _Curve) -> Tuple[float, float]:
        """Where a cooling curve has a third, and a thirtieth, of its fall still to come.

        Above the first the state is molten, and below the second it is frozen.
        """
        end = min(energy for _, energy in curve)
        fall = max(energy for _, energy in curve) - end
        high, low = (
            min((level for level, e in curve if (e - end) * n > fall), default=curve[0][0])
            for n in (3, 30)
        )
        # A short run lags behind its temperature, so keep hot / cold between 4.5 and 27.
        return high, min(max(low, high - 3.3), high - 1.5)
