"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["one", "small", "all-false", "all-true", "lopsided", "balanced"]


def generate(rng: Random, shape: str) -> str:
    n, practices = {"one": (1, 1), "small": (8, 24)}.get(shape, (40, 32))
    share_true = {"all-false": 0, "all-true": 1, "lopsided": 0.9}.get(shape, 0.5)
    key = "".join("01"[rng.random() < share_true] for _ in range(n))
    return f"{n} {practices}\n{key}"


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
