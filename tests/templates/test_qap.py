import itertools
import math
import random
from fractions import Fraction

import pytest

from templates import qap
from templates.qap import best_assignment

NUMBERS = {
    "small": lambda: random.randrange(10),
    "sparse": lambda: random.randrange(50) * (random.random() < 0.25),
    "negative": lambda: random.randint(-100, 20),
    "huge": lambda: 10**30 + random.randrange(10**28) * random.choice((-200, 1)),
    "extreme": lambda: random.choice((-255, 255)),
    "real": lambda: random.uniform(-1, 1) * 1e-6,
    "fractions": lambda: Fraction(random.randrange(9), random.randint(1, 7)),
}


def cost(a, b, p):
    return sum(a[i][j] * b[x][y] for i, x in enumerate(p) for j, y in enumerate(p))


def matrix(n, kind, symmetric=False):
    m = [[NUMBERS[kind]() for _ in range(n)] for _ in range(n)]
    return [[m[min(i, j)][max(i, j)] for j in range(n)] for i in range(n)] if symmetric else m


@pytest.mark.parametrize("kind", NUMBERS)
@pytest.mark.parametrize("seed", range(8))
def test_it_matches_brute_force(kind, seed):
    random.seed(seed)
    n = 2 + seed // 2 + (kind != "fractions")
    a, b = matrix(n, kind, seed & 1), matrix(n, random.choice((kind, "sparse")), seed & 2)
    places, found = best_assignment(a, b, steps=4000)
    assert sorted(places) == list(range(n))
    least = min(cost(a, b, p) for p in itertools.permutations(range(n)))
    assert cost(a, b, places) == least
    assert found == (pytest.approx(least, rel=1e-12, abs=0) if kind == "real" else least)


@pytest.mark.parametrize("kind", ["negative", "huge", "extreme", "sparse"])
@pytest.mark.parametrize("moving", [5, 12])
@pytest.mark.parametrize("symmetry", range(4))
def test_swaps_add_up_to_a_recount(kind, moving, symmetry):
    a, b = matrix(12, kind, symmetry & 1), matrix(12, kind, symmetry & 2)
    flat = ([x for row in m for x in row] for m in (a, b))
    site, start = qap._Site(*flat, 1, qap._Solving(steps=900)), random.sample(range(12), 12)
    energy, places = site.anneal(cost(a, b, start), start, random.sample(range(12), moving), 900)
    assert energy == cost(a, b, places) < cost(a, b, start)


def test_with_too_little_time_for_all_it_moves_a_few_at_a_time(clock, monkeypatch):
    def anneal(site, energy, places, items, length):
        sizes.append(len(items))
        return real(site, energy, places, items, length)

    def slow_reading(*arguments):
        clock.spend(0.2)
        return read(*arguments)

    a, b, sizes = matrix(120, "small"), matrix(120, "small"), []
    real, read, clock.tick = qap._Site.anneal, qap._whole_numbers, 1e-3
    monkeypatch.setattr(qap._Site, "anneal", anneal)
    monkeypatch.setattr(qap, "_whole_numbers", slow_reading)
    places, found = best_assignment(a, b, seconds=2)
    assert found == cost(a, b, places) < cost(a, b, range(120))
    assert 0 < max(sizes) < 120 and clock.now < 2.01


def test_nothing_to_choose():
    assert best_assignment([], [], steps=9) == ([], 0)
    assert best_assignment([[3]], [[-4]], steps=9) == ([0], -12)
    assert best_assignment([[0] * 3] * 3, matrix(3, "small"), steps=99)[1] == 0
    assert best_assignment([[1] * 3] * 3, [[2] * 3] * 3, steps=99)[1] == 18


@pytest.mark.parametrize(
    ("flow", "distance", "cause"),
    [
        ([[0, 1], [1]], [[0, 1], [1, 0]], "flow must be a square matrix"),
        ([[0, 1], [1, 0]], [[0]], "distance must be a square matrix, of 2 rows"),
        ([[0, 1], [1, 0]], [[0, math.nan], [1, 0]], "not nan"),
        ([[0, 1], [1, 0]], [[0, math.inf], [1, 0]], "finite"),
        ([[0, 10**400], [1, 0]], [[0, 1], [1, 0]], "flows must be below 1e100"),
        ([[0, 1], [1, 0]], [[0, 1e-300], [1, 0]], "distances must not be so fine"),
    ],
)
def test_bad_matrices_are_named(flow, distance, cause):
    with pytest.raises(ValueError, match=cause):
        best_assignment(flow, distance, steps=9)
