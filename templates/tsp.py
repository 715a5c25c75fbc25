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
from typing import Callable, Dict, List, Optional, Sequence, Set, Tuple

_Edges = List[Tuple[int, int]]
_Candidates = Dict[int, List[Tuple[float, int]]]  # city -> (distance, other city), nearest first


def shortest_tour(
    points: Optional[Sequence[Sequence[float]]] = None,
    *,
    matrix: Optional[Sequence[Sequence[float]]] = None,
    rounded: bool = False,
    closed: bool = True,
    start: Optional[int] = None,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[int], float]:
    """The cities in order, and the length. `rounded` makes each edge int(distance + 0.5).

    A tour begins at `start`, or city 0. An open path begins at `start`, or wherever is best.
    """
    schedule = Schedule(seconds, steps, restarts, target, hot, cold)
    cities = _Cities(points, matrix, rounded, schedule)
    n, distance = cities.count, cities.distance
    if start is not None and not 0 <= start < n:
        raise ValueError(f"start must be one of the {n} cities, counted from 0")
    if closed and n:
        start = start or 0

    def begin_at(city: Optional[int], order: List[int]) -> List[int]:
        i = 0 if city is None else order.index(city)
        return order[i:] + order[:i]

    def length_of(order: List[int]) -> float:
        return sum(map(distance, order, order[1:] + order[:1] if closed and n > 1 else order[1:]))

    order = begin_at(start, list(range(n)))
    schedule.best = length_of(order)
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
        order: List[int],
        distance: Callable[[int, int], float],
        near: _Candidates,
        schedule: "Schedule",
    ) -> None:
        self.order, self.distance, self.schedule = order[:], distance, schedule
        self.place = sorted(range(len(order)), key=order.__getitem__)
        self.span = list(map(distance, order[-1:] + order, order))
        self.near = [near[city] for city in range(len(order))]
        self.nearest = [row[0][0] for row in self.near]
        size = sum(map(abs, self.span))
        self.noise = 1e-14 * size if isinstance(size, float) else 0  # a gain that is only rounding
        schedule.reserve(schedule.spent() / 10)  # to recount, and to free the lists

    def anneal(self, length: float) -> List[int]:
        order, place, span, schedule = self.order, self.place, self.span, self.schedule
        # What a city gives up by taking its fifth choice for its first sets the temperature.
        regrets = sorted(filter(None, (row[:5][-1][0] - row[0][0] for row in self.near)))
        regret = regrets[len(regrets) // 2] if regrets else 1
        best = length + self.repair(list(zip(order[-1:] + order, order)), 0, None)
        best_tour = order[:], place[:], span[:]
        for _ in schedule.runs(hot=0.6 * regret, cold=0.15 * regret):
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

    def double_bridge(self) -> Tuple[_Edges, float]:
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

    def repair(self, edges: _Edges, change: float, old_place: Optional[List[int]]) -> float:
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

    def best_chain(self, fixed: int, loose: int, deepest: int) -> Tuple[float, _Edges]:
        """Cut the edge fixed-loose, and look for a chain of links that shortens the tour.

        A link (c, d) joins the loose end of the path to a near city c and cuts c from d, the new
        loose end. That reverses the path up to d, but only on paper: `flips` says how far each
        reversal reached, which is enough to tell where any city would stand.
        """
        order, place, span, distance = self.order, self.place, self.span, self.distance
        near, nearest, n, origin = self.near, self.nearest, len(order), place[loose]
        forward = 1 if order[origin - 1] == fixed else -1
        cuts = [origin if forward == 1 else place[fixed]]
        flips: List[int] = []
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
        points: Optional[Sequence[Sequence[float]]],
        matrix: Optional[Sequence[Sequence[float]]],
        rounded: bool,
        schedule: "Schedule",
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
        self.distance: Callable[[int, int], float] = lambda a, b: abs(spots[a] - spots[b])
        if rows:
            self.distance = lambda a, b: int(rows[a][b] + 0.5) if rounded else rows[a][b]
        elif rounded:
            self.distance = lambda a, b: int(abs(spots[a] - spots[b]) + 0.5)

    def late(self, to_do: int) -> bool:
        """Whether the rest of the set-up, for this many cities, might not fit in the budget."""
        return self.schedule.left() <= self.schedule.spent() * (0.1 + 0.35 * to_do / self.count)

    def candidates(self, cities: List[int]) -> _Candidates:
        """For each city the 7 nearest, and farther ones with no candidate on the way to them."""
        distance, schedule, near = self.distance, self.schedule, {}
        # Near points are mostly near in k-d order. Turning the plane catches the others.
        lines: List[List[int]] = []
        began = schedule.now()
        while self.spots and len(lines) < 6:
            lines.append(self.kd_order(cities, 1j ** (0.618 * len(lines))))
            if len(lines) > 1 and 15 * (schedule.now() - began) > schedule.left():
                break
        pools: Dict[int, Set[int]] = {}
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

    def kd_order(self, cities: List[int], turn: complex) -> List[int]:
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

    def greedy_path(self, near: _Candidates) -> List[int]:
        """Take the shortest edges that leave the cities in paths, until one path remains."""
        joined: List[List[int]] = [[] for _ in near]
        far_end = list(range(len(near)))
        forced: List[Tuple[float, int, int]] = []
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

    def strips(self) -> List[int]:
        """Up one strip of the plane and down the next: the answer when time is too short."""
        spots, width, order = self.spots, int(_math.sqrt(2 * self.count)), []
        if not spots:
            return list(range(self.count))
        by_x = sorted(range(self.count), key=lambda a: spots[a].real)
        for k, i in enumerate(range(0, self.count, width)):
            order += sorted(by_x[i : i + width], key=lambda a: spots[a].imag, reverse=k % 2 == 1)
        return order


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
