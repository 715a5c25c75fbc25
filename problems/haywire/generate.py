"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["four", "full", "two-herds"]


def generate(rng: Random, shape: str) -> str:
    herds = {"four": [4], "full": [12], "two-herds": rng.choice(([4, 8], [6, 6]))}[shape]
    cows = rng.sample(range(1, sum(herds) + 1), sum(herds))
    while True:  # pair off three ends for each cow, until no wire is a loop or a repeat
        ends = []
        for herd in cows[: herds[0]], cows[herds[0] :]:
            ends += rng.sample(3 * herd, 3 * len(herd))
        wires = {(ends[i], ends[i ^ 1]) for i in range(len(ends))}
        if len(wires) == len(ends):
            rows = (" ".join(str(b) for a, b in sorted(wires) if a == cow) for cow in sorted(cows))
            return "\n".join([str(len(cows)), *rows])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
