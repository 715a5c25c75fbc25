"""The best bits for a quadratic function: max-cut, independent sets, spin glasses.

A term (i, j, w) adds w * x[i] * x[j], so (i, i, w) adds w * x[i]. An edge is cut if
x[u] + x[v] - 2 * x[u] * x[v] is 1. A set is independent if no edge has both ends in it.

>>> edges = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2), (1, 3)]
>>> cut = [term for u, v in edges for term in [(u, u, 1), (v, v, 1), (u, v, -2)]]
>>> best_bits(5, cut, maximize=True, steps=2000)[1]
6
>>> independent = [(v, v, 1) for v in range(5)] + [(u, v, -2) for u, v in edges]
>>> best_bits(5, independent, maximize=True, steps=2000)[1]
2

State:  a spin, +1 or -1, for each bit, and the field that its neighbours put on it.
Move:   one flip, in sweeps. After a few runs, neighbours on which all the runs agree are fused
        into blocks, and the blocks are annealed in their turn, so a flip moves a whole region.
Cost:   one comparison a step, and a pass over the spin's neighbours if it flips. The search is
        in floats; the value returned is recounted from the terms.
Source: Houdayer and Martin's renormalisation (1999).
"""

import itertools as _itertools
import math as _math
import random as _random
import typing as _typing

_Bonds = _typing.List[
    _typing.Dict[int, float]
]  # a bond adds bonds[u][v] * spin[u] * spin[v] to the energy
_Spins = _typing.Tuple[float, _typing.List[float]]  # the energy, and each spin
_Heat = _typing.Tuple[float, float]  # hot and cold, as shares of a typical field


def best_bits(
    n: int,
    terms: "_typing.Iterable[tuple[int, int, float]]",
    *,
    maximize: bool = False,
    seconds: "float | None" = None, steps: "int | None" = None,
    restarts: "int | None" = None, target: "float | None" = None,
    hot: "float | None" = None, cold: "float | None" = None,
) -> "tuple[list[int], float]":  # fmt: skip
    """The n bits with the lowest sum of terms, or the highest, and that sum."""
    sign = -1 if maximize else 1
    schedule = _Solving(seconds, steps, restarts, target and sign * target, hot, cold)
    # Bit i is 1 where spin i differs from an extra spin n: x[i] = (1 - spin[i] * spin[n]) / 2.
    bonds: _Bonds = [{} for _ in range(n + 1)]
    pulls, terms = [0.0] * n, list(terms)
    for count, (i, j, w) in enumerate(terms, 1):
        if not (0 <= i < n and 0 <= j < n):
            raise ValueError(f"term {(i, j, w)} is out of range: bits go from 0 to {n - 1}")
        if not abs(w) < 1e150:
            raise ValueError(f"term {(i, j)} must have a weight below 1e150 in size, and not nan")
        if count % 1024 == 0 and schedule.short_of(1.5 * schedule.spent()):
            return [0] * n, 0
        quarter = sign * w / 4
        pulls[i] -= quarter
        pulls[j] -= quarter
        if i != j:
            bonds[i][j] = bonds[j][i] = bonds[i].get(j, 0) + quarter
    for i, pull in enumerate(pulls):
        if abs(pull) > 1e-14 * sum(map(abs, bonds[i].values())):  # in a cut, they cancel
            bonds[i][n] = bonds[n][i] = pull
    reading, schedule.best, spins = schedule.spent(), 0, [1.0] * (n + 1)
    schedule.reserve(0.8 * reading)  # for the recount, and to free the lists
    if not schedule.short_of(4 * reading):
        magnet = _Magnet(bonds, 0, schedule, reading)
        best, heat = magnet.find_heat(_finest(terms))
        while magnet.free and not schedule.short_of(reading):
            # Runs of under 400 sweeps are too poor to breed from. Reading took as long as 10 do.
            sweeps = schedule.left() / (reading / 10 or len(magnet.free))
            best = magnet.breed(best, heat, min(8, 1 + int(sweeps / 400)), 0.88)
        spins = _follow(best[1], bonds, magnet.followers)
    elif schedule.left():  # time for greedy passes alone. All bits 0 is often a plateau
        spins = _follow(_random.choices((1.0, -1.0), k=n + 1), bonds, range(n))
        while not schedule.short_of(reading / 2):
            spins = _follow(spins, bonds, range(n))
    bits = [int(spin != spins[n]) for spin in spins[:n]]
    return bits, sum([w for i, j, w in terms if bits[i] and bits[j]])


def _finest(terms: "list[tuple[int, int, float]]") -> float:
    """The size of the small weights: the lowest tenth of the linear ones, or of the others."""
    linear = [abs(w) for i, j, w in terms if i == j and w]
    others = [abs(w) for i, j, w in terms[:: 1 + len(terms) // 5000] if i != j and w]
    return min([sorted(sizes)[len(sizes) // 10] for sizes in (linear, others) if sizes], default=1)


def _follow(spins: "list[float]", bonds: _Bonds, followers: _typing.Sequence[int]) -> "list[float]":
    """Each of these spins, from the last to the first, takes the side that its bonds prefer."""
    for v in reversed(followers):
        spins[v] = -1.0 if sum([w * spins[u] for u, w in bonds[v].items()]) > 0 else 1.0
    return spins


class _Magnet:
    """Spins and bonds, with the energy `base` when all are +1. A pass over them takes `reading`."""

    def __init__(self, bonds: _Bonds, base: float, schedule: "_Solving", reading: float) -> None:
        # A spin with three bonds or fewer can just follow its neighbours. What that earns,
        # -|its field|, is exactly a constant plus a bond between each two of them.
        self.followers: list[int] = []
        queue, gone = list(range(len(bonds))), [False] * len(bonds)
        for v in queue:  # the list grows as it is read
            if len(bonds[v]) <= 3 and not gone[v] and not schedule.short_of(4 * reading):
                self.followers.append(v)
                gone[v], field = True, sum(bonds[v].values())
                base -= abs(field) + field
                for (a, x), (b, y) in _itertools.combinations(bonds[v].items(), 2):
                    z = field - x - y
                    if w := abs(x - y + z) + abs(x - y - z) - abs(x + y + z) - abs(x + y - z):
                        bonds[a][b] = bonds[b][a] = bonds[a].get(b, 0) + w / 4
                for u in bonds[v]:
                    del bonds[u][v]
                    queue.append(u)
        self.bonds, self.base, self.schedule, self.reading = bonds, base, schedule, reading
        # Random spins put a field of about hypot(bonds) on a spin. Each spin's temperature is in
        # proportion to that, so hubs and leaves freeze together. 64ths keep whole sums exact.
        sizes = [0 if out else _math.hypot(*row.values()) for out, row in zip(gone, bonds)]
        self.free = [v for v, size in enumerate(sizes) if size]
        self.size = sum(sizes) / (len(self.free) or 1)
        self.chill = [size and _math.ceil(min(64 * self.size / size, 1e6)) / 64 for size in sizes]
        self.pushes = [
            [(u, 4 * w * self.chill[u]) for u, w in row.items() if w] if size else []
            for size, row in zip(sizes, bonds)
        ]
        self.total = sum([sum(bonds[v].values()) for v in self.free]) / 2

    def find_heat(self, finest: float) -> "tuple[_Spins, _Heat]":
        """The best of a short run in each range of temperature, and its range.

        Spins freeze from 0.67 to 0.2 of their field. But penalties make the fields large while
        the contest stays small, so colder ranges are tried too: fewer and wider, in a hurry.
        """
        thirds = 1 + min(15, max(0, _math.ceil(_math.log(self.size / finest or 1, 3))))
        left, start = self.schedule.left(), (self.base, [1.0] * len(self.bonds))
        count = min(thirds, 1 + int(left / (10 * self.reading))) if self.reading else thirds
        ratio = 3 ** (thirds / count)
        heats = [(0.67 / ratio**i, 0.6 / ratio ** (i + 1)) for i in range(count)]
        trials, length = [(start, heats[0])], max(0.04 * left / count, self.reading)
        for heat in reversed(heats if self.free and count > 1 else []):
            trials += [(run, heat) for run in self.anneal(heat, [length])]
        return min(trials)

    def breed(self, best: _Spins, heat: _Heat, count: int, share: float) -> _Spins:
        """Make some runs, fuse the spins on which they agree, and do the same with the blocks."""
        runs = [best, *self.anneal(heat, self.schedule.equal_runs(count, share))]
        energy, spins = min(runs)
        if self.schedule.short_of(4 * self.reading):
            return energy, spins
        story = list(zip(*[[a == b for a, b in zip(spins, other)] for _, other in runs]))
        block = [-1] * len(spins)
        bonds: _Bonds = []
        for root in self.free:
            if block[root] < 0:
                block[root], members = len(bonds), [root]
                bonds.append({})
                for v in members:
                    for u, _ in self.pushes[v]:
                        if block[u] < 0 and story[u] == story[v]:
                            block[u] = block[v]
                            members.append(u)
        for v in self.free:
            for u, w in self.bonds[v].items():
                if (b := block[u]) > (a := block[v]):
                    bonds[a][b] = bonds[b][a] = bonds[a].get(b, 0) + w * spins[v] * spins[u]
        blocks = _Magnet(bonds, energy, self.schedule, self.reading * len(bonds) / len(self.free))
        best = blocks.base, [1.0] * len(bonds)
        energy, flips = blocks.breed(best, heat, 5, 0.5) if blocks.free else best
        flips = _follow(flips, bonds, blocks.followers)
        return energy, [spin * flips[b] for spin, b in zip(spins, block)]

    def anneal(self, heat: _Heat, lengths: _typing.Iterable[float]) -> "list[_Spins]":
        """The best of each run, from random spins."""
        schedule, pushes, chill, results = self.schedule, self.pushes, self.chill, []
        for length in lengths:
            if schedule.short_of(self.reading):
                break
            spins, field = _random.choices((1.0, -1.0), k=len(pushes)), [0.0] * len(pushes)
            for spin, row in zip(spins, pushes):
                for u, push in row:
                    field[u] -= push * spin / 2  # so that a flip costs field * spin / chill
            changes = sum([field[v] * spins[v] / chill[v] for v in self.free])
            energy = self.base - self.total - changes / 4  # that sum holds -4 times each bond
            best, sweep = (energy, spins[:]), _itertools.cycle(self.free)
            schedule.cool(length, heat[0] * self.size, heat[1] * self.size)
            while thresholds := schedule.thresholds(energy, min(energy, schedule.best)):
                for threshold, v in zip(thresholds, sweep):
                    if field[v] * spins[v] < threshold:
                        energy += field[v] * spins[v] / chill[v]
                        spins[v] = -spins[v]
                        if spins[v] > 0.0:
                            for u, push in pushes[v]:
                                field[u] -= push
                        else:
                            for u, push in pushes[v]:
                                field[u] += push
                if energy < best[0]:
                    best = energy, spins[:]
            results.append(best)
        return results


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
