"""Unlike objectives for `anneal`, each a function from a random generator to (state, neighbor).

A state is a pair of its energy and its data, so that a step is cheap and runs are long.
"""

import math
import random
from random import random as uniform


def tour(rng, n=150, greedy=False):
    """A shortest tour, by reversing a segment."""
    points = [(1000 * rng.random(), 1000 * rng.random()) for _ in range(n)]
    d = [[math.dist(p, q) for q in points] for p in points]
    order, unseen = [0], set(range(1, n))
    while unseen:
        order.append(min(unseen, key=d[order[-1]].__getitem__ if greedy else None))
        unseen.remove(order[-1])

    def neighbor(state):
        length, t = state
        i, j = sorted((1 + int(uniform() * (n - 1)), 1 + int(uniform() * (n - 1))))
        a, b, c, e = t[i - 1], t[i], t[j], t[(j + 1) % n]
        change = d[a][c] + d[b][e] - d[a][b] - d[c][e]
        return length + change, t[:i] + t[j : i - 1 : -1] + t[j + 1 :]

    return (sum(d[order[i - 1]][order[i]] for i in range(n)), order), neighbor


def good_start(rng):
    """The same from a nearest-neighbour tour, too large to be rebuilt within the budget."""
    return tour(rng, 600, greedy=True)


def spin_glass(rng, n=400):
    """Spins with random couplings to about six others, by flipping one."""
    links = [[] for _ in range(n)]
    for _ in range(3 * n):
        (u, v), w = rng.sample(range(n), 2), rng.gauss(0, 1e-3)
        links[u].append((v, w))
        links[v].append((u, w))

    def neighbor(state):
        energy, spins = state
        u, spins = int(uniform() * n), spins[:]
        spins[u] = -spins[u]
        return energy + 2 * spins[u] * sum([w * spins[v] for v, w in links[u]]), spins

    return (sum(w for row in links for _, w in row) / 2, [1] * n), neighbor


def layout(rng, n=36):
    """Vertices of a sparse graph on a square grid with the least wire, by swapping two."""
    side, links = math.isqrt(n), [[] for _ in range(n)]
    d = [
        [abs(i % side - j % side) + abs(i // side - j // side) for j in range(n)] for i in range(n)
    ]
    for _ in range(3 * n):
        (u, v), w = rng.sample(range(n), 2), rng.randint(1, 99)
        links[u].append((v, w))
        links[v].append((u, w))

    def wire(u, place):
        row = d[place[u]]
        return sum([w * row[place[v]] for v, w in links[u]])

    def neighbor(state):
        energy, old = state
        u, v, new = int(uniform() * n), int(uniform() * n), old[:]
        new[u], new[v] = new[v], new[u]
        return energy + wire(u, new) + wire(v, new) - wire(u, old) - wire(v, old), new

    start = list(range(n))
    return (sum(wire(u, start) for u in start) // 2, start), neighbor


def rastrigin(rng, n=30):
    """A bowl covered with pits, by a small Gaussian step in one coordinate."""

    def term(x):
        return x * x + 10 - 10 * math.cos(2 * math.pi * x)

    def neighbor(state):
        energy, x = state
        i, y = int(uniform() * n), x[:]
        y[i] += random.gauss(0, 0.2)
        return energy + term(y[i]) - term(x[i]), y

    start = [rng.uniform(-5, 5) for _ in range(n)]
    return (sum(map(term, start)), start), neighbor


def knapsack(rng, n=120):
    """Items under one capacity, `inf` when over it, by flipping one or two."""
    weights = [rng.randint(10**5, 10**6) for _ in range(n)]
    values = [w + rng.randint(0, 4 * 10**5) for w in weights]

    def neighbor(state):
        energy, (room, taken) = state
        taken = taken[:]
        for _ in range(1 + (uniform() < 0.7)):
            i = int(uniform() * n)
            sign = -1 if taken[i] else 1
            taken[i] += sign
            energy, room = energy - sign * values[i], room - sign * weights[i]
        return energy if room >= 0 else math.inf, (room, taken)

    return (0, (sum(weights) // 2, [0] * n)), neighbor


def penalty(rng):
    """The spin glass, plus a million for each of the first 100 spins that points up."""
    (energy, spins), flip = spin_glass(rng)

    def neighbor(state):
        energy, spins = inner = flip(state[1])
        return energy + 10**6 * spins[:100].count(1), inner

    return (energy + 10**8, (energy, spins)), neighbor


def coloring(rng, n=150, colors=4):
    """The fewest edges within a colour: small integers and wide plateaus."""
    links = [[] for _ in range(n)]
    for _ in range(7 * n):
        u, v = rng.sample(range(n), 2)
        links[u].append(v)
        links[v].append(u)

    def neighbor(state):
        energy, old = state
        u, new = int(uniform() * n), old[:]
        new[u] = (old[u] + 1 + int(uniform() * (colors - 1))) % colors
        around = [old[v] for v in links[u]]
        return energy + around.count(new[u]) - around.count(old[u]), new

    return (7 * n, [0] * n), neighbor


def autocorrelation(rng, n=30):
    """Bits that least resemble their own shifts: small and very rugged."""
    masks = [(k, (1 << n - k) - 1) for k in range(1, n)]

    def priced(bits):
        return sum(
            [(n - k - 2 * bin((bits ^ bits >> k) & m).count("1")) ** 2 for k, m in masks]
        ), bits

    return priced(rng.getrandbits(n)), lambda state: priced(state[1] ^ 1 << int(uniform() * n))


# Each with a temperature near its best, on which the grid of fixed settings is centred.
OBJECTIVES = {
    tour: 50,
    good_start: 10,
    spin_glass: 1e-3,
    layout: 100,
    rastrigin: 5,
    knapsack: 3e4,
    penalty: 1e-3,
    coloring: 0.5,
    autocorrelation: 20,
}
