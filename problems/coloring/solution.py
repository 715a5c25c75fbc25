import os
import random
import sys

from templates.coloring import best_coloring, time_left

random.seed(os.environ.get("SEED"))
numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
edges = [(u - 1, v - 1) for u, v in zip(numbers, numbers)]
colors, _ = best_coloring(n, edges, seconds=time_left(2.0))
print(" ".join(map(str, colors)))
