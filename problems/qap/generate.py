"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["one", "small", "uniform", "grid", "skewed"]


def generate(rng: Random, shape: str) -> str:
    n = {"one": 1, "small": 7, "uniform": 30, "grid": 64, "skewed": 40}[shape]
    low = -99 if shape == "small" else 0
    a, b = ([[rng.randint(low, 99) for _ in range(n)] for _ in range(n)] for _ in range(2))
    if shape == "grid":  # sparse flows between offices on an 8 x 8 floor
        a = [[max(0, a[min(i, j)][max(i, j)] - 80) for j in range(n)] for i in range(n)]
        b = [[abs(x // 8 - y // 8) + abs(x % 8 - y % 8) for y in range(n)] for x in range(n)]
    elif shape == "skewed":  # a few huge flows, and places in four towns
        a = [[2 ** (flow // 8) // 16 for flow in row] for row in a]
        spots = [1000 * rng.randrange(4) + rng.randrange(100) for _ in range(n)]
        b = [[abs(x - y) for y in spots] for x in spots]
    return "\n".join([str(n), *(" ".join(map(str, row)) for row in a + b)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
