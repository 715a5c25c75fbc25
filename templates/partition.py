"""Items into k groups, with the lowest sum of a cost on each group's total weight.

>>> groups, cost = best_partition([8, 7, 6, 5, 4], 2, lambda total: total**2, steps=2000)
>>> groups[0] == groups[1] != groups[2] == groups[3] == groups[4], cost
(True, 450)

State:  each item's group, and each group's total and cost. It starts evenly filled.
Move:   one item changes group, two items swap groups, or a few do.
Tune:   `sizes` fixes how many items each group has; without it, a group may be empty. `cost` may
        be a list, with a function for each group. Squares make the totals even; `inf` forbids one.
Cost:   two calls of `cost` a step, whatever the number of items.
"""

import heapq as _heapq
import math as _math
import random as _random
from typing import Callable, List, Optional, Sequence, Tuple, Union

_Groups = Tuple[List[int], List[float], List[float]]  # group of each item, totals, costs


def best_partition(
    weights: Sequence[float],
    k: int,
    cost: Union[Callable[[float], float], Sequence[Callable[[float], float]]],
    *,
    sizes: Optional[Sequence[int]] = None,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[int], float]:
    """Each item's group, from 0 to k - 1, and the summed cost."""
    schedule = Schedule(seconds, steps, restarts, target, hot, cold)
    n, uniform, floor, forbidden = len(weights), _random.random, _math.floor, _math.inf
    cost_of = [cost] * k if callable(cost) else cost
    if k < 1 or len(cost_of) != k:
        raise ValueError("k must be 1 or more, with one cost function for all groups or for each")
    if sizes is not None and (len(sizes) != k or sum(sizes) != n or min(sizes) < 0):
        raise ValueError(f"sizes must be {k} counts that add up to the {n} items")
    if not abs(sum(weights)) < forbidden:
        raise ValueError("weights must be finite, and not nan")

    def counted(groups: List[int]) -> _Groups:
        totals: List[float] = [0] * k
        for group, weight in zip(groups, weights):
            totals[group] += weight
        return groups, totals, [price(total) for price, total in zip(cost_of, totals)]

    def energy(state: _Groups) -> float:
        return forbidden if forbidden in state[2] else sum(state[2])

    def trade(state: _Groups, threshold: float) -> Optional[float]:
        groups, totals, costs = state
        i, j, kind = floor(uniform() * n), floor(uniform() * n), 1 if sizes else uniform()
        a, b = groups[i], floor(uniform() * k) if kind < 0.2 else groups[j]
        if a == b:
            return None
        if kind < 0.2:
            items, flow = [i], weights[i]
        else:
            items, flow = [i, j], weights[i] - weights[j]
        if 0.2 < kind < 0.6:  # a few more items join the swap, as one may be worth two others
            for _ in range(6):
                if groups[(m := floor(uniform() * n))] in (a, b) and m not in items:
                    items.append(m)
                    flow += weights[m] if groups[m] == a else -weights[m]
        cost_a, cost_b = cost_of[a](totals[a] - flow), cost_of[b](totals[b] + flow)
        if cost_a != cost_a or cost_b != cost_b:
            raise ValueError("cost returned nan: return inf to forbid a total")
        if forbidden in (costs[a], costs[b]):  # anything is worth a try, short of more such groups
            worse = (cost_a, cost_b).count(forbidden) > (costs[a], costs[b]).count(forbidden)
            change = forbidden if worse else 0
        elif forbidden in (cost_a, cost_b):
            return None
        else:
            change = cost_a + cost_b - costs[a] - costs[b]
        if not change < threshold:
            return None
        for item in items:
            groups[item] = a + b - groups[item]
        totals[a], costs[a] = totals[a] - flow, cost_a
        totals[b], costs[b] = totals[b] + flow, cost_b
        return change

    # Heaviest first, each item joins the lightest group that has room. In a hurry, just deal them.
    room = [n] * k if sizes is None else list(sizes)
    groups = [g for g in range(k) for _ in range(room[g])] if sizes else [i % k for i in range(n)]
    if not schedule.short_of(60 * schedule.spent()):
        lightest: List[Tuple[float, int]] = [(0, g) for g in range(k) if room[g]]
        for i in sorted(range(n), key=weights.__getitem__, reverse=True):
            total, groups[i] = _heapq.heappop(lightest)
            room[groups[i]] -= 1
            if room[groups[i]]:
                _heapq.heappush(lightest, (total + weights[i], groups[i]))
    began, start = schedule.now(), counted(groups)
    schedule.reserve(2 * (schedule.now() - began))  # to count again
    best, _ = anneal_in_place(
        start, energy, [trade], copy=lambda state: (state[0][:], state[1][:], state[2][:]),
        seconds=seconds and schedule.left(), steps=steps, restarts=restarts, hot=hot, cold=cold,
        target=target if n and k > 1 else forbidden,  # with nothing to choose, any cost will do
    )  # fmt: skip
    return best[0], energy(counted(best[0]) if best is not start else start)


# ---- incremental: a copy of incremental.py, kept by `make sync` ----
import copy as _copy
import itertools as _itertools
import math as _math
import random as _random
from typing import Any, Callable, Dict, Iterator, Mapping, Optional, Sequence, Tuple, TypeVar, Union

_State = TypeVar("_State")
_Move = Callable[[_State, float], Optional[float]]


class Tally:
    """Pass one as `tally=`. Moves may read `progress`, which goes from 0 to 1 in each run."""

    def __init__(self) -> None:
        self.progress = 0.0
        self.tried: Dict[_Move[Any], int] = {}
        self.accepted: Dict[_Move[Any], int] = {}


def anneal_in_place(
    state: _State,
    energy: Callable[[_State], float],
    moves: Union[Sequence[_Move[_State]], Mapping[_Move[_State], float]],
    *,
    maximize: bool = False,
    check: bool = False,
    copy: Callable[[_State], _State] = _copy.deepcopy,
    tally: Optional[Tally] = None,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[_State, float]:
    """The best state seen, and its energy. The moves work on a copy of `state`."""
    sign, tally = -1 if maximize else 1, tally or Tally()  # below, lower is always better
    schedule = Schedule(seconds, steps, restarts, target and sign * target, hot, cold)
    if callable(moves):
        raise ValueError("moves must be a list: for just one, pass [move]")
    weights = list(moves.values()) if isinstance(moves, Mapping) else [1] * len(moves)
    if not sum(weights) > 0 or min(weights) < 0:
        raise ValueError("give at least one move, with weights that are not negative")
    counter = _itertools.count(1)
    calls = [_checked(move, energy, sign, counter) if check else move for move in moves]
    tried, accepted = dict.fromkeys(calls, 0), dict.fromkeys(calls, 0)
    forbidden, peak = _math.inf, 0.0

    def recount(expected: Optional[float] = None) -> float:
        true = sign * energy(state)
        if true != true or expected != expected:
            raise ValueError("the energy, or a change in it, is nan")
        if expected is not None and not _agree(true, expected, peak):
            raise ValueError(
                f"the moves' changes add up to {sign * expected}, but the energy is {sign * true}:"
                " run with check=True to find the move"
            )
        return true

    best_state, state = state, copy(state)
    best = current = recount()
    save_cost, saved_at = schedule.spent(), schedule.now()
    schedule.reserve(3 * save_cost)  # a run's first copy, and its last
    start = best_state, best
    for afresh in schedule.runs():
        origin, value = start if afresh else (best_state, best)
        if current != value:
            state, current = copy(origin), value
        # While the state is a record that has not been saved, moves are offered a threshold
        # that lets nothing worse through. So one copy serves a whole streak of records.
        record, unsaved, no_worse = best, False, sign * 5e-324
        while thresholds := schedule.thresholds(current, record):
            tally.progress = schedule.progress
            picks = _random.choices(calls, weights, k=min(len(thresholds), 32 * len(calls)))
            rounds, rest = divmod(len(thresholds), len(picks))
            for move in tried:
                tried[move] += rounds * picks.count(move) + picks[:rest].count(move)
            if maximize:
                thresholds = [-threshold for threshold in thresholds]
            for move, threshold in zip(_itertools.cycle(picks), thresholds):
                change = move(state, no_worse if unsaved else threshold)
                if change is not None:
                    accepted[move] += 1
                    current = current + sign * change if current != forbidden else recount()
                    if current < record:
                        record, unsaved = current, True
            if current != forbidden:
                peak = max(peak, abs(current))
            if unsaved and schedule.now() >= saved_at + 10 * save_cost:
                current = recount(current)  # rounding may have faked the record
                if current < best:
                    best_state, best = copy(state), current
                record, unsaved, saved_at = best, False, schedule.now()
        current = recount(current)
        if current < best:
            best_state, best = copy(state), current
    for move, call in zip(moves, calls):
        tally.tried[move], tally.accepted[move] = tried[call], accepted[call]
    return best_state, sign * best


def _agree(a: float, b: float, size: float) -> bool:
    """Whether two energies are equal, but for the rounding of floats up to this size."""
    if a == b or _math.inf in (abs(a), abs(b)):
        return a == b
    return isinstance(a - b, float) and abs(a - b) <= 1e-7 * max(size, abs(a), abs(b))


def _checked(
    move: _Move[_State], energy: Callable[[_State], float], sign: int, counter: Iterator[int]
) -> _Move[_State]:
    """The same move, which raises an error at its first false report."""

    def checked(state: _State, threshold: float) -> Optional[float]:
        before = energy(state)
        change = move(state, threshold)
        after, step = energy(state), next(counter)
        if after != after or change != change:
            fault = "made the energy, or its change, nan"
        elif change is None and not _agree(before, after, 0):
            fault = f"returned None, but took the energy from {before} to {after}: a wrong undo?"
        elif change is None or abs(before) == _math.inf:
            return change
        elif not _agree(before + change, after, abs(before)):
            hint = ": return the change, not the new energy" if change == after else ""
            fault = f"reported {change}, but took the energy from {before} to {after}{hint}"
        elif sign * change > sign * threshold:
            fault = f"accepted a change of {change}, beyond its threshold of {threshold}"
        else:
            return change
        raise ValueError(f"at step {step}, move {getattr(move, '__name__', move)} {fault}")

    return checked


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
