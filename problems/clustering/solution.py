import os
import random
import sys

from templates.clustering import best_clusters, time_left

random.seed(os.environ.get("SEED"))
tokens = iter(sys.stdin.buffer.read().split())
n, d, k = (int(next(tokens)) for _ in range(3))
rows = list(zip(*[map(float, tokens)] * d))  # one iterator, d times: d numbers to a row
(labels, centres), error = best_clusters(rows, k, seconds=time_left(2.0))
print("\n".join(map(str, labels)))
