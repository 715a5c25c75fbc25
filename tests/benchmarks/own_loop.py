"""The loop that a contestant would write, its best temperatures, and efficiency beside it."""

import copy
import math
import random
import time
from functools import cache
from random import random as uniform
from statistics import mean

SHARES = 1 / 16, 1 / 4, 1 / 2, 1, 2


def own_loop(state, energy, move, hot, cold, steps=None, seconds=None):
    """The lowest energy of one geometric cooling. It is spared the cost of keeping that state."""
    began, done = time.perf_counter(), 0
    best = current = energy(state)
    while (progress := done / steps if steps else (time.perf_counter() - began) / seconds) < 1:
        temperature = hot * (cold / hot) ** progress
        count = min(100, 1 + steps // 200, steps - done) if steps else 100
        for _ in range(count):
            change = move(state, -temperature * math.log(1 - uniform()))
            if change is not None:
                current += change
                if current < best:
                    best = current
        done += count
    return best


def loop_result(problem, hot, cold, seed, **budget):
    start, energy, move = problem
    random.seed(seed)
    return own_loop(copy.deepcopy(start), energy, move, hot, cold, **budget)


def best_temperatures(result, around=None, seeds=16):
    """The (hot, cold) with the lowest mean `result(hot, cold, seed)`, on ever finer grids."""
    result = cache(result)

    def ranked(pairs, count):
        """Octaves of hot and cold, the best first. Of those that tie by freezing, the hottest."""
        scores = {(h, c): mean(result(2**h, 2**c, s) for s in range(count)) for h, c in pairs}
        return sorted(scores, key=lambda pair: (scores[pair], -pair[0]))

    pairs = [tuple(map(math.log2, around))] if around else [(h, h - 3) for h in range(-12, 22)]
    if not around:
        pairs = ranked(ranked(pairs, 3)[:16], seeds)
    best = pairs[0]
    for step, count in [(2, seeds // 2)] * (not around) + [(1, seeds // 2), (0.5, seeds)]:
        centre = None
        while centre != best:
            centre = hot, cold = best
            near = [(hot + i * step, cold + j * step) for i in (0, -1, 1) for j in (0, -1, 1)]
            best = ranked([(h, c) for h, c in near if h >= c], count)[0]
    return 2 ** best[0], 2 ** best[1]


def efficiency(means, value):
    """The share of the budget at which the loop, with these means at SHARES, reaches `value`.

    It inverts a fit of a + b * share ** -c, and is 2 at most. A mean is less sure where it is
    further from the best, and is weighed accordingly.
    """
    weights = [1 / (m - min(means) + (means[1] - min(means)) or 1) ** 2 for m in means]

    def average(numbers):
        return sum(w * x for w, x in zip(weights, numbers)) / sum(weights)

    fits = []
    for c in [0.02 * 1.1**i for i in range(53)]:
        xs = [share**-c for share in SHARES]
        x, y = average(xs), average(means)
        pairs = [(p - x, q - y) for p, q in zip(xs, means)]
        b = average([p * q for p, q in pairs]) / average([p * p for p, _ in pairs])
        fits.append((average([(q - b * p) ** 2 for p, q in pairs]), y - b * x, b, c))
    _, a, b, c = min(fits)
    return 2 if value <= a + b * 2**-c else ((value - a) / b) ** (-1 / c)
