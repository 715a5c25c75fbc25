"""The objectives on which the default schedule was tuned."""

import math
from bisect import bisect_left, insort
from math import floor
from random import gauss
from random import random as uniform


def tour(rng, n=150, greedy=False):
    """A shortest tour, by reversing a random stretch: nearly every move is hopeless."""
    points = [complex(rng.random(), rng.random()) * 1000 for _ in range(n)]
    d = [[abs(p - q) for q in points] for p in points]
    start, unseen = [0], set(range(1, n))
    while unseen:
        start.append(min(unseen, key=d[start[-1]].__getitem__ if greedy else None))
        unseen.remove(start[-1])

    def move(order, threshold):
        i, j = floor(uniform() * n), floor(uniform() * n)
        if i > j:
            i, j = j, i
        a, b, c, e = order[i - 1], order[i], order[j - 1], order[j]
        change = d[a][c] + d[b][e] - d[a][b] - d[c][e]
        if change < threshold and 1 < j - i < n - 1:
            order[i:j] = order[i:j][::-1]
            return change

    return start, lambda order: sum(d[order[i - 1]][order[i]] for i in range(n)), move


def good_start(rng, n=600):
    """The same from a nearest-neighbour tour, too large to be rebuilt within the budget."""
    return tour(rng, n, greedy=True)


def small_tour(rng, n=40):
    """The same, so small that many runs fit."""
    return tour(rng, n)


def _magnet(rng, n, coupling, pull=lambda v: 0):
    links, pulls = [[] for _ in range(n)], [pull(v) for v in range(n)]
    for _ in range(3 * n):
        (u, v), w = rng.sample(range(n), 2), coupling()
        links[u].append((v, w))
        links[v].append((u, w))

    def energy(spins):
        bonds = sum([w * spins[u] * spins[v] for u in range(n) for v, w in links[u]]) / 2
        return bonds + sum(p * (1 + spin) for p, spin in zip(pulls, spins))

    def move(spins, threshold):
        u = floor(uniform() * n)
        field = pulls[u]
        for v, w in links[u]:
            field += w * spins[v]
        change = -2 * spins[u] * field
        if change < threshold:
            spins[u] = -spins[u]
            return change

    return [1] * n, energy, move


def spin_glass(rng, n=400):
    """Spins with random couplings to about six others, by flipping one."""
    return _magnet(rng, n, lambda: rng.gauss(0, 1e-3))


def large_glass(rng, n=20_000):
    """The same, so large that it is still improving when the budget ends."""
    return _magnet(rng, n, lambda: rng.choice((-1, 1)))


def pinned_glass(rng, n=400):
    """The same, with a penalty a million times as large on a quarter of the spins."""
    return _magnet(rng, n, lambda: rng.gauss(0, 1), lambda v: 1e6 * (4 * v < n))


def unlike_bonds(rng, n=400):
    """The same, with couplings from 1 to 1,000."""
    return _magnet(rng, n, lambda: rng.choice((-1, 1)) * round(1000 ** rng.random()))


def layout(rng, n=36):
    """Vertices of a sparse graph on a square grid with the least wire, by swapping two."""
    side, links = math.isqrt(n), [[] for _ in range(n)]
    spots = [divmod(i, side) for i in range(n)]
    d = [[abs(x - u) + abs(y - v) for u, v in spots] for x, y in spots]
    for _ in range(3 * n):
        (u, v), w = rng.sample(range(n), 2), rng.randint(1, 99)
        links[u].append((v, w))
        links[v].append((u, w))

    def wire(u, place):
        row, total = d[place[u]], 0
        for v, w in links[u]:
            total += w * row[place[v]]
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


def rastrigin(rng, n=30, step=lambda: gauss(0, 0.2)):
    """A bowl covered with pits, by a step in one coordinate that is shorter than a pit is wide."""

    def term(x):
        return x * x + 10 - 10 * math.cos(2 * math.pi * x)

    def move(x, threshold):
        i = floor(uniform() * n)
        new = x[i] + step()
        change = term(new) - term(x[i])
        if change < threshold:
            x[i] = new
            return change

    return [rng.uniform(-5, 5) for _ in range(n)], lambda x: sum(map(term, x)), move


def any_step(rng, n=100):
    """The same, by steps of every size from 4 down to a millionth of that."""
    return rastrigin(rng, n, lambda: (8 * uniform() - 4) * 1e-6 ** uniform())


def discs(rng, n=30):
    """Discs in a square with the least overlap, by moves of many sizes."""
    radii = [rng.uniform(0.5, 1.5) for _ in range(n)]
    side = math.sqrt(math.pi * sum(r * r for r in radii) / 0.9)

    def overlap(i, x, y, spots):
        total = 0.0
        for j in range(n):
            dx, dy, reach = x - spots[2 * j], y - spots[2 * j + 1], radii[i] + radii[j]
            if dx * dx + dy * dy < reach * reach and i != j:
                total += (reach - math.sqrt(dx * dx + dy * dy)) ** 2
        return total

    def move(spots, threshold):
        i, size = floor(uniform() * n), side * 1e-4 ** uniform()
        x, y = spots[2 * i] + size * (uniform() - 0.5), spots[2 * i + 1] + size * (uniform() - 0.5)
        if radii[i] <= x <= side - radii[i] and radii[i] <= y <= side - radii[i]:
            change = overlap(i, x, y, spots) - overlap(i, spots[2 * i], spots[2 * i + 1], spots)
            if change < threshold:
                spots[2 * i], spots[2 * i + 1] = x, y
                return change

    def energy(spots):
        return sum(overlap(i, spots[2 * i], spots[2 * i + 1], spots) for i in range(n)) / 2

    return [rng.uniform(r, side - r) for r in radii for _ in "xy"], energy, move


def knapsack(rng, n=120):
    """Items under one capacity, by flipping one or two. Many moves are illegal."""
    weights = [rng.randint(10**5, 10**6) for _ in range(n)]
    values = [w + rng.randint(0, 4 * 10**5) for w in weights]

    def move(sack, threshold):  # 1 for each item left out and -1 for each taken, then the room
        i, j = floor(uniform() * n), floor(uniform() * n)
        second = sack[j] if i != j and uniform() < 0.7 else 0
        load = sack[i] * weights[i] + second * weights[j]
        change = -sack[i] * values[i] - second * values[j]
        if load <= sack[n] and change < threshold:
            sack[i], sack[n] = -sack[i], sack[n] - load
            sack[j] -= 2 * second
            return change

    start = [1] * n + [sum(weights) // 2]
    return start, lambda sack: -sum(v for v, out in zip(values, sack) if out < 0), move


def random_graph(rng, n, edges):
    links = [[] for _ in range(n)]
    for _ in range(edges):
        u, v = rng.sample(range(n), 2)
        links[u].append(v)
        links[v].append(u)
    return links


def coloring(rng, n=150):
    """The fewest edges within one of four colours: small whole numbers and wide plateaus."""
    links = random_graph(rng, n, 7 * n)

    def move(colors, threshold):
        u = floor(uniform() * n)
        old, new, change = colors[u], (colors[u] + 1 + floor(uniform() * 3)) % 4, 0
        for v in links[u]:
            change += (colors[v] == new) - (colors[v] == old)
        if change < threshold:
            colors[u] = new
            return change

    def energy(colors):
        return sum(colors[u] == colors[v] for u in range(n) for v in links[u]) // 2

    return [0] * n, energy, move


def independent_set(rng, n=300):
    """The heaviest set of vertices, with a penalty for each edge inside it."""
    links, weights = random_graph(rng, n, 5 * n), [rng.randint(50, 100) for _ in range(n)]

    def move(inside, threshold):
        u = floor(uniform() * n)
        change = -weights[u]
        for v in links[u]:
            change += 120 * inside[v]
        change *= 1 - 2 * inside[u]
        if change < threshold:
            inside[u] ^= 1
            return change

    def energy(inside):
        return sum(
            60 * sum(inside[v] for v in links[u]) - weights[u] for u in range(n) if inside[u]
        )

    return [0] * n, energy, move


def even_groups(rng, n=60):
    """Numbers in groups of three or so with even totals, by moving one or swapping two."""
    k, weights = n // 3, [rng.randint(1, 10**4) for _ in range(n)]
    share = sum(weights) // k

    def move(state, threshold):
        groups, excess = state
        i, j, swap = floor(uniform() * n), floor(uniform() * n), uniform() < 0.8
        a, b, flow = groups[i], groups[j], weights[i] - swap * weights[j]
        change = 2 * flow * (flow + excess[b] - excess[a])
        if a != b and change < threshold:
            groups[i], groups[j] = b, a if swap else b
            excess[a] -= flow
            excess[b] += flow
            return change

    start = [i % k for i in range(n)], [sum(weights[g::k]) - share for g in range(k)]
    return start, lambda state: sum(e * e for e in state[1]), move


def autocorrelation(rng, n=30):
    """Bits that least resemble their own shifts: small and very rugged."""
    masks = [(k, (1 << n - k) - 1) for k in range(1, n)]
    ones = [bin(i).count("1") for i in range(1 << 16)]

    def priced(bits):
        total = 0
        for k, mask in masks:
            unlike = (bits ^ bits >> k) & mask
            total += (n - k - 2 * (ones[unlike & 65535] + ones[unlike >> 16])) ** 2
        return total

    def move(state, threshold):
        bits = state[0] ^ 1 << floor(uniform() * n)
        change = priced(bits) - state[1]
        if change < threshold:
            state[:] = bits, state[1] + change
            return change

    bits = rng.getrandbits(n)
    return [bits, priced(bits)], lambda state: priced(state[0]), move


def flow_shop(rng, n=30):
    """The order of jobs that finishes soonest on ten machines: a few thousand heavy steps."""
    times = [[rng.randint(1, 99) for _ in range(10)] for _ in range(n)]

    def finish(order):
        ends = [0] * 10
        for job in order:
            end = 0
            for machine, duration in enumerate(times[job]):
                ends[machine] = end = max(end, ends[machine]) + duration
        return ends[-1]

    def move(state, threshold):
        order = state[0][:]
        order.insert(floor(uniform() * n), order.pop(floor(uniform() * n)))
        change = finish(order) - state[1]
        if change < threshold:
            state[:] = order, state[1] + change
            return change

    return [list(range(n)), finish(range(n))], lambda state: finish(state[0]), move


def calendar(rng, n=365):
    """A type of contest for each day, by changing one day or swapping two that are near."""
    decay = [rng.randint(0, 100) for _ in range(26)]
    gain = [[rng.randint(0, 20_000) for _ in range(26)] for _ in range(n + 1)]

    def hold(state, day, new):
        held, days_of = state
        old, held[day] = held[day], new
        days = days_of[old]
        del days[i := bisect_left(days, day)]
        change = gain[day][old] + decay[old] * (day - days[i - 1]) * (days[i] - day)
        days = days_of[new]
        i = bisect_left(days, day)
        change -= gain[day][new] + decay[new] * (day - days[i - 1]) * (days[i] - day)
        insort(days, day)
        return change

    def move(state, threshold):
        d = 1 + floor(uniform() * n)
        e = min(n, d + 1 + floor(uniform() * 12)) if uniform() < 0.6 else d
        a, b = state[0][d], state[0][e]
        change = hold(state, e, a) + hold(state, d, b if d != e else floor(uniform() * 26))
        if change < threshold:
            return change
        hold(state, d, a)
        hold(state, e, b)

    def energy(state):
        waits = (
            rate * (b - a) * (b - a - 1) // 2
            for rate, days in zip(decay, state[1])
            for a, b in zip(days, days[1:])
        )
        return sum(waits) - sum(gain[day][state[0][day]] for day in range(1, n + 1))

    held = [row.index(max(row)) for row in gain]
    days_of = [[0, *(d for d in range(1, n + 1) if held[d] == t), n + 1] for t in range(26)]
    return (held, days_of), energy, move


def shrinking_map(rng, n=36):
    """The fewest cells of a map whose regions keep their neighbours. Greedy steps help at once."""
    width, k = n + 2, n * n // 25 + 1
    sides = 1, width, -1, -width
    ring = 1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width
    inner = [i * width + j for i in range(1, n + 1) for j in range(1, n + 1)]
    cells, blank = [0] * width**2, inner[:]
    for color, cell in enumerate(rng.sample(inner, k - 1), 1):
        cells[cell] = color
    while blank := [cell for cell in blank if not cells[cell]]:
        for cell in rng.choices(blank, k=len(blank)):
            cells[cell] = cells[cell] or cells[cell + rng.choice(sides)]

    def loose(cells, cell):
        """Whether the cell's colour stays connected without it: it forms one arc round the cell."""
        color, arcs = cells[cell], 0
        for i in 0, 2, 4, 6:
            if cells[cell + ring[i]] == color:
                arcs += not cells[cell + ring[i - 1]] == cells[cell + ring[i - 2]] == color
        return arcs == 1

    for cell in 3 * inner:  # no move could shift a corner where four colours meet, so undo those
        for a, b in zip(sides, sides[1:] + sides[:1]):
            if len({cells[cell + step] for step in (0, a, b, a + b)}) == 4 and loose(cells, cell):
                cells[cell] = cells[cell + a]
    contacts = [0] * k**2
    for cell in range(width * (width - 1)):
        for a, b in (cells[cell], cells[cell + 1]), (cells[cell], cells[cell + width]):
            contacts[a * k + b] += 1
            contacts[b * k + a] += 1

    def repaint(contacts, cells, cell, old, new):
        cells[cell], kept = new, True
        for side in sides:
            c = cells[cell + side]
            kept = kept and (c == new or contacts[new * k + c] > 0)
            contacts[new * k + c] += 1
            contacts[c * k + new] += 1
            contacts[old * k + c] -= 1
            contacts[c * k + old] -= 1
        for side in sides:
            kept = kept and (
                cells[cell + side] == old or contacts[old * k + cells[cell + side]] > 0
            )
        return kept

    def move(state, threshold):
        cells, contacts = state
        cell = inner[floor(uniform() * n * n)]
        old, new = cells[cell], cells[cell + sides[floor(uniform() * 4)]]
        change = (new > 0) - (old > 0)
        if old != new and change < threshold and loose(cells, cell):
            if repaint(contacts, cells, cell, old, new):
                return change
            repaint(contacts, cells, cell, new, old)

    return (cells, contacts), lambda state: len(state[0]) - state[0].count(0), move


# Each with its budget of steps.
TUNED = {
    tour: 200_000,
    good_start: 500_000,
    small_tour: 200_000,
    spin_glass: 200_000,
    large_glass: 200_000,
    pinned_glass: 200_000,
    unlike_bonds: 200_000,
    layout: 100_000,
    rastrigin: 200_000,
    any_step: 100_000,
    discs: 50_000,
    knapsack: 200_000,
    coloring: 200_000,
    independent_set: 200_000,
    even_groups: 200_000,
    autocorrelation: 20_000,
    flow_shop: 3000,
    calendar: 200_000,
    shrinking_map: 1_000_000,
}
