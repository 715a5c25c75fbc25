"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["one", "sparse", "medium", "dense", "decoy"]


def generate(rng: Random, shape: str) -> str:
    m, n = (1, 2) if shape == "one" else (40, 100_000 if shape == "dense" else 3000)
    chance = {"sparse": 0.1, "medium": 0.25, "dense": 0.6}.get(shape, 0)
    pairs = [(a, b) for a in range(m) for b in range(a) if rng.random() < chance]
    if shape == "decoy":  # 10 friends who get on, but quarrel with the others more than most do
        pairs = [
            (a, b)
            for a in range(10, m)
            for b in range(a)
            if rng.random() < (0.6 if b < 10 else 0.3)
        ]
    names = [f"{chr(97 + i // 26)}{chr(97 + i % 26)}" for i in rng.sample(range(676), m)]
    events = [event for name in sorted(names) for event in ("1", f"2 {name}")]
    for a, b in pairs + rng.choices(pairs, k=(n - len(events)) // 3 - len(pairs)):
        events += "1", f"2 {names[a]}", f"2 {names[b]}"
    return "\n".join([f"{len(events)} {m}", *events])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
