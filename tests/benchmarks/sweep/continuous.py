"""Rastrigin's function, with its minimum at a random place. The size is the dimension."""

from templates.continuous import minimize
from tests.objectives.functions import rastrigin, shifted

USUAL, TINY = 20, 1


def make(size, rng):
    return shifted(rastrigin, size, rng)


def kit(data, seconds):
    return minimize(*data, seconds=seconds)[0]


def greedy(data):
    """From the middle, step each coordinate up or down if that gains. Halve the step ten times."""
    f, bounds = data
    x = [(low + high) / 2 for low, high in bounds]
    least = f(x)
    for halvings in range(2, 12):
        for i, (low, high) in enumerate(bounds):
            for step in (high - low) / 2**halvings, (low - high) / 2**halvings:
                near = [*x[:i], x[i] + step, *x[i + 1 :]]
                if (value := f(near)) < least:
                    x, least = near, value
                    break
    return x


def cost(data, x):
    f, bounds = data
    assert len(x) == len(bounds) and all(low <= v <= high for v, (low, high) in zip(x, bounds))
    return f(x)
