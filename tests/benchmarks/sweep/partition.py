"""Weights into groups of about ten, with totals as even as can be."""

import heapq

from templates.partition import best_partition

USUAL = 10_000


def make(size, rng):
    return [rng.randrange(1, 10**6) for _ in range(size)], max(3, size // 10)


def kit(data, seconds):
    return best_partition(*data, lambda total: total * total, seconds=seconds)[0]


def greedy(data):
    """Heaviest first, each to the lightest group."""
    weights, k = data
    groups, lightest = [0] * len(weights), [(0, group) for group in range(k)]
    for i in sorted(range(len(weights)), key=weights.__getitem__, reverse=True):
        total, groups[i] = lightest[0]
        heapq.heapreplace(lightest, (total + weights[i], groups[i]))
    return groups


def cost(data, groups):
    """The variance of the totals."""
    weights, k = data
    assert len(groups) == len(weights) and set(groups) <= set(range(k))
    totals = [0] * k
    for i, weight in enumerate(weights):
        totals[groups[i]] += weight
    return (k * sum(total * total for total in totals) - sum(weights) ** 2) / k**2
