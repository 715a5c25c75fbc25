"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["one", "two", "three", "small", "duplicates", "collinear", "uniform", "clustered", "grid"]


def generate(rng: Random, shape: str) -> str:
    def scatter(n: int, side: float) -> list[tuple[float, float]]:
        return [(rng.uniform(0, side), rng.uniform(0, side)) for _ in range(n)]

    if shape == "duplicates":
        points = rng.choices(scatter(5, 100), k=13)
    elif shape == "collinear":
        points = [(x, 2 * x) for x, _ in scatter(13, 1000)]
    elif shape == "clustered":
        towns = rng.choices(scatter(20, 1e6), k=1000)
        points = [(rng.gauss(x, 1e4), rng.gauss(y, 1e4)) for x, y in towns]
    elif shape == "grid":
        points = [(100 * (i % 40), 100 * (i // 40)) for i in rng.sample(range(1600), 1000)]
    else:
        points = scatter({"one": 1, "two": 2, "three": 3, "small": 13, "uniform": 1000}[shape], 1e6)
    return "\n".join([str(len(points)), *(f"{x:.2f} {y:.2f}" for x, y in points)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
