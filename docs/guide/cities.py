"""The guide's problem: a shortest closed tour through 100 random points."""

from math import hypot
from random import Random
from typing import List  # noqa: UP035 (Python 3.8 has no list[int])

Tour = List[int]  # noqa: UP006

n = 100
OPTIMUM = 8029  # `make bench FAMILY=guide` proves it by integer programming

_uniform = Random(1).random
points = [(int(1000 * _uniform()), int(1000 * _uniform())) for _ in range(n)]
dist = [[round(hypot(x - u, y - v)) for u, v in points] for x, y in points]


def length(tour: Tour) -> int:
    return sum([dist[a][b] for a, b in zip(tour, tour[1:] + tour[:1])])  # noqa: B905


def report(tour: Tour, claimed: float) -> None:
    """Check a tour and the length claimed for it, and print its gap."""
    assert sorted(tour) == list(range(n)), "a tour visits each city once"
    assert length(tour) == claimed, f"the length is {length(tour)}, not {claimed}"
    print(f"length {claimed}, {claimed / OPTIMUM - 1:.1%} above the optimum")
