"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["empty", "small", "dense", "planted", "queens"]


def generate(rng: Random, shape: str) -> str:
    n = {"empty": 3, "small": 12, "dense": 100, "planted": 300, "queens": 49}[shape]
    pairs = [(u, v) for v in range(n) for u in range(v)]
    if shape == "queens":  # the squares of a 7 x 7 board that attack each other
        gaps = {(u, v): (abs(u // 7 - v // 7), abs(u % 7 - v % 7)) for u, v in pairs}
        edges = [pair for pair, (rows, files) in gaps.items() if rows == files or not rows * files]
    elif shape == "planted":  # v % 8 is a colouring, and the first 8 vertices need all 8 colours
        edges = [(u, v) for u, v in pairs if (u - v) % 8 and (v < 8 or rng.random() < 0.15)]
    else:
        edges = [] if shape == "empty" else [pair for pair in pairs if rng.random() < 0.5]
    name = rng.sample(range(1, n + 1), n)
    return "\n".join([f"{n} {len(edges)}", *(f"{name[u]} {name[v]}" for u, v in edges)])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
