"""A tour through points in the plane: half of them in towns, and half spread evenly."""

from templates.tsp import shortest_tour

USUAL = 1000  # cities


def make(size, rng):
    towns = [(rng.uniform(0, 1e6), rng.uniform(0, 1e6)) for _ in range(20)]
    points = [(rng.gauss(x, 2e4), rng.gauss(y, 2e4)) for x, y in rng.choices(towns, k=size // 2)]
    points += [(rng.uniform(0, 1e6), rng.uniform(0, 1e6)) for _ in range(size - size // 2)]
    return rng.sample(points, size)


def kit(points, seconds):
    return shortest_tour(points, seconds=seconds)[0]


def greedy(points):
    """Nearest neighbour."""
    spots = [complex(x, y) for x, y in points]
    tour, waiting = [0], set(range(1, len(points)))
    while waiting:
        here = spots[tour[-1]]
        tour.append(min(waiting, key=lambda b: abs(spots[b] - here)))
        waiting.remove(tour[-1])
    return tour


def cost(points, tour):
    assert sorted(tour) == list(range(len(points)))
    stops = [complex(*points[city]) for city in tour]
    return sum(abs(stops[i] - stops[i - 1]) for i in range(len(stops)))
