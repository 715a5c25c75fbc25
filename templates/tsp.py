"""The shortest tour, or open path, through points in the plane or by a symmetric matrix.

>>> shortest_tour([(0, 0), (3, 4), (3, 0), (0, 4), (0, 2)], rounded=True, steps=20)[1]
14
>>> shortest_tour(matrix=[[0, 1, 9], [1, 0, 2], [9, 2, 0]], closed=False, start=2, steps=20)
([2, 1, 0], 3)

State:  a tour that no Lin-Kernighan chain improves: the annealing is over local optima.
Move:   a double bridge swaps two stretches of the tour, then chains repair it.
Cost:   a few hundred chain links a step, and a copy of the tour. Memory is linear for points.
Source: Lin and Kernighan (1973); Martin, Otto and Felten's large-step Markov chains (1991).
"""

import math as _math
import random as _random
import typing as _typing

_Edges = _typing.List[_typing.Tuple[int, int]]
_Candidates = _typing.Dict[
    int, _typing.List[_typing.Tuple[float, int]]
]  # city -> (distance, other city), nearest first


def shortest_tour(
    points: "_typing.Sequence[_typing.Sequence[float]] | None" = None,
    *,
    matrix: "_typing.Sequence[_typing.Sequence[float]] | None" = None,
    rounded: bool = False,
    closed: bool = True,
    start: "int | None" = None,
    seconds: "float | None" = None, steps: "int | None" = None,
    restarts: "int | None" = None, target: "float | None" = None,
    hot: "float | None" = None, cold: "float | None" = None,
) -> "tuple[list[int], float]":  # fmt: skip
    """The cities in order, and the length. `rounded` makes each edge int(distance + 0.5).

    A tour begins at `start`, or city 0. An open path begins at `start`, or wherever is best.
    """
    schedule = _Solving(seconds, steps, restarts, target, hot, cold)
    cities = _Cities(points, matrix, rounded, schedule)
    n, distance = cities.count, cities.distance
    if start is not None and not 0 <= start < n:
        raise ValueError(f"start must be one of the {n} cities, counted from 0")
    if closed and n:
        start = start or 0

    def begin_at(city: "int | None", order: "list[int]") -> "list[int]":
        i = 0 if city is None else order.index(city)
        return order[i:] + order[:i]

    def length_of(order: "list[int]") -> float:
        return sum(map(distance, order, order[1:] + order[:1] if closed and n > 1 else order[1:]))

    order = begin_at(start, list(range(n)))
    schedule.found(length_of(order))
    if n + (not closed) < 4 or schedule.short_of(3 * schedule.spent()):
        return order, schedule.best
    order = cities.strips()
    near = cities.candidates(list(range(n)))
    path = cities.greedy_path(near)
    order, in_time = begin_at(start, path or order), path and not cities.late(n // 4)
    if in_time and closed:
        order = begin_at(start, _Tour(order, distance, near, schedule).anneal(length_of(order)))
    elif in_time:
        # A path is a tour through one more city, at no distance from any other. A bonus that no
        # detour can outweigh ties that city to `start`.
        bonus = 2 * (sum(abs(row[0][0]) for row in near.values()) + abs(length_of(order))) or 1

        def with_extra(a: int, b: int) -> float:
            return distance(a, b) if a != n != b else -bonus if start in (a, b) else 0

        near = {a: sorted([*row, (with_extra(a, n), n)]) for a, row in near.items()}
        near[n] = [(with_extra(n, order[0]), order[0])]
        tour = _Tour([n, *order], with_extra, near, schedule)
        order = begin_at(n, tour.anneal(length_of(order)))[1:]
        order = order[::-1] if order[-1] == start else order
    return order, length_of(order)


class _Tour:
    """A ring of cities: order[place[city]] == city, and span[i] is the edge into place i."""

    def __init__(
        self,
        order: "list[int]",
        distance: _typing.Callable[[int, int], float],
        near: _Candidates,
        schedule: "_Solving",
    ) -> None:
        self.order, self.distance, self.schedule = order[:], distance, schedule
        self.place = sorted(range(len(order)), key=order.__getitem__)
        self.span = list(map(distance, order[-1:] + order, order))
        self.near = [near[city] for city in range(len(order))]
        self.nearest = [row[0][0] for row in self.near]
        size = sum(map(abs, self.span))
        self.noise = 1e-14 * size if isinstance(size, float) else 0  # a gain that is only rounding
        schedule.reserve(schedule.spent() / 10)  # to recount, and to free the lists

    def anneal(self, length: float) -> "list[int]":
        order, place, span, schedule = self.order, self.place, self.span, self.schedule
        # What a city gives up by taking its fifth choice for its first sets the temperature.
        regrets = sorted(filter(None, (row[:5][-1][0] - row[0][0] for row in self.near)))
        regret = regrets[len(regrets) // 2] if regrets else 1
        best = length + self.repair(list(zip(order[-1:] + order, order)), 0, None)
        best_tour = order[:], place[:], span[:]
        for run in schedule.equal_runs(1):
            schedule.cool(run, 0.6 * regret, 0.15 * regret, 0.003 * regret)
            length, tour = best, best_tour
            while thresholds := schedule.thresholds(length, best):
                for threshold in thresholds:
                    order[:], place[:], span[:] = tour
                    change = self.repair(*self.double_bridge(), old_place=tour[1])
                    if change < threshold:
                        length, tour = length + change, (order[:], place[:], span[:])
                        if length < best:
                            best, best_tour = length, tour
        return best_tour[0]

    def double_bridge(self) -> "tuple[_Edges, float]":
        """Turn a|b..c|d..e|f..g|h into a|f..g|d..e|b..c|h. Gives the new edges and the change."""
        order, distance, n = self.order, self.distance, len(self.order)
        # Cut where an edge looks too long, and thrice more in the next 15 to 240 places.
        first = max(
            _random.sample(range(n), 3), key=lambda i: self.span[i] - self.nearest[order[i]]
        )
        width = min(n, int(15 * 16 ** _random.random()))
        cuts = [first] + sorted(_random.sample(range(first + 1, first + width), 3))
        (a, b), (c, d), (e, f), (g, h) = old = [(order[i % n - 1], order[i % n]) for i in cuts]
        for move in (a, b, g, h), (a, g, f, e), (g, e, d, c), (e, c, b, h):
            self.exchange(*move)
        new = [(a, f), (g, d), (e, b), (c, h)]
        return new, sum(distance(*edge) for edge in new) - sum(distance(*edge) for edge in old)

    def repair(self, edges: _Edges, change: float, old_place: "list[int] | None") -> float:
        """Try a chain from both ends of each edge, and of each that a chain adds, in turn."""
        order, place, schedule = self.order, self.place, self.schedule
        deepest = 15 if old_place else 3  # the first pass is quick, to get round a huge tour
        edges += [(b, a) for a, b in edges]
        for a, b in edges:  # the list grows as it is read
            if order[place[a] - 1] != b and order[place[b] - 1] != a:
                continue  # gone since
            if old_place and abs(old_place[a] - old_place[b]) == 1:
                continue  # already tried in the last local optimum
            if schedule.expired():
                break
            gain, links = self.best_chain(a, b, deepest)
            for c, d in links:
                self.exchange(b, a, c, d)
                edges += (b, c), (c, b)
                b = d
            if links:
                edges += (a, b), (b, a)
                change -= gain
                if old_place and abs(change) <= self.noise:
                    break  # almost surely the old tour again
        return change

    def best_chain(self, fixed: int, loose: int, deepest: int) -> "tuple[float, _Edges]":
        """Cut the edge fixed-loose, and look for a chain of links that shortens the tour.

        A link (c, d) joins the loose end of the path to a near city c and cuts c from d, the new
        loose end. That reverses the path up to d, but only on paper: `flips` says how far each
        reversal reached, which is enough to tell where any city would stand.
        """
        order, place, span, distance = self.order, self.place, self.span, self.distance
        near, nearest, n, origin = self.near, self.nearest, len(order), place[loose]
        forward = 1 if order[origin - 1] == fixed else -1
        cuts = [origin if forward == 1 else place[fixed]]
        flips: list[int] = []
        links: _Edges = []
        best_gain, best_links = self.noise, links[:]

        def extend(loose: int, gain: float, depth: int) -> None:
            nonlocal best_gain, best_links
            options = []
            for length, c in near[loose]:
                if gain - length <= best_gain:
                    break  # Lin and Kernighan's rule: a chain must stay in credit
                i, ahead = place[c], forward
                rank = (i - origin) * ahead % n  # how far along the path c stands
                for reach in flips:
                    if rank <= reach:
                        rank, ahead = reach - rank, -ahead
                if not 1 < rank < n - 1:
                    continue
                j = (i - ahead) % n
                cut, d = i if ahead == 1 else j, order[j]
                credit = gain - length + span[cut]
                if credit - nearest[d] > best_gain and cut not in cuts:
                    options.append((credit, c, d, cut, rank))
                    if (closed := credit - distance(d, fixed)) > best_gain:
                        best_gain, best_links = closed, links + [(c, d)]
            if options and depth < deepest:
                options.sort(reverse=True)
                for credit, c, d, cut, rank in options[: 2 if depth < 2 else 1]:
                    links.append((c, d))
                    flips.append(rank - 1)
                    cuts.append(cut)
                    extend(d, credit, depth + 1)
                    del links[-1], flips[-1], cuts[-1]
                    if best_links:
                        return

        extend(loose, span[cuts[0]], 0)
        return best_gain, best_links

    def exchange(self, a: int, b: int, c: int, d: int) -> None:
        """Replace the edges a-b and c-d by a-c and b-d, which reverses the stretch between."""
        order, place, span = self.order, self.place, self.span
        i, j = sorted((place[a], place[c]) if order[place[a] - 1] == b else (place[b], place[d]))
        order[i:j] = stretch = order[i:j][::-1]
        span[i + 1 : j] = span[i + 1 : j][::-1]
        for k in i, j:
            span[k] = self.distance(order[k - 1], order[k])
        for k, city in enumerate(stretch, i):
            place[city] = k


class _Cities:
    """The input, and the set-up that a tour needs. Each part gives up when time is short."""

    def __init__(
        self,
        points: "_typing.Sequence[_typing.Sequence[float]] | None",
        matrix: "_typing.Sequence[_typing.Sequence[float]] | None",
        rounded: bool,
        schedule: "_Solving",
    ) -> None:
        if (points is None) == (matrix is None):
            raise ValueError("give either points or matrix")
        if points is not None and any(len(point) != 2 for point in points):
            raise ValueError("a point must be (x, y); pass distances as matrix=")
        self.spots = spots = [] if points is None else [complex(x, y) for x, y in points]
        self.rows = rows = [] if matrix is None else list(matrix)
        self.count, self.schedule = len(spots or rows), schedule
        if not abs(sum(spots)) < _math.inf:
            raise ValueError("coordinates must be finite, and not nan")
        if any(len(row) != len(rows) for row in rows):
            raise ValueError("the matrix must be square")
        for a, row in enumerate(rows):
            if not abs(sum(row)) < _math.inf or any(row[b] != rows[b][a] for b in range(a)):
                raise ValueError(f"the matrix must be finite and symmetric: see row {a}")
            if schedule.timed and schedule.short_of(5 * schedule.spent()):
                break
        self.distance: _typing.Callable[[int, int], float] = lambda a, b: abs(spots[a] - spots[b])
        if rows:
            self.distance = lambda a, b: int(rows[a][b] + 0.5) if rounded else rows[a][b]
        elif rounded:
            self.distance = lambda a, b: int(abs(spots[a] - spots[b]) + 0.5)

    def late(self, to_do: int) -> bool:
        """Whether the rest of the set-up, for this many cities, might not fit in the budget."""
        return self.schedule.left() <= self.schedule.spent() * (0.1 + 0.35 * to_do / self.count)

    def candidates(self, cities: "list[int]") -> _Candidates:
        """For each city the 7 nearest, and farther ones with no candidate on the way to them."""
        distance, schedule, near = self.distance, self.schedule, {}
        # Near points are mostly near in k-d order. Turning the plane catches the others.
        lines: list[list[int]] = []
        began = schedule.now()
        while self.spots and len(lines) < 6:
            lines.append(self.kd_order(cities, 1j ** (0.618 * len(lines))))
            if len(lines) > 1 and 15 * (schedule.now() - began) > schedule.left():
                break
        pools: dict[int, set[int]] = {}
        reach = 2 * len(lines)
        for line in lines:
            for i, a in enumerate(line):
                if i % 256 == 0 and self.late(len(cities)):
                    return {}
                pools.setdefault(a, set()).update(line[max(0, i - reach) : i + reach + 1])
        for a in cities:
            if self.late(len(cities)):
                return {}
            pool = pools.pop(a) if lines else sorted(cities, key=self.rows[a].__getitem__)[:60]
            ranked = sorted([(distance(a, b), b) for b in pool if b != a])
            near[a] = row = ranked[:7]
            for length, b in ranked[7:]:  # these are what join one cluster to the next
                for _, c in row:
                    if distance(b, c) <= length:
                        break
                else:
                    row.append((length, b))
        return near

    def kd_order(self, cities: "list[int]", turn: complex) -> "list[int]":
        """Halve the cities across their wider side, again and again."""
        if self.late(len(cities)):
            return []
        turned = [spot * turn for spot in self.spots]
        x, y = [z.real for z in turned].__getitem__, [z.imag for z in turned].__getitem__
        line, boxes = [], [cities]
        while boxes and not self.late(len(cities)):
            box = boxes.pop()
            by_x, by_y, half = sorted(box, key=x), sorted(box, key=y), len(box) // 2
            box = by_x if x(by_x[-1]) - x(by_x[0]) > y(by_y[-1]) - y(by_y[0]) else by_y
            if half < 4:
                line += box
            else:
                boxes += box[half:], box[:half]
        return line

    def greedy_path(self, near: _Candidates) -> "list[int]":
        """Take the shortest edges that leave the cities in paths, until one path remains."""
        joined: list[list[int]] = [[] for _ in near]
        far_end = list(range(len(near)))
        forced: list[tuple[float, int, int]] = []
        while near:
            edges = sorted([(length, a, b) for a in near for length, b in near[a][:5]])
            for _, a, b in edges + forced:
                if len(joined[a]) < 2 and len(joined[b]) < 2 and far_end[a] != b:
                    joined[a].append(b)
                    joined[b].append(a)
                    p, q = far_end[a], far_end[b]
                    far_end[p], far_end[q] = q, p
            ends = [a for a in near if len(joined[a]) < 2]
            if len(ends) == 2:
                path = [ends[0], joined[ends[0]][0]]
                while path[-1] != ends[1]:
                    path.append(sum(joined[path[-1]]) - path[-2])  # the one that we did not leave
                return path
            if len(ends) > 0.9 * len(near):  # all want the same few cities: join them anyhow
                forced = [(0, a, b) for a, b in zip(ends, ends[1:])]
            near = self.candidates(ends)
        return []

    def strips(self) -> "list[int]":
        """Up one strip of the plane and down the next: the answer when time is too short."""
        spots, width, order = self.spots, int(_math.sqrt(2 * self.count)), []
        if not spots:
            return list(range(self.count))
        by_x = sorted(range(self.count), key=lambda a: spots[a].real)
        for k, i in enumerate(range(0, self.count, width)):
            order += sorted(by_x[i : i + width], key=lambda a: spots[a].imag, reverse=k % 2 == 1)
        return order


# ---- engine: kept by `make sync` ----
import itertools as _itertools
import sys as _sys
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
        span = min(self.length / 64, left / 200 if self.timed else left) + 1e-4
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

    listed = False

    def found(self, best: float) -> None:
        """Tell of an answer that was made outside a run. It may meet the target."""
        self.best = best

    def expired(self) -> bool:
        """Whether work should break off. With `steps`, only the runs are counted, so none does."""
        return self.timed and _time.perf_counter() >= self.deadline

    def affords(self, steps: float) -> bool:
        """Whether work of that many microseconds, or steps, fits. 2,000 always do: with a
        thousand cases to solve, one pause of Python's must not cost the exact answer."""
        return steps <= 2000 or steps <= self.left() * (1e6 if self.timed else 1)

    def rescale(self, unit: int) -> None:
        """From now on, energies are `unit` times the user's."""

        def scaled(x: _typing.Any) -> _typing.Any:
            if not x or abs(x := _number(x, "a keyword")) == _math.inf:
                return x
            return x * unit if max(abs(x), unit) < 1e100 else _whole_numbers([x], unit)[0]

        self.hot, self.cold = (x and min(scaled(x), 1e290) for x in (self.hot, self.cold))
        self.best, self.target = scaled(self.best), scaled(self.target)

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
        self.listed, began, grace = False, self.now(), min(self.left() / 5, 0.05)
        if self.timed and "PyPy" in _sys.version and count < 2e6 * (self.deadline - self.began):
            grace = max(grace, 0.02)  # they fit, but for the pauses in which they are compiled
            self.deadline = max(self.deadline, began + grace)
        budget, check = self.left(), 0
        if count > budget * (5e7 if self.timed else 1):  # too many at any pace
            return
        for done, answer in enumerate(self.in_time(answers)):
            if self.timed and done > check:
                spent, check = self.now() - began, done + done // 8
                if spent > grace and spent * count > budget * done:  # the first are slow
                    return
            yield answer
        self.listed = not self.expired()


def _number(x: _typing.Any, name: str) -> _typing.Any:
    if hasattr(x := _plain(x), "__index__"):
        return int(x)
    if not hasattr(x, "as_integer_ratio"):
        raise ValueError(f"{name} is {x!r:.40}, which is not a number")
    if isinstance(x, float) or x != x or abs(x) == _math.inf:
        return float(x)
    import fractions  # here, as it is slow to load and seldom needed

    above, below = x.as_integer_ratio()
    return above if below == 1 else fractions.Fraction(above, below)


def _whole_numbers(numbers: _typing.Iterable[float], unit: int) -> "list[int]":
    """The numbers times `unit`, rounded up."""
    if unit == 1:
        return list(map(_math.ceil, numbers))
    return [-(-above * unit // below) for above, below in [x.as_integer_ratio() for x in numbers]]
