"""Rows into k clusters with the least sum of squared distances to their means (k-means).

>>> rows = [(0, 0), (0, 2), (10, 0), (10, 2), (13, 1)]
>>> (labels, centres), error = best_clusters(rows, 2, steps=20)
>>> labels, centres, round(error, 6)
([0, 0, 1, 1, 1], [(0.0, 1.0), (11.0, 1.0)], 10.0)

State:  a population of clusterings, each a local optimum.
Step:   one individual's turn: it is crossed, mutated and annealed. Selection ends a generation.
Move:   one centre jumps to a row, then single rows change cluster while that lowers the error.
Cost:   a few scans of the rows a step, and k distances for each row near a moving border.
Tune:   `population`, and the `crossover` and `mutation` rates. `annealing=False` leaves the
        plain genetic algorithm.
Source: Zhang Jing's hybrid (2012), with Hartigan's single-row moves.
"""

import copy as _copy
import itertools as _itertools
import math as _math
import operator as _operator
import random as _random
import sys as _sys
from typing import Callable, Dict, Iterable, Iterator, List, Optional, Sequence, Tuple

_Row = Tuple[float, ...]


def best_clusters(
    rows: Sequence[Sequence[float]],
    k: int,
    *,
    population: Optional[int] = None,
    crossover: Optional[float] = None,
    mutation: Optional[float] = None,
    annealing: bool = True,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[Tuple[List[int], List[_Row]], float]:
    """((labels, centres), error). No cluster is empty, and they are numbered as they appear."""
    schedule = Schedule(seconds, steps, restarts, target, hot, cold)
    data, n = list(map(tuple, rows)), len(rows)
    if len(set(map(len, data))) > 1:
        raise ValueError("ragged rows: all must have the same length")
    if not data or not data[0]:
        raise ValueError("there are no rows, or no columns")
    if not sum(_itertools.starmap(_math.hypot, data)) < 1e150:
        raise ValueError("values must not be nan, infinite, or too large to square")
    if not 1 <= k <= n:
        raise ValueError(f"k must be from 1 to the number of rows, {n}")
    if population is not None and population < 1:
        raise ValueError("population must be 1 or more")
    if not all(0 <= (rate or 0) <= 1 for rate in (crossover, mutation)):
        raise ValueError("crossover and mutation are rates, from 0 to 1")
    if len(set(data[: 2 * k])) <= k and len(distinct := dict(zip(data, range(n)))) <= k:
        labels = [distinct[row] for row in data]  # a cluster for each, and duplicates fill the rest
        for i in [i for i in range(n) if labels[i] != i][: k - len(distinct)]:
            labels[i] = i
        return _labelled(data, labels)

    def time_for(work: Callable[[List[_Row]], object]) -> float:
        """How long `work` would take on all the rows, by the quickest of a few small trials."""
        times = []
        for trial in range(5):
            few, began = data[trial % n :: 400], schedule.now()
            work(few)
            times.append((schedule.now() - began) * n / len(few))
        return min(times)

    count = time_for(lambda few: _labelled(few, [0] * len(few)))
    schedule.reserve(6 * count)  # for the final count, which misses the cache, and to free lists
    if k == 1 or not schedule.left():
        return _labelled(data, [i * k // n for i in range(n)])
    some = data[: min(k, 50)]
    search = time_for(lambda few: [min(_distances(some, row)) for row in few]) * k / len(some)
    sweep = search + 5 * count  # to give every row its centre
    if schedule.left() < 1.6 * sweep:
        return _labelled(data, _halvings(data, k, schedule))

    # Measured from the first row, values near 1e9 keep their small differences in sums.
    shifted = [tuple(map(float, map(_operator.sub, row, data[0]))) for row in data]
    settings, centres = (population, crossover, mutation, annealing), None
    if schedule.left() < 100 * sweep and n > 8 * k:
        # Few steps would fit, so find the rough places of the centres on a sample first.
        rough = Schedule(seconds=max(0.05 * schedule.left(), schedule.left() / 2 - sweep))
        sample = _random.sample(shifted, max(8 * k, int(n * rough.left() / (250 * sweep))))
        centres = _Population(sample, k, None, rough, *settings).evolve().centres
    last_look = min(2 * sweep, schedule.left() / 20)
    schedule.reserve(last_look + 3 * count)  # a step's copies and scans cannot be cut short
    best = _Population(shifted, k, centres, schedule, *settings).evolve()
    schedule.reserve(-last_look)
    schedule.step_cost, error = 0, _math.inf
    # Slack can miss a third centre that has come near, so end by looking at every row.
    while best.error < error * (1 - 1e-12) and not schedule.expired():
        error, best.slack = best.error, [-1.0] * n
        best.settle()
    return _labelled(data, best.labels)


def _looped_dist(p: _Row, q: _Row) -> float:
    total = 0.0
    for i in range(len(p)):
        total += (p[i] - q[i]) * (p[i] - q[i])
    return _math.sqrt(total)


# CPython has math.dist in C. PyPy has it in Python, with checks that a plain loop leaves out.
_dist = _looped_dist if _sys.implementation.name == "pypy" else _math.dist


def _distances(rows: Iterable[_Row], row: _Row) -> Iterator[float]:
    return map(_dist, rows, _itertools.repeat(row))


def _labelled(rows: List[_Row], names: List[int]) -> Tuple[Tuple[List[int], List[_Row]], float]:
    """The labels, centres and true error when rows with the same name form a cluster."""
    clusters: Dict[int, List[_Row]] = {name: [] for name in dict.fromkeys(names)}
    for name, row in zip(names, rows):
        clusters[name].append(row)
    centres, error = [], 0.0
    for members in clusters.values():
        size = len(members)  # dividing a sum would round a constant column
        means = (c[0] if c.count(c[0]) == size else _math.fsum(c) / size for c in zip(*members))
        centres.append(tuple(map(float, means)))
        error += _math.hypot(*_distances(members, centres[-1])) ** 2
    number = {name: label for label, name in enumerate(clusters)}
    return ([number[name] for name in names], centres), error


def _halvings(rows: List[_Row], k: int, schedule: "Schedule") -> List[int]:
    """Labels from splitting the rows in two again and again: for when no sweep would fit."""
    labels, parts = [0] * len(rows), [(list(range(len(rows))), 0, k)]
    for part, first, count in parts:
        sides: Tuple[List[int], List[int]] = [], []
        if count > 1 and schedule.left() > schedule.spent() / 8:
            sample = [rows[i] for i in _random.sample(part, min(len(part), 8 * count, 200))]
            a, b = _Clustering(sample, sample[:2], schedule).settle().centres
            for i in part:
                sides[_dist(rows[i], a) < _dist(rows[i], b)].append(i)
        if all(sides):
            half = min(max(round(count * len(sides[0]) / len(part)), 1), count - 1)
            parts += (sides[0], first, half), (sides[1], first + half, count - half)
        else:
            for place, i in enumerate(part):
                labels[i] = first + place * count // len(part)
    return labels


class _Population:
    """The paper's loop: cross, mutate, anneal, select, and remember the best."""

    def __init__(
        self,
        rows: List[_Row],
        k: int,
        centres: Optional[List[_Row]],
        schedule: "Schedule",
        size: Optional[int],
        crossover: Optional[float],
        mutation: Optional[float],
        annealing: bool,
    ) -> None:
        self.rows, self.k, self.schedule, self.annealing = rows, k, schedule, annealing
        schedule.target = max(schedule.target, 0)
        began, self.generation = schedule.now(), 0
        self.best = _Clustering(rows, centres or self.spread_centres(), schedule).settle()
        # Births may take a thirtieth of the budget. With `steps`, one counts as three steps.
        births = schedule.left() / 30 / (schedule.now() - began or 3)
        size = size or min(50, max(2, int(births)))
        self.members, schedule.best = [self.best] * (size if centres else 1), self.best.error
        while len(self.members) < size and schedule.left() > schedule.now() - began:
            born = _Clustering(rows, self.spread_centres(), schedule)
            self.members.append(self.note(born.settle()))
        # The rates rise through the paper's ranges with the population that we can afford.
        self.crossover = 0.6 + 0.3 * min(1, size / 50) if crossover is None else crossover
        self.mutation = 0.01 + 0.19 * min(1, size / 50) if mutation is None else mutation

    def spread_centres(self) -> List[_Row]:
        """k-means++: draw each centre by its squared distance from those before it."""
        centres, gaps = [_random.choice(self.rows)], [_math.inf] * len(self.rows)
        while len(centres) < self.k and not self.schedule.expired():
            latest = _distances(self.rows, centres[-1])
            gaps = [gap if gap < d * d else d * d for gap, d in zip(gaps, latest)]
            centres += _random.choices(self.rows, gaps if any(gaps) else None)
        return centres + _random.sample(self.rows, self.k - len(centres))

    def note(self, one: "_Clustering") -> "_Clustering":
        if one.error < self.best.error:
            self.best, self.schedule.best = one, one.error
        return one

    def evolve(self) -> "_Clustering":
        schedule, members, turn = self.schedule, self.members, 0
        unit = self.best.error / self.k  # one cluster's error: a jump changes a few percent of it
        for _ in schedule.runs(hot=0.03 * unit, cold=0.003 * unit):
            while thresholds := schedule.thresholds(members[turn].error, self.best.error):
                for threshold in thresholds:
                    self.generation += turn == 0
                    members[turn] = self.step(members[turn], threshold)
                    turn = (turn + 1) % len(members)
                    if turn == 0:  # the better of two takes the place of the worst
                        members.sort(key=_operator.attrgetter("error"))
                        members[-1] = members[min(_random.choices(range(len(members)), k=2))]
                    if schedule.expired() or self.best.error <= schedule.target:
                        break
        return self.best

    def step(self, one: "_Clustering", threshold: float) -> "_Clustering":
        if _random.random() < self.crossover:
            one = self.note(one.moved(one.crossing(_random.choice(self.members)), 0))
        if _random.random() < self.mutation:
            one = self.note(one.moved(one.jump(), _math.inf))
        return self.note(one.moved(one.jump(), threshold)) if self.annealing else one


class _Clustering:
    """One individual. It looks again only at the rows that might want another cluster.

    A row's rival is its nearest other centre. It stays put until its own centre and its rival
    have travelled, together, as far as its `slack`.
    """

    def __init__(self, rows: List[_Row], centres: List[_Row], schedule: "Schedule") -> None:
        n, k = len(rows), len(centres)
        self.rows, self.centres, self.schedule = rows, centres[:], schedule
        self.labels, self.rivals = [0] * n, [0] * n
        self.rival_gap, self.slack = [0.0] * n, [-1.0] * n
        self.sizes, self.travel = [n] + [0] * (k - 1), [0.0] * k
        self.sums = [tuple(map(_math.fsum, zip(*rows)))] + [(0.0,) * len(rows[0])] * (k - 1)
        self.lloyd()

    def transfer(self, i: int, b: int) -> None:
        a, sums, row = self.labels[i], self.sums, self.rows[i]
        self.labels[i], self.rivals[i], self.slack[i] = b, a, -1
        sums[a] = tuple(map(_operator.sub, sums[a], row))
        sums[b] = tuple(map(_operator.add, sums[b], row))
        self.sizes[a] -= 1
        self.sizes[b] += 1

    def put(self, c: int, place: Optional[_Row] = None) -> None:
        """Move a centre to `place`, or to the mean of its cluster."""
        size = self.sizes[c]
        place = place or tuple([total / size for total in self.sums[c]])
        self.travel[c] += _dist(place, self.centres[c])
        self.centres[c] = place

    def doubtful(self) -> Iterator[Tuple[int, int, float, int, float]]:
        """Each row that has used up its slack, its cluster and distance, its rival and distance."""
        rows, labels, centres, travel = self.rows, self.labels, self.centres, self.travel
        every = zip(_itertools.count(), labels, self.rivals, self.slack)
        due = [i for i, a, b, slack in every if slack < travel[a] + travel[b]]
        for count, i in enumerate(due):
            if count % 32 == 0 and self.schedule.expired():
                return
            a, gaps = labels[i], list(map(_dist, centres, _itertools.repeat(rows[i])))
            own, gaps[a] = gaps[a], _math.inf
            self.rival_gap[i] = other = min(gaps)
            self.rivals[i] = b = gaps.index(other)
            yield i, a, own, b, other

    def lloyd(self) -> None:
        """One round of k-means: rows go to their nearest centres, then centres to their means."""
        sizes, travel = self.sizes, self.travel
        for i, a, own, b, other in self.doubtful():
            if other < own:
                self.transfer(i, b)
            else:  # half, as a single-row move pays before the border is reached
                self.slack[i] = (other - own) / 2 + travel[a] + travel[b]
        for c in range(len(sizes)):
            while not sizes[c]:  # an empty cluster takes a row from one that can spare it
                i = _random.randrange(len(self.rows))
                if sizes[self.labels[i]] > 1:
                    self.transfer(i, c)
        for c in range(len(sizes)):
            self.put(c)
        self.recount()

    def recount(self) -> "_Clustering":
        own_centres = map(self.centres.__getitem__, self.labels)
        self.error: float = _math.hypot(*map(_dist, self.rows, own_centres)) ** 2
        return self

    def settle(self, hopeless: float = _math.inf) -> "_Clustering":
        """Move single rows while that pays, unless three more such sweeps would be `hopeless`."""
        sizes, travel, sqrt = self.sizes, self.travel, _math.sqrt
        first = self.error
        while True:
            gain = 0.0
            for i, a, own, b, other in self.doubtful():
                # Leaving m rows saves m / (m - 1) times the squared distance, as the mean
                # moves away. Joining m rows costs m / (m + 1) times it.
                own *= sqrt(sizes[a] / (sizes[a] - 1)) if sizes[a] > 1 else 0
                other *= sqrt(sizes[b] / (sizes[b] + 1))
                slack = abs(other - own) + travel[a] + travel[b]
                if other < own:
                    gain += own * own - other * other
                    self.transfer(i, b)
                    self.put(a)
                    self.put(b)
                self.slack[i] = slack
            self.error -= gain
            if self.error - 3 * gain > hopeless:
                return self
            if gain <= 1e-12 * first:
                return self.recount()  # large gains, taken away, leave only rounding

    def moved(self, places: Dict[int, _Row], threshold: float) -> "_Clustering":
        """A settled copy with these centres moved, if its change is below the threshold."""
        if not places or self.schedule.expired():
            return self
        new = _copy.copy(self)
        vars(new).update({key: v[:] for key, v in vars(self).items() if isinstance(v, list)})
        for c, place in places.items():
            if self.schedule.expired():
                return self
            new.put(c, place)
            drawn = map(_operator.lt, _distances(self.rows, place), self.rival_gap)
            for i in _itertools.compress(_itertools.count(), drawn):
                new.slack[i] = -1
        new.lloyd()
        return new if new.settle(self.error + threshold).error < self.error + threshold else self

    def jump(self) -> Dict[int, _Row]:
        """Send a centre that would be little missed to a row that is badly served."""
        rows, centres, sizes, k = self.rows, self.centres, self.sizes, len(self.centres)
        spare = _random.sample(range(k), int(min(k, 50) ** (0.8 * _random.random())))
        c = min(spare, key=lambda c: sizes[c] * sorted(_distances(centres, centres[c]))[1] ** 2)
        needy = _random.choices(range(len(rows)), k=int(12 ** _random.random()))
        return {c: rows[max(needy, key=lambda i: _dist(rows[i], centres[self.labels[i]]))]}

    def crossing(self, mate: "_Clustering") -> Dict[int, _Row]:
        """The mate's centres in one region, each matched with the nearest of our own there."""
        centres, k, places = self.centres, len(self.centres), {}
        pivot, count = _random.choice(centres), _random.randint(2, max(2, min(k // 2, 40)))
        ours = sorted(range(k), key=lambda c: _dist(centres[c], pivot))[:count]
        for place in sorted(mate.centres, key=lambda centre: _dist(centre, pivot))[:count]:
            gap, c = min((_dist(centres[c], place), c) for c in ours)
            ours.remove(c)
            if gap * gap * len(self.rows) > 1e-9 * self.error:  # else they agree already
                places[c] = place
        return places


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
