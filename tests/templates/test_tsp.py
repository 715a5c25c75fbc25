import itertools
import math
import random
import tracemalloc

import pytest

from templates import tsp
from templates.tsp import shortest_tour
from tests.kit import part


def scatter(n, rng=random):
    return [(rng.uniform(0, 100), rng.uniform(0, 100)) for _ in range(n)]


def distances(points):
    return [[math.dist(p, q) for q in points] for p in points]


def length(matrix, order, closed=True):
    stops = [*order, order[0]] if closed and len(order) > 1 else order
    return sum(matrix[a][b] for a, b in itertools.pairwise(stops))


def random_matrix(n, low, high):
    matrix = [[0] * n for _ in range(n)]
    for a, b in itertools.combinations(range(n), 2):
        matrix[a][b] = matrix[b][a] = random.randint(low, high)
    return matrix


@pytest.mark.parametrize("n", range(8))
@pytest.mark.parametrize(("closed", "pinned"), [(True, 0), (True, 1), (False, 0), (False, 1)])
@pytest.mark.parametrize("kind", ["points", "rounded", "matrix", "negative"])
def test_matches_brute_force(n, closed, pinned, kind):
    for _ in range(3):
        start = random.randrange(n) if pinned and n else None
        points = scatter(n)
        matrix, given = distances(points), {"points": points, "rounded": kind == "rounded"}
        if kind == "rounded":
            matrix = [[int(d + 0.5) for d in row] for row in matrix]
        elif kind != "points":
            matrix = random_matrix(n, -50 if kind == "negative" else 1, 50)
            given = {"matrix": matrix}
        order, value = shortest_tour(**given, closed=closed, start=start, steps=60)
        orders = (p for p in itertools.permutations(range(n)) if start is None or p[0] == start)
        assert sorted(order) == list(range(n))
        assert start is None or order[0] == start
        assert value == pytest.approx(length(matrix, order, closed))
        assert value == pytest.approx(min(length(matrix, p, closed) for p in orders))


@pytest.mark.parametrize("shape", ["small", "duplicates", "collinear"])
@pytest.mark.parametrize("seed", range(3))
def test_matches_held_karp(shape, seed):
    case = part("tsp", "generate").generate(random.Random(seed), shape).split()
    points = [(float(x), float(y)) for x, y in zip(case[1::2], case[2::2], strict=True)]
    optimum = int(part("tsp", "exact").solve(case))
    assert shortest_tour(points, rounded=True, steps=200)[1] == optimum


@pytest.mark.parametrize("n", [4, 5, 9, 60])
def test_each_reported_change_matches_a_recount(n):
    matrix, schedule = random_matrix(n, 1, 1000), tsp._Solving(steps=1)
    cities = tsp._Cities(None, matrix, False, schedule)
    order = list(range(n))
    tour = tsp._Tour(order, cities.distance, cities.candidates(order), schedule)
    for _ in range(100):
        before = length(matrix, tour.order)
        edges, change = tour.double_bridge()
        assert length(matrix, tour.order) == before + change
        change = tour.repair(edges, change, None)
        assert length(matrix, tour.order) == before + change
        assert [tour.order[i] for i in tour.place] == order
        assert tour.span == [matrix[tour.order[i - 1]][tour.order[i]] for i in range(n)]


@pytest.mark.parametrize("unit", [1e-12, 1, 1e18])
def test_a_shuffled_grid_is_solved_at_any_scale(unit):
    points = [(x * unit, y * unit) for x in range(10) for y in range(10)]
    random.shuffle(points)
    assert shortest_tour(points, steps=300)[1] == pytest.approx(100 * unit, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("given", "shortest"),
    [
        ({"points": [(1, 1)] * 300}, 0),
        ({"points": [(x % 7, 0) for x in range(300)]}, 12),
        ({"points": [(x * 37 % 300, 5) for x in range(300)], "closed": False}, 299),
        ({"matrix": [[a + b for a in range(200)] for b in range(200)]}, 200 * 199),
    ],
)
def test_degenerate_inputs(given, shortest):
    assert shortest_tour(**given, steps=30)[1] == shortest


@pytest.mark.parametrize("seconds", [0.0005, 0.003, 0.01, 0.03, 0.1])
@pytest.mark.parametrize("closed", [True, False])
def test_the_budget_holds_when_it_ends_during_the_set_up(clock, seconds, closed):
    points, clock.tick = scatter(300), 1e-5
    order, value = shortest_tour(points, closed=closed, start=7, seconds=seconds)
    assert clock.now <= seconds
    assert (order[0], sorted(order)) == (7, list(range(300)))
    assert value == pytest.approx(length(distances(points), order, closed))


def test_memory_is_linear_for_points():
    def peak(n):
        points = scatter(n)
        tracemalloc.start()
        shortest_tour(points, steps=1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert peak(1200) < 6 * peak(300)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "either points or matrix"),
        ({"points": [(0, 0)], "matrix": [[0]]}, "either points or matrix"),
        ({"points": [(0, 0, 0)]}, r"\(x, y\)"),
        ({"points": [(0, math.nan)]}, "finite"),
        ({"matrix": [[0, 1], [1]]}, "square"),
        ({"matrix": [[0, 1], [2, 0]]}, "symmetric"),
        ({"matrix": [[0, math.inf], [math.inf, 0]]}, "finite"),
        ({"points": [(0, 0)], "start": 1}, "start"),
    ],
)
def test_bad_input_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        shortest_tour(**given, steps=10)
