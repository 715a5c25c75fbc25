"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["one", "uniform", "on-a-point", "barely-off-a-point", "collinear", "thin", "origin"]


def generate(rng: Random, shape: str) -> str:
    def coordinate(most: int = 10000) -> int:
        return rng.randint(-most, most)

    holes = [(coordinate(), coordinate(), rng.randint(1, 1000)) for _ in range(1000)]
    if shape == "one":
        holes = holes[:1]
    elif shape in ("on-a-point", "barely-off-a-point"):
        # The first hole's weight just holds, or just fails to hold, the pull of all the others.
        holes = [(x, y, 1) for x, y, _ in holes]
        first, *others = (complex(x, y) for x, y, _ in holes)
        pull = abs(sum((p - first) / abs(p - first) for p in others if p != first))
        holes[0] = (*holes[0][:2], max(1, int(pull) + (shape == "on-a-point")))
    elif shape in ("collinear", "thin"):
        holes = [(x // 3, x // 3 * 2 + (coordinate(9) * (shape == "thin")), w) for x, _, w in holes]
        if sum(w for _, _, w in holes) % 2 == 0:  # an odd total cannot balance between two holes
            holes[0] = (*holes[0][:2], holes[0][2] + (1 if holes[0][2] < 1000 else -1))
    elif shape == "origin":
        holes = holes[:500] + [(-x, -y, w) for x, y, w in holes[:500]]
    return "\n".join([str(len(holes)), *(f"{x} {y} {w}" for x, y, w in holes)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
