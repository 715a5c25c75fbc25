"""Usage: generate.py SEED [SHAPE]"""

import math
import sys
from random import Random

SHAPES = ["few", "many", "level", "steep", "point", "flat"]


def generate(rng: Random, shape: str) -> str:
    a, b = (rng.choice((-1, 1)) * 10 ** rng.uniform(-1, 3) for _ in range(2))
    periods = {"few": rng.uniform(0.2, 5), "point": 0}.get(shape, rng.uniform(900, 1000))
    # The tilt, as a share of the wave's steepest slope. When level, the peaks nearly tie.
    tilt = {"level": 10 ** rng.uniform(-7, -4), "steep": rng.uniform(0.9, 1.1)}
    c = a * b * rng.choice((-1, 1)) * tilt.get(shape, 10 ** rng.uniform(-3, 0))
    lo = rng.uniform(-100, 100) / abs(b)
    numbers = (0, 0, 0) if shape == "flat" else (a, b, c)
    return " ".join(f"{v:.10g}" for v in (*numbers, lo, lo + periods * math.tau / abs(b)))


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
