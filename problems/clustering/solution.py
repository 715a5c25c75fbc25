import os
import random
import sys
from itertools import chain

from templates.clustering import best_clusters, time_left

random.seed(os.environ.get("SEED"))
tokens = chain.from_iterable(map(bytes.split, sys.stdin.buffer))  # a line at a time saves memory
n, d, k = (int(next(tokens)) for _ in range(3))
rows = list(zip(*[map(float, tokens)] * d))  # one iterator, d times: d numbers to a row
(labels, centres), error = best_clusters(rows, k, seconds=time_left(2.0))
print("\n".join(map(str, labels)))
