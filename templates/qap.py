"""Quadratic assignment: items to places, with the lowest sum of flow times distance.

>>> flow = [[0, 9, 0], [9, 0, 1], [0, 1, 0]]
>>> distance = [[0, 2, 1], [2, 0, 5], [1, 5, 0]]
>>> best_assignment(flow, distance, steps=100)
([2, 0, 1], 22)

The cost is the sum of flow[i][j] * distance[place[i]][place[j]] over all i and j. Either matrix
may be asymmetric, and may hold negative, huge or real numbers: changes are exact.

State:  each item's place, and a table of what each item would cost at each place.
Move:   two items swap places. Pairs are tried in turn, the promising ones more often.
Cost:   four entries of the table a step. A row is one big integer, so an accepted swap updates it
        with one multiplication and one addition.
Source: Burkard and Rendl (1984); Connolly (1990).
"""

import itertools as _itertools
import math as _math
import operator as _operator
import random as _random
import typing as _typing

_Matrix = _typing.List[_typing.List[int]]
_Pair = _typing.Tuple[
    int, int, int, float
]  # two items, the flow between them, and how much they differ
_Links = _typing.List[_typing.List[_typing.Tuple[int, float]]]  # the same for each two places
_Layer = _typing.Tuple[_Matrix, _typing.List[int]]  # flows, and packed distances


def best_assignment(
    flow: _typing.Sequence[_typing.Sequence[float]],
    distance: _typing.Sequence[_typing.Sequence[float]],
    *,
    seconds: "float | None" = None, steps: "int | None" = None,
    restarts: "int | None" = None, target: "float | None" = None,
    hot: "float | None" = None, cold: "float | None" = None,
) -> "tuple[list[int], float]":  # fmt: skip
    """Each item's place, counted from 0, and the cost."""
    schedule, n = _Solving(seconds, steps, restarts, target, hot, cold), len(flow)
    for name, matrix in ("flow", flow), ("distance", distance):
        if len(matrix) != n or any(len(row) != n for row in matrix):
            raise ValueError(f"{name} must be a square matrix, of {n} rows of {n} numbers")
    places = list(range(n))
    schedule.found(_assignment_cost(flow, distance, places))
    if not abs(schedule.best) < _math.inf:
        raise ValueError("flow and distance must be finite, and not nan")
    if n < 2 or schedule.short_of(20 * schedule.spent()):
        return places, schedule.best
    schedule.reserve(2 * schedule.spent())  # for the recount
    a, a_unit = _whole_numbers([x for row in flow for x in row], "flows")
    b, b_unit = _whole_numbers([x for row in distance for x in row], "distances")
    if b.count(0) <= a.count(0):
        places = _Site(a, b, a_unit * b_unit, schedule).search()
    else:  # a swap skips the items with no flow to it, so let the sparser matrix be the flow
        items = _Site(b, a, a_unit * b_unit, schedule).search()
        places.sort(key=items.__getitem__)
    return places, _assignment_cost(flow, distance, places)


def _assignment_cost(
    flow: _typing.Sequence[_typing.Sequence[float]],
    distance: _typing.Sequence[_typing.Sequence[float]],
    places: "list[int]",
) -> float:
    rows = zip(flow, [distance[x] for x in places])
    return sum([sum(map(_operator.mul, f, [d[y] for y in places])) for f, d in rows])


class _Site:
    """The matrices in whole numbers, with a cost of `unit` for the caller's 1."""

    def __init__(self, a: "list[int]", b: "list[int]", unit: int, schedule: "_Solving") -> None:
        self.n = n = _math.isqrt(len(a))
        self.unit, self.schedule, self.scale, self.cold = unit, schedule, 0.0, 0.06
        self.own_flow, self.own_distance = a[:: n + 1], b[:: n + 1]
        # A lane holds the difference of two entries, each a sum of 2n products at most.
        self.width = (8 * n * max(map(abs, a)) * max(map(abs, b))).bit_length() + 1
        a[:: n + 1] = b[:: n + 1] = [0] * n
        self.flow, self.distance = ([m[i * n : i * n + n] for i in range(n)] for m in (a, b))
        into, back = ([m[i::n] for i in range(n)] for m in (a, b))
        # Item j at y adds f[j][i] * d[y][x] to item i at x, in each layer. Symmetry saves one.
        self.layers = [(self.flow, self.distance), (into, back)]
        if self.distance == back:
            self.layers = [([list(map(_operator.add, *two)) for two in zip(self.flow, into)], back)]
        elif self.flow == into:
            self.layers = [
                (into, [list(map(_operator.add, *two)) for two in zip(self.distance, back)])
            ]
        self.reading = schedule.spent()
        schedule.reserve(self.reading / 2)  # to free the lists

    def cost(self, places: "list[int]") -> int:
        own = sum([f * self.own_distance[x] for f, x in zip(self.own_flow, places)])
        return own + int(_assignment_cost(self.flow, self.distance, places))

    def search(self) -> "list[int]":
        schedule, n, reading = self.schedule, self.n, self.reading
        best_places = list(range(n))
        best = self.cost(best_places)
        # The shortest run that is of use takes n^3 words of work, and reading took about 600 n^2.
        afford = 600 * schedule.left() / (reading * n * self.width) if reading and n > 40 else 400
        size = n if afford > 2 else min(100, max(8, int(n * (afford / 10) ** (1 / 3))))
        set_up = 3 * reading * size / n
        count = min(max(6, 3600 / n**2), afford / 4)  # a few items freeze quickly: restart often
        if set_up:  # which must not eat the run's time
            fit = schedule.left() / set_up
            count = min(count, fit / 10) if size == n else fit / 2
        for length in schedule.equal_runs(max(1, int(count))):
            if schedule.short_of(set_up):
                break
            if size == n:
                places = _random.sample(range(n), n)
                start = self.cost(places), places
            else:  # no time for all the items at once, so improve a few at a time
                start = best, best_places
            run = self.anneal(*start, _random.sample(range(n), size), length)
            best, best_places = min((best, best_places), run)
        return best_places

    def packed(self, row: "list[int]", spots: "list[int]") -> int:
        """Some entries of a row, side by side in one integer."""
        return sum([row[spot] << self.width * x for x, spot in enumerate(spots)])

    def table(self, places: "list[int]", items: "list[int]") -> "tuple[list[int], list[_Layer]]":
        """Each item's cost at each of the items' places, and what a move adds. Empty if late."""
        spots, layers = [places[i] for i in items], []
        own = self.packed(self.own_distance, spots)
        table = [self.own_flow[i] * own for i in items]
        for f, d in self.layers:
            flows, distances = [[row[i] for i in items] for row in f], []
            for row, y in zip(flows, places):
                if self.schedule.short_of(6 * self.reading * (len(items) / self.n) ** 2):
                    return [], []
                distances.append(step := self.packed(d[y], spots))
                table = [total + p * step if p else total for total, p in zip(table, row)]
            layers.append(([flows[i] for i in items], [distances[i] for i in items]))
        return table, layers

    def swaps(self, items: "list[int]", spots: "list[int]") -> "tuple[list[_Pair], _Links]":
        """A swap of unlike items, or of places far apart, changes more, so it gets more heat."""
        flow, distance = self.flow, self.distance
        unlike = _unlikeness([f for f, _ in self.layers], self.own_flow, items)
        apart = _unlikeness([d for _, d in self.layers], self.own_distance, spots)
        pairs = [
            (r, s, flow[i][j] + flow[j][i], self.unit * (unlike[r][s] or 0.1))
            for r, i in enumerate(items)
            for s, j in enumerate(items[:r])
            if unlike[r][s] or len(items) < self.n  # swapping twins changes nothing
        ]
        both_ways = ([distance[x][y] + distance[y][x] for y in spots] for x in spots)
        return pairs, [list(zip(*two)) for two in zip(both_ways, apart)]

    def anneal(
        self, energy: int, places: "list[int]", items: "list[int]", length: float
    ) -> "tuple[int, list[int]]":
        """The best that one run finds by moving some items among their own places."""
        schedule, unit, began = self.schedule, self.unit, self.schedule.now()
        table, layers = self.table(places, items)
        if not table:
            return energy, places
        spots, lane = [places[i] for i in items], (1 << self.width) - 1
        pairs, links = self.swaps(items, spots)
        shift = [self.width * x for x in range(len(items))]
        middle = sum([1 << by + self.width - 1 for by in shift])  # keeps a lane from borrowing
        if not self.scale:  # the root mean square of a swap's change, at the start
            rows = [[(total + middle) >> by & lane for by in shift] for total in table]
            changes = [
                rows[r][s] - rows[r][r] + rows[s][r] - rows[s][s] + both * links[r][s][0]
                for r, s, both, _ in pairs
            ]
            self.scale = (_math.hypot(*changes) / _math.sqrt(len(pairs) or 1) or 1) / unit
        hopeful: list[_Pair] = []

        def sweeps() -> "_typing.Iterator[list[_Pair]]":
            """All the pairs in one sweep out of six. Between, those that last came near."""
            for turn in _itertools.count() if pairs else ():
                chosen, hopeful[:] = hopeful[:] if turn % 6 else pairs, []
                yield chosen

        at, sweep = list(range(len(items))), _itertools.chain.from_iterable(sweeps())
        best, best_at, found_at = energy, at[:], self.cold
        schedule.cool(began + length - schedule.now(), 0.18 * self.scale, self.cold * self.scale)
        while thresholds := schedule.thresholds(energy / unit, min(best / unit, schedule.best)):
            temperature = schedule.temperature
            near = 10 * temperature  # a larger change is accepted once in 22,000 tries
            for threshold, pair in zip(thresholds, sweep):
                r, s, both, warmth = pair
                x, y = at[r], at[s]
                far, factor = links[x][y]
                gap = table[r] - table[s] + middle
                # The table has each item move while the other stays. The last term mends that.
                change = (gap >> shift[y] & lane) - (gap >> shift[x] & lane) + both * far
                if change < near * warmth * factor:
                    hopeful.append(pair)
                    if change < threshold * warmth * factor:
                        at[r], at[s], energy = y, x, energy + change
                        for flows, distances in layers:
                            step = distances[y] - distances[x]
                            table = [
                                total if p == q else total + (p - q) * step
                                for total, p, q in zip(table, flows[r], flows[s])
                            ]
                        if energy < best:
                            best, best_at, found_at = energy, at[:], temperature / self.scale
        # Cooling far below where this run found its best was waste, so the next one ends nearer it.
        self.cold = min(0.12, _math.sqrt(0.9 * self.cold * max(found_at, 0.6 * self.cold)))
        places = places[:]
        for i, x in zip(items, best_at):
            places[i] = spots[x]
        return best, places


def _unlikeness(
    matrices: "list[_Matrix]", diagonal: "list[int]", chosen: "list[int]"
) -> "list[list[float]]":
    """How far apart each two of the chosen rows are, softened, as a share of the mean."""
    rows = [tuple([m[i][j] for m in matrices for j in chosen] + [diagonal[i]]) for i in chosen]
    # Folding a row into 32 sums with random signs keeps distances about right, and cheap.
    signs, kinds = _random.choices((1.0, -1.0), k=len(rows[0])), {row: row for row in rows}
    signed = ([*map(_operator.mul, row, signs)] for row in rows)
    folded = [
        (kinds[row], tuple([sum(x[k::32]) for k in range(32)])) for row, x in zip(rows, signed)
    ]
    gaps = [[0 if a is b else _math.dist(p, q) ** 0.75 + 0.1 for b, q in folded] for a, p in folded]
    mean = sum(map(sum, gaps)) / (len(rows) * (len(rows) - 1)) or 1
    return [[gap / mean for gap in row] for row in gaps]


# ---- engine: kept by `make sync` ----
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


def _whole_numbers(numbers: _typing.Sequence[float], name: str) -> "tuple[list[int], int]":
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
