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
from typing import Iterator, List, Optional, Sequence, Tuple

_Matrix = List[List[int]]
_Pair = Tuple[int, int, int, float]  # two items, the flow between them, and how much they differ
_Links = List[List[Tuple[int, float]]]  # the same for each two places
_Layer = Tuple[_Matrix, List[int]]  # flows, and packed distances


def best_assignment(
    flow: Sequence[Sequence[float]],
    distance: Sequence[Sequence[float]],
    *,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[int], float]:
    """Each item's place, counted from 0, and the cost."""
    schedule, n = Schedule(seconds, steps, restarts, target, hot, cold), len(flow)
    for name, matrix in ("flow", flow), ("distance", distance):
        if len(matrix) != n or any(len(row) != n for row in matrix):
            raise ValueError(f"{name} must be a square matrix, of {n} rows of {n} numbers")
    places = list(range(n))
    schedule.best = _assignment_cost(flow, distance, places)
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
    flow: Sequence[Sequence[float]], distance: Sequence[Sequence[float]], places: List[int]
) -> float:
    rows = zip(flow, [distance[x] for x in places])
    return sum([sum(map(_operator.mul, f, [d[y] for y in places])) for f, d in rows])


class _Site:
    """The matrices in whole numbers, with a cost of `unit` for the caller's 1."""

    def __init__(self, a: List[int], b: List[int], unit: int, schedule: "Schedule") -> None:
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

    def cost(self, places: List[int]) -> int:
        own = sum([f * self.own_distance[x] for f, x in zip(self.own_flow, places)])
        return own + int(_assignment_cost(self.flow, self.distance, places))

    def search(self) -> List[int]:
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

    def packed(self, row: List[int], spots: List[int]) -> int:
        """Some entries of a row, side by side in one integer."""
        return sum([row[spot] << self.width * x for x, spot in enumerate(spots)])

    def table(self, places: List[int], items: List[int]) -> Tuple[List[int], List[_Layer]]:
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

    def swaps(self, items: List[int], spots: List[int]) -> Tuple[List[_Pair], _Links]:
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
        self, energy: int, places: List[int], items: List[int], length: float
    ) -> Tuple[int, List[int]]:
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
        hopeful: List[_Pair] = []

        def sweeps() -> Iterator[List[_Pair]]:
            """All the pairs in one sweep out of six. Between, those that last came near."""
            for turn in _itertools.count() if pairs else ():
                chosen, hopeful[:] = hopeful[:] if turn % 6 else pairs, []
                yield chosen

        at, sweep = list(range(len(items))), _itertools.chain.from_iterable(sweeps())
        best, best_at, found_at = energy, at[:], self.cold
        schedule.cool(began + length - schedule.now(), 0.18 * self.scale, self.cold * self.scale)
        while thresholds := schedule.thresholds(energy / unit, min(best / unit, schedule.best)):
            temperature = _math.exp(schedule.level)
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
    matrices: List[_Matrix], diagonal: List[int], chosen: List[int]
) -> List[List[float]]:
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
