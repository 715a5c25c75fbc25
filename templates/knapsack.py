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
from typing import Dict, List, Optional, Sequence, Tuple


def best_subset(
    values: Sequence[float],
    weights: Sequence[Sequence[float]],
    capacities: Sequence[float],
    *,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[int], float]:
    """1 for each item taken, else 0, and their value. `weights` has a row for each capacity."""
    schedule, n = Schedule(seconds, steps, restarts, target and -target, hot, cold), len(values)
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

    def __init__(self, values: List[int], unit: int, schedule: "Schedule") -> None:
        self.values, self.unit, self.schedule = values, unit, schedule
        self.loads, self.empty, self.guards = [0] * len(values), 0, 0  # `empty` is all the room
        self.lanes: List[Tuple[List[int], int, int, int]] = []  # weights, capacity, shift, mask

    def limit(self, weights: List[int], capacity: int) -> None:
        if sum(weights) > capacity:
            shift, guard = self.guards.bit_length(), 1 << sum(weights).bit_length()
            self.lanes.append((weights, capacity, shift, guard - 1))
            self.loads = [load + (w << shift) for load, w in zip(self.loads, weights)]
            self.empty += (guard + capacity) << shift
            self.guards += guard << shift

    def fits(self, room: int) -> bool:
        return room & self.guards == self.guards

    def search(self) -> List[int]:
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
        schedule.best = -sum([values[i] for i in greedy]) / self.unit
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

    def prices(self, items: List[int]) -> Tuple[List[float], float]:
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
        best_items: List[int],
        table: "_Subsets",
        items: List[int],
        profits: Dict[int, float],
        rent: float,
    ) -> List[int]:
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

    def __init__(self, sack: _Sack, items: List[int]) -> None:
        def sums(numbers: List[int]) -> List[int]:
            totals = [0]
            for number in [numbers[i] for i in items]:
                totals += [total + number for total in totals]
            return totals

        worths, loads = sums(sack.values), sums(sack.loads)
        self.items, self.order = items, sorted(range(len(worths)), key=worths.__getitem__)
        self.worths, self.loads = [worths[k] for k in self.order], [loads[k] for k in self.order]
        self.everything, self.guards, self.sieves = (1 << len(worths)) - 1, sack.guards, []
        self.expired = sack.schedule.expired
        for row, _, shift, mask in sack.lanes:
            if self.expired():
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
            left = 0 if self.expired() else left ^ 1 << k
        return -1

    def members(self, k: int) -> List[int]:
        return [item for bit, item in enumerate(self.items) if self.order[k] >> bit & 1]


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
