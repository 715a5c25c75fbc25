"""The heaviest cut of a random graph with five edges to a vertex. The size counts edges."""

from templates.qubo import best_bits

USUAL, TINY = 5000, 20


def make(size, rng):
    n = max(8, size // 5)
    terms, degrees = [], [0] * n
    for _ in range(size):
        u, w = rng.randrange(n), rng.randint(1, 9)
        v = (u + rng.randrange(1, n)) % n
        terms.append((u, v, -2 * w))
        degrees[u] += w
        degrees[v] += w
    return n, terms + [(v, v, degree) for v, degree in enumerate(degrees)]


def kit(data, seconds):
    return best_bits(*data, maximize=True, seconds=seconds)[0]


def greedy(data):
    """Flip each bit that gains, until none does."""
    n, terms = data
    gains, neighbors, bits = [0] * n, [[] for _ in range(n)], [0] * n
    for u, v, w in terms:
        if u == v:
            gains[u] += w
        else:
            neighbors[u].append((v, w))
            neighbors[v].append((u, w))
    flipped = True
    while flipped:
        flipped = False
        for v in range(n):
            sign = 1 - 2 * bits[v]
            if sign * gains[v] > 0:
                bits[v], flipped = 1 - bits[v], True
                for u, w in neighbors[v]:
                    gains[u] += sign * w
    return bits


def cost(data, bits):
    n, terms = data
    assert len(bits) == n and set(bits) <= {0, 1}
    return -sum(w for u, v, w in terms if bits[u] and bits[v])
