import os
import random
import sys
from math import floor, inf

from templates.anneal import anneal, time_left

random.seed(os.environ.get("SEED"))
tokens = map(int, sys.stdin.read().split())
n, k = next(tokens), next(tokens)
limits = [min(next(tokens), n - 1) for _ in range(k)] + [n] * (n - k)
edge = {(a, b): (next(tokens), a, b) for a in range(n) for b in range(a + 1, n)}


def kruskal(edges: "list[tuple[int, int, int]]") -> "list[tuple[int, int, int]]":
    """The lightest edges that close no cycle and break no limit."""
    root, room, tree = list(range(n)), limits[:], []
    for link in sorted(edges):
        _, a, b = _, x, y = link
        while root[x] != x:
            root[x] = x = root[root[x]]
        while root[y] != y:
            root[y] = y = root[root[y]]
        if x != y and room[a] and room[b]:
            root[x] = y
            room[a] -= 1
            room[b] -= 1
            tree.append(link)
    return tree


# Between vertices with no limit, only the edges of their own lightest tree are ever needed.
plain = kruskal([link for link in edge.values() if link[1] >= k])
# A limited vertex has a slot for each edge that it may have. The state says where each slot leads.
owners = [v for v in range(k) for _ in range(limits[v])]
links = [[edge.get((min(v, to), max(v, to)), (0, v, v)) for to in range(n)] for v in owners]


def energy(ends: "list[int]") -> float:
    tree = kruskal(plain + [row[to] for row, to in zip(links, ends)])
    return sum([link[0] for link in tree]) if len(tree) == n - 1 else inf


def neighbor(ends: "list[int]") -> "list[int]":
    ends, slot, to = ends[:], floor(random.random() * len(ends)), floor(random.random() * n)
    if to in ends and random.random() < 0.8:  # taken: its slot gets ours in trade, or any other
        ends[ends.index(to)] = ends[slot] if random.random() < 0.7 else random.randrange(n)
    ends[slot] = to
    return ends


start = [n - 1] * len(owners)  # legal, as the last vertex has no limit
print(anneal(start, energy, neighbor, seconds=time_left(6.0))[1])
