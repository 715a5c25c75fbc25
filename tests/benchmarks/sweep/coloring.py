"""The fewest colours for a random graph with twenty edges to a vertex. The size counts edges."""

from templates.coloring import best_coloring

USUAL, TINY = 5000, 20


def make(size, rng):
    n = max(round(2 * size**0.5), size // 20)
    starts = [rng.randrange(n) for _ in range(size)]
    return n, [(u, (u + rng.randrange(1, n)) % n) for u in starts]


def kit(data, seconds):
    return best_coloring(*data, seconds=seconds)[0]


def greedy(data):
    """Each vertex, by falling degree, takes the lowest colour that is free."""
    n, edges = data
    neighbors, colors = [[] for _ in range(n)], [-1] * n
    for u, v in edges:
        neighbors[u].append(v)
        neighbors[v].append(u)
    for v in sorted(range(n), key=lambda v: -len(neighbors[v])):
        around = {colors[u] for u in neighbors[v]}
        colors[v] = next(color for color in range(n) if color not in around)
    return colors


def cost(data, colors):
    n, edges = data
    assert len(colors) == n and all(colors[u] != colors[v] for u, v in edges)
    return len(set(colors))
