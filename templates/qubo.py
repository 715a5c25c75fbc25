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
from typing import Dict, Iterable, List, Optional, Sequence, Tuple

_Bonds = List[Dict[int, float]]  # a bond adds bonds[u][v] * spin[u] * spin[v] to the energy
_Spins = Tuple[float, List[float]]  # the energy, and each spin
_Heat = Tuple[float, float]  # hot and cold, as shares of a typical field


def best_bits(
    n: int,
    terms: Iterable[Tuple[int, int, float]],
    *,
    maximize: bool = False,
    seconds: Optional[float] = None,
    steps: Optional[int] = None,
    restarts: Optional[int] = None,
    target: Optional[float] = None,
    hot: Optional[float] = None,
    cold: Optional[float] = None,
) -> Tuple[List[int], float]:
    """The n bits with the lowest sum of terms, or the highest, and that sum."""
    sign = -1 if maximize else 1
    schedule = Schedule(seconds, steps, restarts, target and sign * target, hot, cold)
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


def _finest(terms: List[Tuple[int, int, float]]) -> float:
    """The size of the small weights: the lowest tenth of the linear ones, or of the others."""
    linear = [abs(w) for i, j, w in terms if i == j and w]
    others = [abs(w) for i, j, w in terms[:: 1 + len(terms) // 5000] if i != j and w]
    return min([sorted(sizes)[len(sizes) // 10] for sizes in (linear, others) if sizes], default=1)


def _follow(spins: List[float], bonds: _Bonds, followers: Sequence[int]) -> List[float]:
    """Each of these spins, from the last to the first, takes the side that its bonds prefer."""
    for v in reversed(followers):
        spins[v] = -1.0 if sum([w * spins[u] for u, w in bonds[v].items()]) > 0 else 1.0
    return spins


class _Magnet:
    """Spins and bonds, with the energy `base` when all are +1. A pass over them takes `reading`."""

    def __init__(self, bonds: _Bonds, base: float, schedule: "Schedule", reading: float) -> None:
        # A spin with three bonds or fewer can just follow its neighbours. What that earns,
        # -|its field|, is exactly a constant plus a bond between each two of them.
        self.followers: List[int] = []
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

    def find_heat(self, finest: float) -> Tuple[_Spins, _Heat]:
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

    def anneal(self, heat: _Heat, lengths: Iterable[float]) -> List[_Spins]:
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
