import os
import random
import sys

from templates.minimal import anneal_by_hand

random.seed(os.environ.get("SEED"))
n, *friends = map(int, sys.stdin.read().split())
pairs = [(i // 3, friend - 1) for i, friend in enumerate(friends) if i // 3 < friend - 1]


def wire(stall: "list[int]") -> int:
    return sum([abs(stall[a] - stall[b]) for a, b in pairs])


def swap(stall: "list[int]", threshold: float) -> "int | None":
    a, b, before = random.randrange(n), random.randrange(n), wire(stall)
    stall[a], stall[b] = stall[b], stall[a]
    if (change := wire(stall) - before) < threshold:
        return change
    stall[a], stall[b] = stall[b], stall[a]
    return None


stall, best = anneal_by_hand(list(range(n)), wire, swap, hot=3, cold=0.5, seconds=0.7, restarts=19)
print(best)
