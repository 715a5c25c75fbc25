"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["two", "small", "uniform", "hubs", "tight", "rivals"]


def generate(rng: Random, shape: str) -> str:
    n = {"two": 2, "small": 7}.get(shape, 50)
    k = min(5, n - 1)
    most = {"hubs": 12, "rivals": 9, "uniform": 5}.get(shape, min(n, 3))
    limits = [rng.randint(1, most) for _ in range(k)]
    appeal = [rng.randint(1, 40) for _ in range(n)]

    def weight(a: int, b: int) -> int:
        if shape in ("hubs", "tight"):  # every vertex would like to hang from a limited one
            return rng.randint(1, 30) if a < k else rng.randint(40, 100)
        if shape == "rivals":  # and the limited ones all want the same vertices
            return appeal[b] + rng.randint(0, 8) if a < k else rng.randint(60, 100)
        return rng.randint(1, 100)

    rows = [limits] + [[weight(a, b) for b in range(a + 1, n)] for a in range(n - 1)]
    return "\n".join([f"{n} {k}", *(" ".join(map(str, row)) for row in rows)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
