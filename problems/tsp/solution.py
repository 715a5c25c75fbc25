import os
import random
import sys

from templates.tsp import shortest_tour, time_left

random.seed(os.environ.get("SEED"))
_, *numbers = map(float, sys.stdin.read().split())
points = list(zip(numbers[::2], numbers[1::2]))
tour, _ = shortest_tour(points, rounded=True, seconds=time_left(2.0))
print("\n".join(map(str, tour)))
