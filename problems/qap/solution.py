import os
import random
import sys

from templates.qap import best_assignment, time_left

random.seed(os.environ.get("SEED"))
n, *numbers = [int(word) for line in sys.stdin for word in line.split()]
rows = [numbers[i * n : i * n + n] for i in range(2 * n)]
places, _ = best_assignment(rows[:n], rows[n:], seconds=time_left(2.0))
print(" ".join(map(str, places)))
