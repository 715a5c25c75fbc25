"""Usage: generate.py SEED [SHAPE]"""

import sys
from random import Random

SHAPES = ["small", "uniform", "wide", "narrow", "crowds", "collinear", "tiny-region", "one-spot"]


def generate(rng: Random, shape: str) -> str:
    def place(most: int = 20000) -> complex:
        return complex(rng.randint(-most, most), rng.randint(-most, most))

    reach = {"wide": 20000, "narrow": rng.randint(100, 2000)}.get(shape, rng.randint(2000, 20000))
    buildings = [(place(), rng.randint(100, 3000)) for _ in range(10)]
    enemies = [place() for _ in range(1000)]
    if shape == "small":
        reach, enemies = rng.randint(1, 12), [place(12) for _ in range(12)]
        buildings = [(place(12), rng.randint(1, 4)) for _ in range(2)]
    elif shape == "crowds":
        centres = [place(15000) for _ in range(8)]
        enemies = [rng.choice(centres) + place(rng.randint(500, 5000)) for _ in range(1000)]
    elif shape == "collinear":
        enemies = [p.real // 2 * (2 + 1j) for p in enemies]
    elif shape == "tiny-region":  # 40 enemies on a ring, which fit from within a unit or so
        reach, centre = rng.randint(1500, 2500), place(15000)
        enemies[:40] = [centre + (reach - 1.5) * 1j ** rng.uniform(0, 4) for _ in range(40)]
        buildings = [(c, r) for c, r in buildings if abs(c - centre) > reach + r]
        rng.shuffle(enemies)
    elif shape == "one-spot":  # 36 enemies exactly on the rim, and a building that just touches it
        scale, centre = rng.randint(20, 35), place(12000)
        ring = [(x, y) for x in range(-65, 66) for y in range(-65, 66) if x * x + y * y == 65**2]
        reach, enemies[:36] = 65 * scale, [centre + scale * complex(x, y) for x, y in ring]
        buildings = [(c, r) for c, r in buildings[1:] if abs(c - centre) > reach + r]
        buildings.append((centre + reach + 500, 500))
        rng.shuffle(enemies)
    lines = [f"{int(c.real)} {int(c.imag)} {r}" for c, r in buildings]
    lines += [f"{round(p.real)} {round(p.imag)}" for p in enemies]
    return "\n".join([f"{len(buildings)} {len(enemies)} {reach}", *lines])


if __name__ == "__main__":
    seed = int(sys.argv[1])
    print(generate(Random(seed), sys.argv[2] if sys.argv[2:] else SHAPES[seed % len(SHAPES)]))
