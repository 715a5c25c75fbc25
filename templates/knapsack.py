"""The most valuable subset of items that fits within one capacity, or within each of many.

>>> best_subset([10, 7, 7, 2], [[6, 5, 5, 1]], [10], steps=100)
([0, 1, 1, 0], 14)
>>> best_subset([10, 7, 7, 2], [[6, 5, 5, 1], [1, 4, 4, 1]], [10, 7], steps=100)
([1, 0, 0, 1], 12)

Prices: each capacity gets a price. An item's profit is its value less the price of its weights.
        Far from 0 it makes the item a clear choice; near 0, a doubtful one.
State:  which items are taken, apart from the dozen or so most doubtful. Those are chosen afresh
        at each step, as the best of all their subsets that fits the room left.
Move:   one to three items go in or out, more often the doubtful than the clear.
Cost:   an AND of two bit sets for each capacity a step, unless the profits rule the move out.
Source: Lagrangian prices and cores, as in Kellerer, Pferschy and Pisinger's Knapsack Problems.
"""

import bisect as _bisect
import itertools as _itertools
import math as _math
import operator as _operator
import random as _random
import typing as _typing


def best_subset(
    values: _typing.Sequence[float],
    weights: _typing.Sequence[_typing.Sequence[float]],
    capacities: _typing.Sequence[float],
    *,
    seconds: "float | None" = None, steps: "int | None" = None,
    restarts: "int | None" = None, target: "float | None" = None,
    hot: "float | None" = None, cold: "float | None" = None,
) -> "tuple[list[int], float]":  # fmt: skip
    """1 for each item taken, else 0, and their value. `weights` has a row for each capacity."""
    schedule, n = _Solving(seconds, steps, restarts, target and -target, hot, cold), len(values)
    if not hasattr(capacities, "__len__"):
        raise ValueError("capacities must be a list: for just one, pass [weights], [capacity]")
    if len(weights) != len(capacities) or any(not hasattr(row, "__len__") for row in weights):
        raise ValueError(f"weights must have a row for each of the {len(capacities)} capacities")
    sack = _Sack(*_whole_numbers(values, "values"), schedule)
    for j, (row, capacity) in enumerate(zip(weights, capacities)):
        if len(row) != n:
            raise ValueError(f"row {j} of weights has {len(row)} numbers, for {n} items")
        if n * (j + 1) > 1000 and schedule.short_of(3 * schedule.spent()):
            return [0] * n, 0
        *whole, limit = _whole_numbers([*row, capacity], "weights and capacities")[0]
        if min([*whole, limit]) < 0:
            raise ValueError(f"row {j} has a negative weight or capacity")
        sack.limit(whole, limit)
    taken = set(sack.search())
    return [int(i in taken) for i in range(n)], sum([values[i] for i in sorted(taken)])


class _Sack:
    """The capacities lie side by side in one integer, so that one subtraction tests them all.

    Each has a lane with a guard bit on top, which a load that does not fit borrows.
    """

    def __init__(self, values: "list[int]", unit: int, schedule: "_Solving") -> None:
        self.values, self.unit, self.schedule = values, unit, schedule
        self.loads, self.empty, self.guards = [0] * len(values), 0, 0  # `empty` is all the room
        self.lanes: list[tuple[list[int], int, int, int]] = []  # weights, capacity, shift, mask

    def limit(self, weights: "list[int]", capacity: int) -> None:
        if sum(weights) > capacity:
            shift, guard = self.guards.bit_length(), 1 << sum(weights).bit_length()
            self.lanes.append((weights, capacity, shift, guard - 1))
            self.loads = [load + (w << shift) for load, w in zip(self.loads, weights)]
            self.empty += (guard + capacity) << shift
            self.guards += guard << shift

    def fits(self, room: int) -> bool:
        return room & self.guards == self.guards

    def search(self) -> "list[int]":
        values, loads, schedule = self.values, self.loads, self.schedule
        reading = schedule.spent()
        items = [i for i, v in enumerate(values) if v > 0 and self.fits(self.empty - loads[i])]
        if not self.lanes or not items:
            return items
        schedule.reserve(reading / (1 + len(self.lanes)))  # for the answer
        costs, rent = self.prices(items)
        room, greedy = self.empty, []
        for _, i in sorted(zip([cost / values[i] for cost, i in zip(costs, items)], items)):
            if self.fits(room - loads[i]):
                room -= loads[i]
                greedy.append(i)
        schedule.found(-sum([values[i] for i in greedy]) / self.unit)
        if schedule.short_of(2 * reading):
            return greedy
        profits = {i: values[i] - cost for i, cost in zip(items, costs)}
        items.sort(key=lambda i: abs(profits[i]))
        # The table doubles with each item: let it grow to 30 MB, or to a tenth of the time.
        most = min(len(items), 16, int(_math.log2(2 + 7e5 / len(self.lanes))))
        for count in range(min(most, 6 + most % 2), most + 1, 2):
            began, table = schedule.now(), _Subsets(self, items[:count])
            if schedule.short_of(40 * (schedule.now() - began)):
                break
        schedule.reserve((schedule.now() - began) / 5)  # to free the table
        return self.anneal(greedy, table, items[count:], profits, rent)

    def prices(self, items: "list[int]") -> "tuple[list[float], float]":
        """What each item's weights cost, and what the capacities do, at prices near the best.

        At any prices, no subset is worth more than the capacities' cost plus the positive
        profits. To lower that bound, raise the price of whatever the profitable items overfill.
        """
        schedule, lanes, budget = self.schedule, self.lanes, self.schedule.left()
        values, loads = [float(self.values[i]) for i in items], [self.loads[i] for i in items]
        rows = [[row[i] / (capacity or 1) for i in items] for row, capacity, _, _ in lanes]
        shares = list(zip(*rows))  # of each capacity, item by item
        prices = [sum(values) / (sum(map(sum, shares)) or 1)] * len(lanes)
        drift, began, best = [0.0] * len(lanes), schedule.now(), (_math.inf, values, 0.0)
        for turn in range(150):
            costs = [sum(map(_operator.mul, prices, share)) for share in shares]
            profitable = list(map(_operator.gt, values, costs))
            profit = sum(_itertools.compress(map(_operator.sub, values, costs), profitable))
            best = min(best, (sum(prices) + profit, costs, sum(prices)))
            progress = max(turn / 150, 4 * (schedule.now() - began) / budget if budget else 1)
            if progress >= 1:
                break
            load = sum(_itertools.compress(loads, profitable))
            excess = [(load >> shift & mask) / (limit or 1) - 1 for _, limit, shift, mask in lanes]
            drift = [0.7 * old + new for old, new in zip(drift, excess)]  # damps the zigzag
            stride = 0.5 * 0.003**progress * _math.hypot(*prices) / (_math.hypot(*drift) or 1)
            prices = [max(p / 3, p + stride * d) for p, d in zip(prices, drift)]
        return best[1:]

    def anneal(
        self,
        best_items: "list[int]",
        table: "_Subsets",
        items: "list[int]",
        profits: "dict[int, float]",
        rent: float,
    ) -> "list[int]":
        """`items` are those outside the table, the most doubtful first."""
        values, loads, unit, guards = self.values, self.loads, self.unit, self.guards
        schedule = self.schedule
        if not items:  # the table holds every subset
            k = table.best_fit(self.empty, 0)
            return table.members(k) if k >= 0 else best_items
        best, floor, uniform = sum([values[i] for i in best_items]), _math.floor, _random.random
        doubts = [abs(profits[i]) for i in items]
        spare = rent * (1 + 1e-9) + sum([max(0, profits[i]) for i in table.items])
        bound = spare + sum([max(0, profits[i]) for i in items])
        for length in schedule.equal_runs(8):
            # Good subsets differ in the next 30 items, or in more if the bound is far off.
            doubt = max(doubts[:30][-1], (bound - best) / 40) or 1
            core, scale = _bisect.bisect(doubts, doubt), doubt / unit
            taken, total = set(best_items).difference(table.items), best
            held = sum([values[i] for i in taken])
            room = self.empty - sum([loads[i] for i in taken])
            ceiling = spare + sum([profits[i] for i in taken])  # no choice from the table beats it
            schedule.cool(length, 0.6 * scale, 0.3 * scale)
            while thresholds := schedule.thresholds(-total / unit, -best / unit):
                for threshold in thresholds:
                    kind, reach = uniform(), core if uniform() < 0.9 else len(items)
                    more = range((kind > 0.3) + (kind > 0.8))
                    flips = {items[floor(core * uniform() ** 2)] for _ in more}
                    flips.add(items[floor(reach * uniform() ** 2)])
                    new_held, new_room, new_ceiling = held, room, ceiling
                    for i in flips:
                        if i in taken:
                            new_held, new_room = new_held - values[i], new_room + loads[i]
                            new_ceiling -= profits[i]
                        else:
                            new_held, new_room = new_held + values[i], new_room - loads[i]
                            new_ceiling += profits[i]
                    need = total - floor(threshold * unit)
                    if new_ceiling < need or new_room & guards != guards:
                        continue
                    if (k := table.best_fit(new_room, need - new_held)) >= 0:
                        held, room, ceiling = new_held, new_room, new_ceiling
                        total = held + table.worths[k]
                        taken ^= flips
                        if total > best:
                            best, best_items = total, [*taken, *table.members(k)]
        return best_items


class _Subsets:
    """All the subsets of a few items, by rising worth. Bit k of a bit set stands for subset k."""

    def __init__(self, sack: _Sack, items: "list[int]") -> None:
        def sums(numbers: "list[int]") -> "list[int]":
            totals = [0]
            for number in [numbers[i] for i in items]:
                totals += [total + number for total in totals]
            return totals

        worths, loads = sums(sack.values), sums(sack.loads)
        self.items, self.order = items, sorted(range(len(worths)), key=worths.__getitem__)
        self.worths, self.loads = [worths[k] for k in self.order], [loads[k] for k in self.order]
        self.everything, self.guards, self.sieves = (1 << len(worths)) - 1, sack.guards, []
        self.schedule = sack.schedule
        for row, _, shift, mask in sack.lanes:
            if self.schedule.expired():
                break
            # Round weights down to 256 levels. up_to[level] holds the subsets that are no heavier.
            totals = sums(row)
            step, up_to = totals[-1] // 256 + 1, [self.everything]
            levels = bytes([totals[k] // step for k in reversed(self.order)])
            for bit in range(8):  # compare with all the levels at once, from the lowest bit up
                clear = int(levels.translate((b"1" * 2**bit + b"0" * 2**bit) * (128 >> bit)), 2)
                up_to = [low & clear for low in up_to] + [low | clear for low in up_to]
            self.sieves.append((shift, mask, step, up_to))

    def best_fit(self, room: int, need: int) -> int:
        """The most valuable subset that fits the room, or -1 if it is worth less than `need`."""
        least, left = _bisect.bisect_left(self.worths, need), self.everything
        for shift, mask, step, up_to in self.sieves:
            if (level := (room >> shift & mask) // step) < 255:
                left &= up_to[level]
                if left.bit_length() <= least:
                    return -1
        while (k := left.bit_length() - 1) >= least:  # the rounding lets too many through
            if (room - self.loads[k]) & self.guards == self.guards:
                return k
            left = 0 if self.schedule.expired() else left ^ 1 << k
        return -1

    def members(self, k: int) -> "list[int]":
        return [item for bit, item in enumerate(self.items) if self.order[k] >> bit & 1]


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
