import os
import random
import sys
from math import inf
from typing import List, Tuple

from templates.anneal import anneal, time_left

Edges = List[Tuple[int, int, int]]  # weight, smaller end, larger end
Market = Tuple[List[float], List[float]]  # a price for each vertex, and a bias for each edge

random.seed(os.environ.get("SEED"))
tokens = map(int, sys.stdin.read().split())
n, k = next(tokens), next(tokens)
limits = [next(tokens) for _ in range(k)] + [n] * (n - k)
edges = [(next(tokens), a, b) for a in range(n) for b in range(a + 1, n)]


def kruskal(ordered: Edges, room: "list[int]") -> Edges:
    """Take each edge in turn, unless it closes a cycle or finds no room at an end."""
    part, tree = list(range(n)), []
    members = [[v] for v in part]
    for edge in ordered:
        _, a, b = edge
        if part[a] != part[b] and room[a] and room[b]:
            kept, gone = members[part[a]], members[part[b]]
            for v in gone:
                part[v] = part[a]
            kept += gone
            room[a] -= 1
            room[b] -= 1
            tree.append(edge)
    return tree


between = [edge for edge in edges if edge[2] < k]  # these join two limited vertices
# Between vertices with no limit, only the edges of their own lightest tree are ever needed.
plain = kruskal(sorted(edge for edge in edges if edge[1] >= k), limits[:])
edges = between + [edge for edge in edges if edge[1] < k <= edge[2]] + plain


def by_price(price: "list[float]", bias: "list[float]") -> Edges:
    keys = [w + price[a] + price[b] + extra for (w, a, b), extra in zip(edges, bias)]
    return [edges[i] for i in sorted(range(len(edges)), key=keys.__getitem__)]


def energy(state: Market) -> float:
    tree = kruskal(by_price(*state), limits[:])
    return sum([w for w, _, _ in tree]) if len(tree) == n - 1 else inf


def neighbor(state: Market) -> Market:
    price, bias, kind = state[0][:], state[1][:], random.random()
    if kind < 0.4:  # with no limits, who would be in too much demand? Their price goes up
        room, step = [n] * n, int(8 ** random.random() ** 3)
        kruskal(by_price(price, bias), room)
        for v in random.sample(range(k), random.randint(1, k)):
            excess = n - room[v] - limits[v]
            price[v] = max(0, price[v] + step * ((excess > 0) - (excess < 0)))
    elif kind < 0.5:
        step = random.choice((-1, 1)) * int(20 ** random.random() ** 2)
        for v in random.sample(range(k), random.randint(1, k)):
            price[v] = max(0, price[v] + step)
    elif kind < 0.7 and between:  # force, free or ban an edge between limited vertices
        for i in random.choices(range(len(between)), k=random.randint(1, 3)):
            bias[i] = random.choice((-999, 0, 999))
    else:  # break ties another way
        for i in random.choices(range(len(between), len(edges)), k=40):
            bias[i] = random.random()
    return price, bias


# With the edges between limited vertices last, the first tree is sure to connect.
start = [0.0] * n, [999.0] * len(between) + [0.0] * (len(edges) - len(between))
# Prices take time to settle, so one long run, at the scale of the weights' last unit.
print(anneal(start, energy, neighbor, hot=2, cold=0.5, seconds=min(4.0, time_left(6.0)))[1])
