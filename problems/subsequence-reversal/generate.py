"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["one", "uniform", "few-values", "falling", "hidden"]


def generate(rng: Random, shape: str) -> str:
    n, top = 1 if shape == "one" else 50, 8 if shape == "few-values" else 50
    values = [rng.randint(1, top) for _ in range(n)]
    if shape == "falling":
        values.sort(key=lambda value: rng.gauss(-value, 8))
    elif shape == "hidden":  # nearly sorted, then a subsequence is reversed
        values.sort(key=lambda value: rng.gauss(value, 3))
        places = sorted(rng.sample(range(n), 24))
        for i, j in zip(places[:12], places[:11:-1], strict=True):
            values[i], values[j] = values[j], values[i]
    return "\n".join(map(str, [n, *values]))


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
