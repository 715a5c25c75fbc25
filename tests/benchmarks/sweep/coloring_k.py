"""The fewest conflicts in eight colours, on the graphs of `coloring`."""

from templates.coloring import best_coloring

from .coloring import TINY, USUAL, make

__all__ = ["TINY", "USUAL", "cost", "greedy", "kit", "make"]
K = 8


def kit(data, seconds):
    return best_coloring(*data, K, seconds=seconds)[0]


def greedy(data):
    """Each vertex in turn takes the colour that is rarest around it."""
    n, edges = data
    earlier, colors = [[] for _ in range(n)], []
    for u, v in edges:
        earlier[max(u, v)].append(min(u, v))
    for row in earlier:
        around = [colors[u] for u in row]
        colors.append(min(range(K), key=around.count))
    return colors


def cost(data, colors):
    n, edges = data
    assert len(colors) == n and set(colors) <= set(range(K))
    return len({frozenset((u, v)) for u, v in edges if colors[u] == colors[v]})
