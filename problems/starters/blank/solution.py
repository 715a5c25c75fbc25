"""As it comes: put numbers in a row so that neighbours differ as much as they can."""

import os
import random
import sys

from templates.incremental import anneal_in_place, time_left

random.seed(os.environ.get("SEED"))
HOT = float(os.environ.get("HOT", 0)) or None  # for `tune`; None lets the template choose

# EDIT: read the input, and make a first answer.
n, *start = map(int, sys.stdin.read().split())
print(f"n = {n}", file=sys.stderr)  # a column in `test`, and a name for --by


def score(row: "list[int]") -> int:
    # EDIT: count the whole score.
    return sum(abs(a - b) for a, b in zip(row, row[1:]))


def move(row: "list[int]", threshold: float) -> "int | None":
    # EDIT: price a small change. Make it, and return its gain, only if that beats the threshold.
    i, j = sorted(random.sample(range(n), 2))
    gain = abs(row[i - 1] - row[j]) - abs(row[i - 1] - row[i]) if i > 0 else 0
    gain += abs(row[j + 1] - row[i]) - abs(row[j + 1] - row[j]) if j < n - 1 else 0
    if gain > threshold:
        row[i : j + 1] = row[i : j + 1][::-1]
        return gain
    return None


# While you write a move, add check=True: it recounts the score after every step.
best, _ = anneal_in_place(start, score, [move], maximize=True, hot=HOT, seconds=time_left(2.0))
print(*best)  # EDIT: print the answer.
