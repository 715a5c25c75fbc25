import os
import random
import sys

from templates.knapsack import best_subset, time_left

random.seed(os.environ.get("SEED"))
n, m, *numbers = map(int, sys.stdin.read().split())
values, *weights = (numbers[row * n : row * n + n] for row in range(m + 1))
taken, _ = best_subset(values, weights, numbers[n + m * n :], seconds=time_left(2.0))
print(" ".join(map(str, taken)))
