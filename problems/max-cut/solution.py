import os
import random
import sys

from templates.qubo import best_bits, time_left

random.seed(os.environ.get("SEED"))
numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
# An edge is cut if x[u] + x[v] - 2 * x[u] * x[v] is 1.
terms, degree = [], [0] * n
for u, v, w in zip(numbers, numbers, numbers):
    terms.append((u - 1, v - 1, -2 * w))
    degree[u - 1] += w
    degree[v - 1] += w
terms += [(v, v, degree[v]) for v in range(n)]
sides, _ = best_bits(n, terms, maximize=True, seconds=time_left(2.0))
print(" ".join(map(str, sides)))
