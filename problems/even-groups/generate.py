"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["pair", "uniform", "large", "lumpy", "crumbs", "few"]


def generate(rng: Random, shape: str) -> str:
    n = {"pair": 2, "few": rng.randint(12, 16)}.get(shape, 20)
    m = 2 if shape == "pair" else rng.choice((5, 6, 6))
    values = rng.sample(range(1, 51), 5) if shape == "lumpy" else range(1, 51)
    if shape == "crumbs":  # one large number must trade places with a handful of small ones
        values = rng.sample(range(20, 51), 3) + rng.choices(range(2, 8), k=2)
    numbers = rng.choices(range(30, 51) if shape == "large" else values, k=n)
    return f"{n} {m}\n" + " ".join(map(str, numbers))


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
