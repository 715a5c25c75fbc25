"""A knapsack with one capacity, which holds a third of the items. The size counts items."""

from itertools import compress

from templates.knapsack import best_subset

USUAL, TINY = 10_000, 15


def make(size, rng, m=1):
    weights = [[rng.randint(1, 1000) for _ in range(size)] for _ in range(m)]
    values = [sum(column) // m + rng.randint(1, 500) for column in zip(*weights)]
    return values, weights, [sum(row) // 3 for row in weights]


def kit(data, seconds):
    return best_subset(*data, seconds=seconds)[0]


def greedy(data):
    """Take each item that fits, by rising share of the capacities for its value."""
    values, weights, rooms = data
    shares, taken = [0] * len(values), [0] * len(values)
    for row, capacity in zip(weights, rooms):
        shares = [share + w / capacity for share, w in zip(shares, row)]
    for i in sorted(range(len(values)), key=lambda i: shares[i] / values[i]):
        rest = [room - row[i] for row, room in zip(weights, rooms)]
        if min(rest) >= 0:
            rooms, taken[i] = rest, 1
    return taken


def cost(data, taken):
    values, weights, capacities = data
    assert len(taken) == len(values) and set(taken) <= {0, 1}
    assert all(sum(compress(row, taken)) <= most for row, most in zip(weights, capacities))
    return -sum(compress(values, taken))
