"""Jobs on one machine, in the order with the least weighted lateness."""

from templates.permutation import best_order

USUAL, TINY = 100, 6


def make(size, rng):
    """Each job's length, weight and deadline."""
    return [(rng.randint(1, 99), rng.randint(1, 9), rng.randint(0, 40 * size)) for _ in range(size)]


def lateness(jobs):
    now = total = 0
    for length, weight, deadline in jobs:
        now += length
        if now > deadline:
            total += weight * (now - deadline)
    return total


def kit(jobs, seconds):
    return best_order(jobs, lateness, seconds=seconds)[0]


def greedy(jobs):
    """Like the template, it knows only the cost: one pass that swaps neighbours if that gains."""
    order, least = jobs[:], lateness(jobs)
    for i in range(len(order) - 1):
        order[i], order[i + 1] = order[i + 1], order[i]
        if (value := lateness(order)) < least:
            least = value
        else:
            order[i], order[i + 1] = order[i + 1], order[i]
    return order


def cost(jobs, order):
    assert sorted(order) == sorted(jobs)
    return lateness(order)
