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
_, squares = best_partition(numbers, m, lambda t: t * t, target=perfect, seconds=time_left(1.0))
print(f"{math.sqrt(m * squares - sum(numbers) ** 2) / m:.2f}")
