"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["empty", "small", "sparse", "weighted", "torus"]


def generate(rng: Random, shape: str) -> str:
    if shape == "torus":
        n = 30 * 30
        pairs = [(u, v) for u in range(n) for v in (u // 30 * 30 + (u + 1) % 30, (u + 30) % n)]
    else:
        n, m = {
            "empty": (3, 0),
            "small": (14, 40),
            "sparse": (1000, 3000),
            "weighted": (150, 3000),
        }[shape]
        pairs = rng.sample([(u, v) for v in range(n) for u in range(v)], m)
    weights = {"sparse": [1], "torus": [-1, 1]}.get(shape, range(-1000, 1001))
    edges = (f"{u + 1} {v + 1} {rng.choice(weights)}" for u, v in pairs)
    return "\n".join([f"{n} {len(pairs)}", *edges])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
