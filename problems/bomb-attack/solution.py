import math
import os
import random
import sys
from functools import lru_cache

from templates.incremental import anneal_in_place, time_left

random.seed(os.environ.get("SEED"))
n, m, most, *numbers = map(int, sys.stdin.read().split())
buildings = [(complex(*numbers[i : i + 2]), numbers[i + 2]) for i in range(0, 3 * n, 3)]
enemies = [complex(*numbers[i : i + 2]) for i in range(3 * n, len(numbers), 2)]
RIM = 1e-7  # rounding must not push an enemy off the rim
orders = [random.sample(range(16), 16) for _ in range(200)]  # in which to try a square's parts


def radius(z: complex) -> float:
    return min([most] + [abs(z - centre) - r for centre, r in buildings])


@lru_cache(maxsize=None)
def square(x: float, y: float, side: float) -> "tuple[int, list[complex]]":
    """How many enemies every bomb in this square of a grid hits, and which only some may."""
    sure, doubtful = square(x // 4, y // 4, 4 * side) if side < 8192 else (0, enemies)
    z = complex(x + 0.5, y + 0.5) * side
    r, play = radius(z), 1.42 * side + RIM  # a distance, and the radius, vary by half a diagonal
    reached = [p for p in doubtful if abs(p - z) < r + play]
    doubtful = [p for p in reached if abs(p - z) > r - play or r < play]
    return sure + len(reached) - len(doubtful), doubtful


def survey(z: complex, needed: float) -> "tuple[int, list[complex]]":
    """The hits at z, and the near misses. Gives up, with -1, when `needed` is out of reach."""
    for side in 2048, 512, 128, 32, 8, 2:
        sure, doubtful = square(z.real // side, z.imag // side, side)
        if sure + len(doubtful) <= needed:
            return -1, []
        if len(doubtful) < 16:
            break
    r = radius(z)
    missed = [p for p in doubtful if abs(p - z) > r + RIM]
    return sure + len(doubtful) - len(missed) if r > -RIM else 0, missed


def reach_for(enemy: complex, z: complex) -> complex:
    """The shortest step that brings an enemy to the rim: towards it, and away from a building."""
    r, way = radius(z), (enemy - z) / (abs(enemy - z) or 1)
    for centre, size in buildings:
        if abs(z - centre) - size == r < most:
            way += (z - centre) / (abs(z - centre) or 1)
            break
    return z + 1.1 * (abs(enemy - z) - r) * way / (abs(way) ** 2 + 1e-9)


@lru_cache(maxsize=None)
def within_reach(enemy: complex) -> "list[complex]":
    return [p - enemy for p in enemies if abs(p - enemy) <= 2 * most]


def centre_through(enemy: complex) -> complex:
    """The centre of the circle through this enemy and two others, or else midway to one."""
    a, b = random.choices(within_reach(enemy), k=2)
    cross = (a.conjugate() * b).imag
    offset = (abs(a) ** 2 * b - abs(b) ** 2 * a) / (2j * cross) if cross else math.inf
    return enemy + (offset if abs(offset) < 1.1 * most else a / 2)


def promising(needed: float) -> complex:
    """A random place near an enemy, in ever smaller squares that may hit more than `needed`."""
    z = random.choice(enemies) + random.uniform(0, most) * 1j ** random.uniform(0, 4)
    x, y = z.real // 8192, z.imag // 8192
    for side in 2048, 512, 128, 32:
        for part in random.choice(orders):
            inner = 4 * x + part // 4, 4 * y + part % 4
            sure, doubtful = square(*inner, side)
            if sure + len(doubtful) > needed:
                x, y = inner
                z = complex(x + random.random(), y + random.random()) * side
                break
        else:
            break
    return z


def drop(bomb: "list[complex]", threshold: float) -> "float | None":
    z, before, kind = bomb[0], bomb[1].real, random.random()
    if kind < 0.2:
        z = centre_through(random.choice(enemies))
    elif kind < 0.4:
        z = promising(before)
    else:
        z += 20000 * 1e-4 ** random.random() * 1j ** random.uniform(0, 4)
    hits, missed = survey(z, before + threshold)
    best = hits, z
    for _ in range(4):
        if not missed:
            break
        z = reach_for(min(missed, key=lambda p: abs(p - z)), z)
        hits, missed = survey(z, before + threshold)
        if hits >= best[0]:
            best = hits, z
    if best[0] >= 0 and best[0] - before > threshold:
        bomb[:] = best[1], best[0]
        return best[0] - before
    return None


def score(bomb: "list[complex]") -> float:
    return survey(bomb[0], -math.inf)[0]


start: "list[complex]" = [enemies[0], survey(enemies[0], -math.inf)[0]]  # the centre, and its hits
# The last twentieth of the time is for freeing the remembered squares at exit.
print(anneal_in_place(start, score, [drop], maximize=True, seconds=time_left(1.0) * 0.95)[1])
