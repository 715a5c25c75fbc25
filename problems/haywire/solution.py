import os
import random
import sys

from templates.permutation import best_order, time_left

random.seed(os.environ.get("SEED"))
n, *friends = map(int, sys.stdin.read().split())
pairs = [(i // 3, friend - 1) for i, friend in enumerate(friends) if i // 3 < friend - 1]


def wire(stall: "list[int]") -> int:
    return sum([abs(stall[a] - stall[b]) for a, b in pairs])


print(best_order(range(n), wire, moves=["swap"], seconds=min(0.3, time_left(1.0)))[1])
