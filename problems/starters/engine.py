import os
import random
import sys

from templates.engine import Schedule, time_left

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


best_stall = start = list(range(n))
best = wire(start)
changes: "list[float]" = []  # those accepted: the schedule sets the temperatures by them
schedule = Schedule(seconds=time_left(1.0))
for afresh in schedule.runs():
    stall = start if afresh else best_stall
    energy = wire(stall)
    while thresholds := schedule.thresholds(energy, best, changes):
        for threshold in thresholds:
            candidate = swapped(stall)
            change = wire(candidate) - energy
            if change < threshold:
                stall, energy = candidate, energy + change
                changes.append(change)
                if energy < best:
                    best_stall, best = stall, energy
print(best)
