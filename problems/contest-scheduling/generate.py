"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["year"]


def generate(rng: Random, shape: str) -> str:
    rows = [[rng.randint(0, top) for _ in range(26)] for top in [100] + [20000] * 365]
    return "\n".join(["365", *(" ".join(map(str, row)) for row in rows)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
