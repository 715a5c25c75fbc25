"""A tour by a matrix of random one-way costs."""

import math

from .matrix import TINY, USUAL, cost, greedy, kit

__all__ = ["TINY", "USUAL", "cost", "greedy", "kit", "make"]


def make(size, rng):
    n, costs = math.isqrt(size), list(range(10**5))  # shared, so that a cell takes 8 bytes
    return [rng.choices(costs, k=n) for _ in range(n)]
