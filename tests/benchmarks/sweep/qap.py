"""Items with a flow between one pair in five, and places in a plane. The size counts the cells of
one matrix."""

import math

from templates.qap import best_assignment

USUAL, TINY = 10_000, 25


def make(size, rng):
    n = math.isqrt(size)
    flow = [[rng.randint(1, 99) if rng.random() < 0.2 else 0 for _ in range(n)] for _ in range(n)]
    points = [(rng.randrange(100), rng.randrange(100)) for _ in range(n)]
    return flow, [[abs(x - p) + abs(y - q) for p, q in points] for x, y in points]


def kit(data, seconds):
    return best_assignment(*data, seconds=seconds)[0]


def greedy(data):
    """The busier an item, the more central its place."""
    flow, distance = data
    traffic = [sum(row) + sum(column) for row, column in zip(flow, zip(*flow))]
    items = sorted(range(len(flow)), key=traffic.__getitem__)[::-1]
    places = sorted(range(len(flow)), key=lambda x: sum(distance[x]))
    return [x for _, x in sorted(zip(items, places))]


def cost(data, places):
    flow, distance = data
    assert sorted(places) == list(range(len(flow)))
    return sum(f * distance[x][y] for row, x in zip(flow, places) for f, y in zip(row, places))
