import math
import os
import random
import sys

from templates.anneal import anneal, time_left

random.seed(os.environ.get("SEED"))
a, b, c, lo, hi = map(float, sys.stdin.read().split())
period = 2 * math.pi / abs(b) if b else hi - lo


def depth(x: float) -> float:
    return -(a * math.sin(b * x) + c * x)


def neighbor(x: float) -> float:
    # Steps of every size, from the whole range down to a billionth of it.
    step = random.uniform(-1, 1) * (hi - lo) * 1e-9 ** random.random()
    if abs(step) > period and random.random() < 0.5:
        step = round(step / period) * period  # from the top of one peak to the top of another
    return min(max(x + step, lo), hi)


_, lowest = anneal(lo, depth, neighbor, seconds=min(0.25, time_left(1.0)))
print(f"{round(-lowest, 9) + 0.0:.9f}")  # adding 0.0 turns -0.0 into 0.0
