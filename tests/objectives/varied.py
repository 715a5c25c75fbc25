"""More objectives that the default schedule was tuned on, each with its budget in steps."""

import math
from bisect import bisect_right
from math import floor
from random import random as uniform

from .tuned import random_graph


def _recounted(start, cost, neighbor):
    """An objective whose every step counts the whole energy."""

    def move(state, threshold):
        new = neighbor(state[0][:])
        change = cost(new) - state[1]
        if change < threshold:
            state[:] = new, state[1] + change
            return change

    return [start, cost(start)], lambda state: cost(state[0]), move


def clauses(rng, n=300):
    """The fewest false clauses of three literals: small whole numbers and wide plateaus."""
    every = [[(v, rng.randrange(2)) for v in rng.sample(range(n), 3)] for _ in range(6 * n)]
    uses = [[] for _ in range(n)]
    for c, clause in enumerate(every):
        for v, wanted in clause:
            uses[v].append((c, wanted))

    def move(state, threshold):
        bits, true = state
        v, change = floor(uniform() * n), 0
        for c, wanted in uses[v]:
            change += true[c] == 1 if bits[v] == wanted else -(true[c] == 0)
        if change < threshold:
            bits[v] ^= 1
            for c, wanted in uses[v]:
                true[c] += 1 if bits[v] == wanted else -1
            return change

    start = [0] * n, [sum(not wanted for _, wanted in clause) for clause in every]
    return start, lambda state: state[1].count(0), move


def set_cover(rng, n=500):
    """The cheapest sets that cover all. It starts with every set, and most moves are illegal."""
    sets = [rng.sample(range(n // 2), rng.randint(4, 12)) for _ in range(n)]
    prices = [rng.randint(20, 60) for _ in range(n)]

    def move(state, threshold):
        taken, covers = state
        i = floor(uniform() * n)
        sign = 1 - 2 * taken[i]
        if sign * prices[i] < threshold and (sign > 0 or all(covers[e] > 1 for e in sets[i])):
            taken[i] += sign
            for e in sets[i]:
                covers[e] += sign
            return sign * prices[i]

    start = [1] * n, [sum(e in members for members in sets) for e in range(n // 2)]
    return start, lambda state: sum(p * x for p, x in zip(prices, state[0])), move


def overloads(rng, n=100):
    """Jobs to ten workers at the least cost, with a penalty for each unit of overload."""
    sizes = [[rng.randint(5, 25) for _ in range(10)] for _ in range(n)]
    costs = [[60 - 2 * size + rng.randint(-8, 8) for size in row] for row in sizes]

    def give(state, job, b):
        workers, excess = state
        a, workers[job] = workers[job], b
        change = costs[job][b] - costs[job][a] - 10 * max(0, excess[a])
        excess[a] -= sizes[job][a]
        change += 10 * max(0, excess[a]) - 10 * max(0, excess[b])
        excess[b] += sizes[job][b]
        return change + 10 * max(0, excess[b])

    def move(state, threshold):
        i, j = floor(uniform() * n), floor(uniform() * n)
        j = j if uniform() < 0.7 else i
        a, b = state[0][i], state[0][j]
        change = give(state, j, a) + give(state, i, b if i != j else floor(uniform() * 10))
        if change < threshold:
            return change
        give(state, i, a)
        give(state, j, b)

    def energy(state):
        return sum(row[w] for row, w in zip(costs, state[0])) + 10 * sum(
            e for e in state[1] if e > 0
        )

    excess = [sum(row[w] for row in sizes[w::10]) - 12 * n // 10 for w in range(10)]
    return ([i % 10 for i in range(n)], excess), energy, move


def depots(rng, n=150):
    """Fifteen depots nearest to their customers: a few thousand heavy steps."""
    points = [complex(rng.random(), rng.random()) * 1000 for _ in range(n)]
    d = [[round(abs(p - q)) for q in points] for p in points]
    near = [sorted(range(n), key=row.__getitem__) for row in d]

    def moved(sites):
        i = floor(uniform() * 15)
        sites[i] = near[sites[i]][floor(n ** uniform())]
        return sites

    def cost(sites):
        return sum(map(min, zip(*[d[site] for site in sites])))

    return _recounted(list(range(15)), cost, moved)


def atoms(rng, n=20):
    """A Lennard-Jones cluster in the plane, by moves of many sizes."""

    def pull(i, x, y, spots):
        total = 0.01 * (x * x + y * y)
        for j in range(n):
            if j != i:
                square = (x - spots[2 * j]) ** 2 + (y - spots[2 * j + 1]) ** 2
                attraction = 1 / (square * square * square)
                total += attraction * (attraction - 2)
        return total

    def move(spots, threshold):
        i, size = floor(uniform() * n), 6 * 1e-3 ** uniform()
        x, y = spots[2 * i] + size * (uniform() - 0.5), spots[2 * i + 1] + size * (uniform() - 0.5)
        change = pull(i, x, y, spots) - pull(i, spots[2 * i], spots[2 * i + 1], spots)
        if change < threshold:
            spots[2 * i], spots[2 * i + 1] = x, y
            return change

    def energy(spots):
        pairs = sum(pull(i, spots[2 * i], spots[2 * i + 1], spots) for i in range(n))
        return (pairs + 0.01 * sum(x * x for x in spots)) / 2

    return [1.5 * x + 0.3 * rng.random() for i in range(n) for x in divmod(i, 10)], energy, move


def denoising(rng, n=70):
    """Smooth labels for a noisy picture, from the picture: a good start, too large to melt."""
    width = n + 1
    seen = [
        rng.randrange(8) if rng.random() < 0.45 else (i // width // 14 + 3 * (i % width // 18)) % 8
        for i in range(width * width)
    ]
    size = len(seen)

    def move(labels, threshold):
        i, new = floor(uniform() * size), floor(uniform() * 8)
        old = labels[i]
        change = 3 * ((new != seen[i]) - (old != seen[i]))
        for j in i - 1, i + 1 - size, i - width, i + width - size:
            change += 2 * ((labels[j] != new) - (labels[j] != old))
        if change < threshold:
            labels[i] = new
            return change

    def energy(labels):
        edges = sum((a != labels[i - 1]) + (a != labels[i - width]) for i, a in enumerate(labels))
        return 2 * edges + 3 * sum(a != b for a, b in zip(labels, seen))

    return seen[:], energy, move


def line_up(rng, n=2000):
    """Vertices on a line with the shortest edges: a bad start, still improving at the end."""
    links = random_graph(rng, n, 2 * n)

    def wire(u, place):
        total = 0
        for v in links[u]:
            total += abs(place[u] - place[v])
        return total

    def move(place, threshold):
        u, v = floor(uniform() * n), floor(uniform() * n)
        before = wire(u, place) + wire(v, place)
        place[u], place[v] = place[v], place[u]
        change = wire(u, place) + wire(v, place) - before
        if change < threshold:
            return change
        place[u], place[v] = place[v], place[u]

    return list(range(n)), lambda place: sum(wire(u, place) for u in range(n)) // 2, move


def timetable(rng, n=200):
    """Exams in six slots, where clashes weigh 10,000, 100 or 1."""
    links = [[] for _ in range(n)]
    for weight, count in (10_000, 3 * n), (100, 8 * n), (1, 10 * n):
        for u, others in enumerate(random_graph(rng, n, count)):
            links[u] += [(v, weight) for v in others]

    def move(slots, threshold):
        u = floor(uniform() * n)
        old, new, change = slots[u], (slots[u] + 1 + floor(uniform() * 5)) % 6, 0
        for v, weight in links[u]:
            change += weight * ((slots[v] == new) - (slots[v] == old))
        if change < threshold:
            slots[u] = new
            return change

    def energy(slots):
        return sum(w for u in range(n) for v, w in links[u] if slots[u] == slots[v]) // 2

    return [rng.randrange(6) for _ in range(n)], energy, move


def magic_square(rng, n=7):
    """Equal sums along rows, columns and diagonals: small, with an exact answer."""
    lines = [range(i * n, i * n + n) for i in range(n)] + [range(i, n * n, n) for i in range(n)]
    lines += [range(0, n * n, n + 1), range(n - 1, n * n - 1, n - 1)]
    through = [[k for k, line in enumerate(lines) if i in line] for i in range(n * n)]

    def put(state, i, number):
        cells, excess = state
        step, cells[i], change = number - cells[i], number, 0
        for k in through[i]:
            change += abs(excess[k] + step) - abs(excess[k])
            excess[k] += step
        return change

    def move(state, threshold):
        i, j = floor(uniform() * n * n), floor(uniform() * n * n)
        a, b = state[0][i], state[0][j]
        change = put(state, i, b) + put(state, j, a)
        if change < threshold:
            return change
        put(state, j, b)
        put(state, i, a)

    cells = rng.sample(range(n * n), n * n)
    excess = [sum(cells[i] for i in line) - n * (n * n - 1) // 2 for line in lines]
    return (cells, excess), lambda state: sum(map(abs, state[1])), move


def longest_climb(rng, n=40):
    """The subsequence whose reversal leaves the longest climb: small, and wants restarts."""
    values = [rng.randrange(50) for _ in range(n)]

    def cost(chosen):
        places, row, ends = [i for i in range(n) if chosen[i]], values[:], [math.inf] * (n + 1)
        for i, j in zip(places, reversed(places)):
            row[i] = values[j]
        for value in row:
            ends[bisect_right(ends, value)] = value
        return -ends.index(math.inf)

    def flipped(chosen):
        for _ in range(1 + (uniform() < 0.7)):
            chosen[floor(uniform() * n)] ^= 1
        return chosen

    return _recounted([0] * n, cost, flipped)


VARIED = {
    clauses: 200_000,
    set_cover: 300_000,
    overloads: 200_000,
    depots: 3000,
    atoms: 50_000,
    denoising: 300_000,
    line_up: 300_000,
    timetable: 100_000,
    magic_square: 50_000,
    longest_climb: 30_000,
}
