"""A tour by a symmetric matrix of random costs."""

import math

from templates.tsp import shortest_tour

TINY, USUAL = 64, 90_000  # cells


def make(size, rng):
    n, costs = math.isqrt(size), list(range(10**5))  # shared, so that a cell takes 8 bytes
    rows = [rng.choices(costs, k=n) for _ in range(n)]
    for a, row in enumerate(rows):
        row[:a] = [above[a] for above in rows[:a]]
    return rows


def kit(rows, seconds):
    return shortest_tour(matrix=rows, seconds=seconds)[0]


def greedy(rows):
    """Nearest neighbour."""
    tour, waiting = [0], list(range(1, len(rows)))
    while waiting:
        tour.append(min(waiting, key=rows[tour[-1]].__getitem__))
        waiting.remove(tour[-1])
    return tour


def cost(rows, tour):
    assert sorted(tour) == list(range(len(rows)))
    return sum(rows[tour[i - 1]][tour[i]] for i in range(len(tour)))
