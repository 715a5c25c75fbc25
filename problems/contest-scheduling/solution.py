import os
import random
import sys
from bisect import bisect_left, insort
from math import floor, log

from templates.incremental import anneal_in_place, time_left

random.seed(os.environ.get("SEED"))
D, *numbers = map(int, sys.stdin.read().split())
c = numbers[:26]
s = [[0] * 26] + [numbers[26 * day : 26 * day + 26] for day in range(1, D + 1)]
# Each day's types, drawn so that those which gain most that day come up most often.
ranks = [int(-3 * log((i + 0.5) / 64)) for i in range(64)]
likely = [[sorted(range(26), key=row.__getitem__, reverse=True)[r] for r in ranks] for row in s]
uniform = random.random


def score(plan: "tuple[list[int], list[list[int]]]") -> int:
    total, last = 10**6, [0] * 26
    for day in range(1, D + 1):
        last[plan[0][day]] = day
        total += s[day][plan[0][day]] - sum([c[j] * (day - last[j]) for j in range(26)])
    return total


def chain(plan: "tuple[list[int], list[list[int]]]", threshold: float) -> "int | None":
    """Empty a day. Another type moves in from a day near by, and so on, until the hole is filled.

    Between its neighbours p and q, holding type t on day d is worth s[d][t] + c[t] (d-p) (q-d).
    """
    held, days_of = plan
    hole = first = 1 + floor(uniform() * D)
    a = held[hole]
    days = days_of[a]
    i = bisect_left(days, hole)
    p, q = days[i - 1], days[i + 1]
    change = -s[hole][a] - c[a] * (hole - p) * (q - hole)
    moved: list[tuple[int, int, int]] = []
    used = [a]
    for _ in range(8):
        b = likely[hole][floor(uniform() * 64)]
        if b in used:
            continue
        days, rate = days_of[b], c[b]
        i = bisect_left(days, hole)
        before, after = days[i - 1], days[i]
        change += s[hole][b] + rate * (hole - before) * (after - hole)
        if change > threshold:
            moved.append((b, 0, hole))
            break
        if uniform() * (after - before) > hole - before:
            if not before:
                return None
            old, before, after = before, days[i - 2], hole
        else:
            if after > D:
                return None
            old, before, after = after, hole, days[i + 1]
        change -= s[old][b] + rate * (old - before) * (after - old)
        moved.append((b, old, hole))
        used.append(b)
        hole = old
        if p < hole < q:
            back = s[hole][a] + c[a] * (hole - p) * (q - hole)
            if change + back > threshold:
                change += back
                moved.append((a, 0, hole))
                break
    else:
        return None
    days_of[a].remove(first)
    for b, old, new in moved:
        if old:
            days_of[b].remove(old)
        insort(days_of[b], new)
        held[new] = b
    return change


held = [types[0] for types in likely]
days_of = [[0] + [d for d in range(1, D + 1) if held[d] == t] + [D + 1] for t in range(26)]
plan, best = anneal_in_place((held, days_of), score, [chain], maximize=True, seconds=time_left(2.0))
print("\n".join(str(t + 1) for t in plan[0][1:]))
