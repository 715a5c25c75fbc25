"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

# Rows, columns, clusters. The last three have too many clusters for restarts of k-means.
SIZES = {
    "small": (10, 2, 3),
    "one-cluster": (10, 3, 1),
    "all-alone": (6, 2, 6),
    "duplicates": (10, 2, 4),
    "far-away": (10, 2, 3),
    "blobs": (2000, 2, 60),
    "uneven": (1000, 6, 30),
    "uniform": (1000, 2, 40),
}
SHAPES = list(SIZES)


def generate(rng: Random, shape: str) -> str:
    n, d, k = SIZES[shape]
    rows = [[rng.uniform(0, 100) for _ in range(d)] for _ in range(n)]
    if shape == "duplicates":
        rows = rng.choices(rows[:3], k=n)
    elif shape == "far-away":
        rows = [[1e9 + row[0] / 100, 7] for row in rows]
    elif shape == "blobs":
        rows = [[rng.gauss(x, 2) for x in centre] for centre in rng.choices(rows[:k], k=n)]
    elif shape == "uneven":
        centres = rng.choices(rows[:k], [1 / size for size in range(1, k + 1)], k=n)
        rows = [[rng.gauss(x, 10) for x in centre] for centre in centres]
    return "\n".join([f"{n} {d} {k}", *(" ".join(f"{x:.3f}" for x in row) for row in rows)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
