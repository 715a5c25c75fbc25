"""Objectives that nothing was tuned on, each with its budget in steps."""

import math
from math import floor
from random import random as uniform


def _pick(n):
    return floor(uniform() * n)


def _summed(start, terms, propose):
    """An objective that is a sum of terms, each (places, function of the values at those places).

    `propose(state)` gives new values by place. A step recounts only the terms that they touch.
    """
    touching = [[] for _ in start]
    for number, (places, _) in enumerate(terms):
        for place in places:
            touching[place].append(number)

    def total(state, numbers):
        return sum([terms[t][1]([state[p] for p in terms[t][0]]) for t in numbers])

    def move(state, threshold):
        new = propose(state)
        old, numbers = {p: state[p] for p in new}, sorted({t for p in new for t in touching[p]})
        before = total(state, numbers)
        for place, value in new.items():
            state[place] = value
        if (change := total(state, numbers) - before) < threshold:
            return change
        for place, value in old.items():
            state[place] = value

    return start, lambda state: total(state, range(len(terms))), move


def _whole(start, cost, propose):
    return _summed(start, [(range(len(start)), cost)], propose)


def _swap(state):
    i, j = _pick(len(state)), _pick(len(state))
    return {i: state[j], j: state[i]}


def _insert(state):
    order = state[:]
    order.insert(_pick(len(state)), order.pop(_pick(len(state))))
    return dict(enumerate(order))


def _recolor(k):
    return lambda state: {_pick(len(state)): _pick(k)}


def _nudge(longest):
    def propose(state):
        i = _pick(len(state))
        return {i: state[i] + longest * 1e-3 ** uniform() * (uniform() - 0.5)}

    return propose


def bisection(rng, n=120):
    """Two equal halves of a graph with the fewest edges between them, by swapping two vertices."""
    edges = [(rng.sample(range(n), 2), lambda v: v[0] ^ v[1]) for _ in range(2 * n)]
    return _summed([i % 2 for i in range(n)], edges, _swap)


def tardiness(rng, n=40):
    """The order of jobs with the least weighted lateness: a few thousand heavy steps."""
    jobs = [(rng.randint(1, 99), rng.randint(1, 10), rng.randint(5 * n, 35 * n)) for _ in range(n)]

    def cost(order):
        now = total = 0
        for duration, weight, due in map(jobs.__getitem__, order):
            now += duration
            total += weight * max(0, now - due)
        return total

    return _whole(list(range(n)), cost, _insert)


def bin_packing(rng, n=50):
    """Bins as full as can be, from one item in each. An overfull bin is a large penalty."""
    sizes = [rng.randint(150, 600) for _ in range(n)]

    def cost(bins):
        loads = [0] * n
        for size, place in zip(sizes, bins):
            loads[place] += size
        return sum([10**8 if load > 1000 else -load * load for load in loads])

    def propose(bins):
        return _swap(bins) if uniform() < 0.5 else {_pick(n): bins[_pick(n)]}

    return _whole(list(range(n)), cost, propose)


def latin_square(rng, n=12):
    """No symbol twice in a row or a column: small whole numbers and wide plateaus."""
    lines = [range(i * n, i * n + n) for i in range(n)] + [range(i, n * n, n) for i in range(n)]
    terms = [(line, lambda v: n - len(set(v))) for line in lines]
    return _summed([rng.randrange(n) for _ in range(n * n)], terms, _recolor(n))


def matching(rng, n=50):
    """A job for each worker at the least cost, by swaps."""
    rows = [[rng.randrange(1000) for _ in range(n)] for _ in range(n)]
    terms = [([i], lambda v, row=row: row[v[0]]) for i, row in enumerate(rows)]
    return _summed(list(range(n)), terms, _swap)


def springs(rng, n=30):
    """Points in the plane with given lengths between some, by moves of many sizes."""

    def spring(length):
        u, v = rng.sample(range(n), 2)
        places = 2 * u, 2 * u + 1, 2 * v, 2 * v + 1
        return places, lambda x: (math.hypot(x[0] - x[2], x[1] - x[3]) - length) ** 2

    terms = [spring(rng.uniform(1, 5)) for _ in range(5 * n // 2)]
    return _summed([rng.uniform(0, 10) for _ in range(2 * n)], terms, _nudge(20))


def warehouses(rng, n=40):
    """Which to open, for rent and each shop's nearest. All start open: heavy steps."""
    rents = [rng.randint(300, 900) for _ in range(n)]
    shops = [sorted((rng.randrange(1000), i) for i in range(n)) for _ in range(n)]

    def cost(open_):
        trips = (next((far for far, i in shop if open_[i]), 10**5) for shop in shops)
        return sum(trips) + sum([rent for rent, used in zip(rents, open_) if used])

    return _whole([1] * n, cost, _recolor(2))


def ranking(rng, n=25):
    """A rank for each team with the least weight of upsets, by swapping two."""
    games = [(rng.sample(range(n), 2), rng.randint(1, 20)) for _ in range(6 * n)]
    terms = [(pair, lambda v, w=w: w * (v[0] > v[1])) for pair, w in games]
    return _summed(list(range(n)), terms, _swap)


def shifts(rng, days=14, staff=10):
    """A rota whose cover weighs 1,000, rest after a night 50, and wishes up to 9."""

    def cover(v):
        return 1000 * sum([abs(v.count(shift) - need) for shift, need in enumerate((3, 3, 2))])

    cells = range(days * staff)
    terms = [(range(day * staff, (day + 1) * staff), cover) for day in range(days)]
    terms += [((i - staff, i), lambda v: 50 * (v[0] == 2 > v[1])) for i in cells[staff:]]
    wishes = [[rng.randrange(10) for _ in range(4)] for _ in cells]
    terms += [([i], lambda v, wish=wishes[i]: wish[v[0]]) for i in cells]

    def propose(rota):
        i = _pick(len(rota))
        j = i - i % staff + _pick(staff)
        return {i: rota[j], j: rota[i]} if uniform() < 0.7 else {i: _pick(4)}

    return _summed([3] * len(cells), terms, propose)


def fitting(rng, n=8):
    """A line through noisy data with the least absolute error: convex, but not smooth."""
    truth = [rng.uniform(-5, 5) for _ in range(n)]

    def dot(a, b):
        return sum([x * y for x, y in zip(a, b)])

    rows = [[rng.random() for _ in range(n)] for _ in range(2 * n)]
    data = [(row, dot(row, truth) + rng.gauss(0, 0.1)) for row in rows]
    return _whole([0.0] * n, lambda w: sum([abs(dot(row, w) - y) for row, y in data]), _nudge(10))


def jigsaw(rng, n=7):
    """Tiles whose touching sides have one colour, by swapping two."""
    tiles = [[rng.randrange(5) for _ in range(4)] for _ in range(n * n)]

    def clash(side):
        return lambda v: int(tiles[v[0]][side] != tiles[v[1]][side + 2])

    terms = [((i - 1, i), clash(0)) for i in range(n * n) if i % n]
    terms += [((i - n, i), clash(1)) for i in range(n, n * n)]
    return _summed(list(range(n * n)), terms, _swap)


def frequencies(rng, n=100):
    """Channels for masts, from a greedy plan. Near masts on near channels interfere."""
    pairs = [(rng.sample(range(n), 2), rng.expovariate(1)) for _ in range(4 * n)]
    terms = [(pair, lambda v, w=w: w * max(0, 3 - abs(v[0] - v[1]))) for pair, w in pairs]
    start = [0] * n
    for mast in range(n):
        earlier = [(start[min(pair)], cost) for pair, cost in terms if max(pair) == mast]
        start[mast] = min((sum(f((c, other)) for other, f in earlier), c) for c in range(9))[1]
    return _summed(start, terms, _recolor(9))


def halftone(rng, n=24):
    """Dots whose 2 by 2 means are nearest to a picture: a bad start, still improving at the end."""

    def block(i, j):
        gray = 2 + 1.5 * math.sin(i / 4) * math.cos(j / 5) + rng.uniform(-0.4, 0.4)
        places = [(i + a) * n + j + b for a in (0, 1) for b in (0, 1)]
        return places, lambda v: (sum(v) - gray) ** 2

    terms = [block(i, j) for i in range(n - 1) for j in range(n - 1)]
    return _summed([0] * (n * n), terms, _recolor(2))


def costas(rng, n=13):
    """An order with no difference twice at any one distance: small, and wants restarts."""

    def cost(v):
        return sum([n - d - len({a - b for a, b in zip(v, v[d:])}) for d in range(1, n // 2 + 1)])

    return _whole(rng.sample(range(n), n), cost, _swap)


def cipher(rng, n=20):
    """The key under which pairs of letters are likeliest: rugged, with one deep valley."""
    odds = [[rng.expovariate(1) ** 3 for _ in range(n)] for _ in range(n)]
    text = [0]
    for _ in range(120):
        text += rng.choices(range(n), odds[text[-1]])
    surprise = [[-math.log(x / sum(row) + 1e-3) for x in row] for row in odds]
    terms = [(pair, lambda v: surprise[v[0]][v[1]]) for pair in zip(text, text[1:])]
    return _summed(rng.sample(range(n), n), terms, _swap)


UNSEEN = {
    bisection: 30_000,
    tardiness: 4000,
    bin_packing: 10_000,
    latin_square: 20_000,
    matching: 40_000,
    springs: 25_000,
    warehouses: 2000,
    ranking: 5000,
    shifts: 20_000,
    fitting: 4000,
    jigsaw: 25_000,
    frequencies: 15_000,
    halftone: 15_000,
    costas: 5000,
    cipher: 5000,
}
