"""Anneal with moves that work in place and report the change in energy.

>>> from random import choice
>>> def nudge(x, threshold):
...     change = choice((-1, 1)) if x[0] else 1
...     if change < threshold:  # with maximize=True: >
...         x[0] += change
...         return change
>>> anneal_in_place([90], sum, [nudge], steps=2000, check=True)
([0], 0)

State: all that the moves change, caches too.
Move:  returns its change, or None if it left the state as it was. `moves` may give weights.
Tune:  `check=True` recounts at every step. `changing=True` lets the energy read `tally.progress`.
"""

import copy as _copy
import gc as _gc
import itertools as _itertools
import random as _random
import typing as _typing

_Any = _typing.Any
_State = _typing.TypeVar("_State")


def anneal_in_place(
    state: _State,
    energy: _typing.Callable[[_State], float],
    moves: "_typing.Collection[_typing.Callable[[_State, float], float | None]]",
    *, maximize: bool = False, check: bool = False, changing: bool = False,
    copy: _Any = None, target: "float | None" = None, **keywords: _Any,
) -> "tuple[_State, float]":  # fmt: skip
    """The best state kept, and its energy. `_Budget` lists the keywords."""
    sign, copy = -1 if maximize else 1, copy or _quick_copy  # below, lower is better
    schedule = Schedule(target=target and sign * _plain(target), **keywords)
    moves = [moves] if callable(moves) else moves
    weights = [*moves.values()] if hasattr(moves, "values") else [1] * len(moves)
    if not sum(weights) > 0 <= min(weights):
        raise ValueError("give at least one move, no weight negative")
    tally, goal, counter = schedule.tally, schedule.target, _itertools.count(1)
    tally.tried, tally.accepted = tried, accepted = dict.fromkeys(moves, 0), dict.fromkeys(moves, 0)

    def count() -> _Any:  # a changing energy counts as at the end
        was, tally.progress = tally.progress, 1
        value, tally.progress = sign * _plain(energy(state)), was
        if value != value:
            raise ValueError("the energy is nan")
        return value

    def checked(move: _Any, threshold: float) -> _Any:
        old, change, new = map(_plain, [energy(state), move(state, threshold), energy(state)])
        step, rash = next(counter), change and sign * change > sign * threshold
        if abs(old) < _INF and (rash or not _agree(old + (change or 0), new, 1e-6, old)):
            raise ValueError(
                f"at step {step}, move {getattr(move, '__name__', move)} returned {change}"
                f"{' beyond its threshold' * bool(rash)}, and took the energy from {old} to {new}"
            )
        return change

    start = best_state, best = _, current = state, count()
    peak, cost, saving, quick = best < _INF and abs(best), schedule.spent(), 0.0, {int, float}
    schedule.reserve(1.5 * cost)  # for the recount
    changes: list[float] = []

    def save(copy: _Any = copy) -> None:
        """Recount, as rounding may fake a record, and keep it if it is true."""
        nonlocal best_state, best, current, cost, saving
        began, claimed, current = schedule.now(), current, count()
        if not (changing or _agree(claimed, current, 1e-3, peak, *changes)):
            raise ValueError(
                f"the changes add up to {sign * claimed}, not {sign * current}: pass changing=True"
                " if the energy reads tally.progress, else check=True"
            )
        if current < best:
            best_state, best = copy(state), current
        cost = schedule.now() - began if schedule.timed else cost + 1
        saving += cost

    def may_save() -> bool:  # records are many, so they get 2% of the budget
        credit = (t := schedule.spent()) / 50 + (min(t / 8, 1e-3) if schedule.timed else 500)
        return credit > saving + cost and not schedule.short_of(cost)

    for afresh in schedule.runs():
        if (changing or current < best) and not schedule.short_of((2 if afresh else 20) * cost):
            save()
        if afresh or current > best or state is start[0]:
            if schedule.short_of(cost):
                break
            began, (state, current) = schedule.now(), start if afresh else (best_state, best)
            state, cost = copy(state), max(cost, schedule.now() - began)
        while thresholds := schedule.thresholds(current, min(best, current), changes):
            picks = _random.choices([*moves], weights, k=min(len(thresholds), 32 * len(moves) - 31))
            for i, move in enumerate(picks):
                tried[move] += len(range(i, len(thresholds), len(picks)))
            record = best if may_save() and not changing else -_INF
            thresholds = [-x for x in thresholds] if maximize else thresholds
            for move, threshold in zip(_itertools.cycle(picks), thresholds):
                change = checked(move, threshold) if check else move(state, threshold)
                if change is not None:
                    change = sign * (change if type(change) in quick else _plain(change))
                    changes.append(change)
                    accepted[move] += 1
                    current = current + change if current != _INF else count()
                    if current <= goal:
                        break
                    if current < record:
                        save()
                        record = best if may_save() else -_INF
            if type(current) is float and current < _INF:
                peak = max(peak, abs(current), *changes)
            if current <= goal or (changing and may_save()):
                save()
    if state is not start[0]:
        save(lambda state: state)
    return best_state, sign * best


def _agree(a: float, b: float, error: float, *sizes: float) -> bool:
    """Equal, but for rounding at these sizes."""
    if _INF in (abs(a), abs(b)) or type(a - b) is not float:
        return a == b
    return abs(a - b) <= error * max([abs(x) for x in (a, b, *sizes) if abs(x) < _INF])


def _quick_copy(state: _State) -> _State:
    """`deepcopy`, given a shallow copy of each container of plain values."""
    parts: list[_Any] = [state]
    copies, seen, atoms = {}, set(), {int, float, bool, str, type(None)}
    for part in parts:  # it grows as it is read
        if (kind := type(part)) in atoms or id(part) in seen or callable(part):
            continue
        seen.add(id(part))
        items = part if kind is list else _gc.get_referents(part)
        if (kinds := set(map(type, items))) == {tuple}:
            kinds = set(map(type, _itertools.chain(*items)))
        if kinds <= atoms and kind in (list, tuple, set, dict):
            copies[id(part)] = kind(part)
        else:
            parts += items
    return _copy.deepcopy(state, copies)


# ---- engine: kept by `make sync` ----
import bisect as _bisect
import math as _math
import time as _time

_INF = _math.inf
_STARTED = _time.perf_counter() - _time.process_time()  # start-up is all CPU time


def time_left(limit: float) -> float:
    """What remains of a judge's limit, less a margin."""
    return 0.94 * limit - 0.02 - (_time.perf_counter() - _STARTED)


def _trace(*facts: object) -> None:
    """`annealkit trace` replaces this."""


def _plain(x: _Any) -> _Any:
    return x.tolist() if hasattr(x, "tolist") else x  # NumPy's integers wrap round


def _times(x: float, factor: float) -> float:  # x may exceed any float
    return float(x) * factor if x < 1e200 else int(x) * int(factor * 2**60 + 1) >> 60


class Tally:
    """Progress, and what was measured."""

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
        if now > self.read_at:  # a quick batch may be luck
            self.step_cost = max((now - self.read_at) / self.size, self.step_cost / 2)
        self.temperature, self.read_at = T, _ = next(self.run, -1), _INF
        _trace(self)
        (changes or []).clear()
        if T < 0 or not (left := self.left()):
            return []
        # Steps may turn slower.
        span = min(self.length / 64, left / 200 if self.timed else left) + 1e-4
        self.size = n = max(1, int(min(span / (self.step_cost or span), 1.5 * self.size + 1, 8000)))
        self.read_at, self.steps_done = now, self.steps_done + n
        # A logarithm costs as much as a step, so the draws repeat.
        draws = [-_math.log(1 - _random.random()) for _ in range(min(n, 251) if T else 1)]
        batch = [T * x or 5e-324 if T < 1e200 else _times(T, x) for x in draws]
        return batch * (n // len(batch)) + batch[: n % len(batch)]


def _typical(gains: "list[float]") -> float:
    top = max(gains)  # the mean, with each weighed by its size
    shares = [float(gain / top) for gain in gains]
    return _times(top, sum(x * x for x in shares) / sum(shares))


class Schedule(_Cooling):
    """3. The plan. A descent's last gains are the size of greed's mistakes, so they set
    the temperature. engine.py explains each number."""

    def runs(self) -> _typing.Iterator[bool]:
        """Yields True to begin a run at the start, False at the best state."""
        hot, cold, last, self.enough = self.hot or 0, self.cold or 0, 0.0, _INF
        if not (hot and cold) and (budget := self.left()):
            gains: list[float] = []
            late: list[float] = []
            self.phase, self.length, self.run = "descend", budget, self.descents(gains, late)
            yield False
            late.sort()  # to drop penalties
            late = [gain for gain in late if gain <= 60 * late[len(late) // 3]] or [1]
            hurry = (self.left() / budget) ** 1.5 + 1e-9  # less time to mend what heat breaks
            fine, coarse, before = _typical(late), _typical(gains or late), self.best
            hot, cold, last = (_times(fine, hurry * x) for x in (0.5, 0.11, 0.01))
            if coarse > 22 * fine:  # does far more heat pay?
                self.phase = "trial"
                self.cool(self.left() / 5, coarse, _times(coarse, 0.01), last)
                yield False
                hot = max(hot, _typical([hot] + [g for g in gains if 3 * g < before - self.best]))
                cold = max(cold, _times(hot, 0.02))
            if gains and self.left():
                self.tally.hot, self.tally.warm, self.tally.cold = hot, 2 * cold, _times(cold, 0.7)
        count = min(200, self.left() / (self.enough * (self.step_cost or 1) + 1e-3))
        for run, length in enumerate(self.equal_runs(1 + int(count))):
            self.phase, heat = "anneal", _random.paretovariate(1.5) if run % 30 and count > 5 else 1
            long = run == 30 and not self.restarts
            self.cool(self.left() / 2 if long else length, _times(hot, heat), cold, last)
            yield run > 0 if self.restarts else run > 30 and run % 2 > 0

    def descents(self, every: "list[float]", late: "list[float]") -> _typing.Iterator[float]:
        """While gains are few, shake and descend again."""
        self.enough, budget = 30, self.left() or 1
        while True:
            gains: list[float] = []
            ages: list[int] = []
            start, busiest, self.size = self.steps_done, 0, 0
            while True:
                before = self.energy
                yield 0
                if (changes := self.changes) is None:  # watch each step
                    changes, self.size = [self.energy - before], 0
                noise = 1e-13 * abs(before) if type(before) is float else 0
                gains += [-x for x in changes if noise < -x < _INF]
                age, p = self.steps_done - start, 1 - self.left() / budget
                ages += [age] * (len(gains) - len(ages))
                recent = len(ages) - _bisect.bisect(ages, age / 2)
                busiest, self.tally.progress = max(busiest, recent), p
                thin = recent <= busiest * min(0.22 + 2 * p, 0.85) and 6 * age > start
                if len(ages) < 2 * recent + 6:  # a lull may be chance
                    thin &= not 99 < age < 6 * ages[-1] if ages else p > 0.03
                polish = 40 * sum(gains[-20:]) < sum(gains[:20]) and 2 * recent > busiest
                over = p + p * (self.restarts or 0) >= 1
                if over or (p > 0.015 and thin) or (p > 0.03 and polish):
                    break
            self.enough = max(self.enough, max([0, *ages]) ** 4 / 4e6)
            gains = gains[:: 1 + len(gains) // 3000]
            every += gains
            late += gains[-3 - len(gains) // 4 :]
            if over or len(every) > 80 or (every and p > 0.06):
                return
            self.size = self.steps_done // 30
            yield max(1e30, self.energy < _INF and abs(self.energy))
