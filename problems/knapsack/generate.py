"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["none-fits", "small", "single", "few", "many"]


def generate(rng: Random, shape: str) -> str:
    sizes = {"none-fits": (4, 2), "small": (14, 3), "single": (1000, 1), "few": (200, 5)}
    n, m = sizes.get(shape, (80, 25))
    weights = [[rng.randint(1, 1000) for _ in range(n)] for _ in range(m)]
    # Values that follow the weights, as in Chu and Beasley's instances, leave no easy choices.
    values = [sum(column) // m + rng.randint(1, 500) for column in zip(*weights, strict=True)]
    capacities = [min(row) - 1 if shape == "none-fits" else sum(row) // 3 for row in weights]
    return "\n".join(" ".join(map(str, row)) for row in [[n, m], values, *weights, capacities])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
