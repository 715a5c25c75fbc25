import os
import random
import sys

from templates.classic import SA

random.seed(os.environ.get("SEED"))
n, *friends = map(int, sys.stdin.read().split())
pairs = [(i // 3, friend - 1) for i, friend in enumerate(friends) if i // 3 < friend - 1]


def wire(stall: "list[int]") -> int:
    return sum([abs(stall[a] - stall[b]) for a, b in pairs])


def swapped(stall: "list[int]") -> "list[int]":
    a, b = random.sample(range(n), 2)
    stall = stall[:]
    stall[a], stall[b] = stall[b], stall[a]
    return stall


stall, best = SA(list(range(n)), wire, swapped, T0=10, u=0.999, Tk=0.3).run(seconds=0.5)
print(best)
