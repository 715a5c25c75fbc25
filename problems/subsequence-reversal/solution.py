import os
import random
import sys
from bisect import bisect_right
from math import floor

from templates.anneal import anneal, time_left

random.seed(os.environ.get("SEED"))
n, *values = map(int, sys.stdin.read().split())


def energy(places: "list[int]") -> int:
    """Minus the longest non-decreasing subsequence, once the values at `places` are reversed."""
    row = values[:]
    for i, j in zip(places, reversed(places)):
        row[i] = values[j]
    ends = [99] * (n + 1)  # the lowest last value of a climb of each length
    for value in row:
        ends[bisect_right(ends, value)] = value
    return -ends.index(99)


def in_gap(places: "list[int]", rank: int) -> int:
    """A random place that would be the rank-th of those chosen, if there is room."""
    low, high = places[rank - 1] + 1 if rank else 0, places[rank] if rank < len(places) else n
    return min(low + floor(random.random() * (high - low)), n - 1)


def neighbor(places: "list[int]") -> "list[int]":
    places, kind, new = places[:], random.random(), [floor(random.random() * n)]
    rank = floor(random.random() * len(places))
    if kind < 0.42:  # one place for another: those between them all change partners
        del places[rank : rank + 1]
    elif kind < 0.6:  # shift one place: all keep their partners
        del places[rank : rank + 1]
        new = [in_gap(places, rank)]
    elif kind < 0.82:  # a new pair of partners, half the time in place of an old pair
        if kind < 0.71:
            places = [p for p in places if p != places[rank] and p != places[~rank]]
        new.append(in_gap(places, len(places) - bisect_right(places, new[0])))
    elif kind < 0.87:
        return places[:rank] + places[rank + 1 :]
    return sorted({*places, *new})


# The energy moves in steps of 1, and which basin a run finds is luck: so many short, cold runs.
nowhere: "list[int]" = []
_, best = anneal(nowhere, energy, neighbor, restarts=200, hot=0.2, cold=0.1, seconds=time_left(4.0))
print(-best)
