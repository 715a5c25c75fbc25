"""Five standard test functions, each with its usual box and a minimum of 0."""

import math
from itertools import accumulate


def rastrigin(x):
    return sum([v * v + 10 - 10 * math.cos(math.tau * v) for v in x])


def ackley(x):
    waves = sum([math.cos(math.tau * v) for v in x]) / len(x)
    bowl = math.sqrt(sum([v * v for v in x]) / len(x))
    return 20 + math.e - 20 * math.exp(-0.2 * bowl) - math.exp(waves)


def rosenbrock(x):
    return sum([100 * (x[i + 1] + 1 - (x[i] + 1) ** 2) ** 2 + x[i] ** 2 for i in range(len(x) - 1)])


def griewank(x):
    waves = math.prod([math.cos(v / math.sqrt(i)) for i, v in enumerate(x, 1)])
    return 1 + sum([v * v for v in x]) / 4000 - waves


def ridges(x):
    """Convex but not smooth, with creases that follow no axis."""
    return sum(map(abs, accumulate(x))) + max(map(abs, x))


HALF_WIDTHS = {rastrigin: 5.12, ackley: 32.768, rosenbrock: 5, griewank: 600, ridges: 10}


def shifted(function, dimensions, rng):
    """The function with its minimum moved to a random place, and its bounds."""
    half = HALF_WIDTHS[function]
    shift = [rng.uniform(-half / 2, half / 2) for _ in range(dimensions)]

    def f(x):
        return function([v - shift[i] for i, v in enumerate(x)])

    return f, [(-half, half)] * dimensions
