"""The order of some items with the lowest cost, for any cost.

>>> def waiting(jobs):
...     return sum(sum(jobs[:i]) for i in range(len(jobs)))
>>> best_order([4, 1, 5, 3, 2], waiting, steps=2000)
([1, 2, 3, 4, 5], 20)

State:  a list of the items.
Move:   "swap" two items, "insert" one elsewhere, or "reverse" a stretch. Half the moves are short.
Tune:   `moves`. Swaps suit costs of who stands where, inserts costs of who comes before whom, and
        reversals costs of who stands next to whom. Repeat a name to give it more weight.
Cost:   one copy and one call of `cost` a step. If a move can be priced without a full count,
        `incremental.py` is quicker.
"""

import math as _math
import random as _random
from typing import Callable, Iterable, List, Optional, Sequence, Tuple, TypeVar

_Item = TypeVar("_Item")


def best_order(
    items: Iterable[_Item],
    cost: Callable[[List[_Item]], float],
    *,
    moves: Sequence[str] = ("swap", "insert", "reverse"),
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[_Item], float]:
    """The best order seen, and its cost. The search starts from the order given."""
    if not moves or not set(moves) <= {"swap", "insert", "reverse"}:
        raise ValueError('moves must be a list of "swap", "insert" or "reverse"')
    start, uniform, floor = list(items), _random.random, _math.floor
    n = len(start)

    def neighbor(order: List[_Item]) -> List[_Item]:
        gap = 1 + floor(uniform() * (n - 1 if uniform() < 0.5 or n < 5 else 3))
        i = floor(uniform() * n)
        j = (i + gap if uniform() < 0.5 else i - gap) % n
        move, order = moves[floor(uniform() * len(moves))], order[:]
        if move == "swap":
            order[i], order[j] = order[j], order[i]
        elif move == "insert":
            order.insert(j, order.pop(i))
        else:
            stretch = slice(i, j + 1) if i < j else slice(j, i + 1)
            order[stretch] = order[stretch][::-1]
        return order

    if n < 2:
        target = _math.inf  # there is only one order, so any cost will do
    return anneal(
        start, cost, neighbor,
        seconds=seconds, steps=steps, restarts=restarts, target=target, hot=hot, cold=cold,
    )  # fmt: skip


# ---- anneal: a copy of anneal.py, kept by `make sync` ----
import math as _math
from typing import Callable, Optional, Tuple, TypeVar

_State = TypeVar("_State")


def anneal(
    state: _State,
    energy: Callable[[_State], float],
    neighbor: Callable[[_State], _State],
    *,
    maximize: bool = False,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[_State, float]:
    """The state with the best energy seen, and that energy."""
    if maximize:
        state, lowest = anneal(
            state, lambda state: -energy(state), neighbor, target=target and -target,
            seconds=seconds, steps=steps, restarts=restarts, hot=hot, cold=cold,
        )  # fmt: skip
        return state, -lowest
    schedule = Schedule(seconds, steps, restarts, target, hot, cold)
    best_state, best = state, energy(state)
    if best != best:
        raise ValueError("energy returned nan for the starting state")
    schedule.reserve(schedule.spent())  # for the recount at the end
    start, forbidden = (state, best), _math.inf
    for afresh in schedule.runs():
        state, current = start if afresh else (best_state, best)
        while thresholds := schedule.thresholds(current, best):
            for threshold in thresholds:
                candidate = neighbor(state)
                if candidate is None:
                    raise ValueError("neighbor returned None: it must return the new state")
                value = energy(candidate)
                if value != value:
                    raise ValueError("energy returned nan: return inf to forbid a state")
                if candidate is state and value != current:
                    raise ValueError("neighbor changed its argument: it must change a copy")
                if value <= current or (value < forbidden and value - current < threshold):
                    state, current = candidate, value
                    if current < best:
                        best_state, best = state, current
                        if best <= schedule.target:
                            break
    if schedule.steps_done and energy(best_state) != best:
        raise ValueError(
            "the best state's energy changed: neighbor changed its argument, or a part that"
            " its copy shares, or energy depends on more than the state"
        )
    return best_state, best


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
