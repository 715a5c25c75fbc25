import math
import os
import random
import sys

from templates.partition import best_partition, time_left

random.seed(os.environ.get("SEED"))
n, m, *numbers = map(int, sys.stdin.read().split())
# The mean is fixed, so the variance is least when the sum of the squared totals is.
share, extra = divmod(sum(numbers), m)
perfect = extra * (share + 1) ** 2 + (m - extra) * share**2
squares = math.inf
# Varied numbers want a cold walk among near-perfect splits; a few repeated ones need heat.
for cold, part in (0.5, 0.4), (3, 0.5), (20, 1):
    if squares > perfect:
        _, found = best_partition(
            numbers, m, lambda total: total * total, target=perfect,
            hot=4 * cold, cold=cold, restarts=4, seconds=time_left(1.0) * part,
        )  # fmt: skip
        squares = min(squares, found)
print(f"{math.sqrt(m * squares - sum(numbers) ** 2) / m:.2f}")
