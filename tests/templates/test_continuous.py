import math
import random

import pytest

from templates.continuous import minimize
from tests.benchmarks.functions import HALF_WIDTHS, ridges, rosenbrock, shifted


@pytest.mark.parametrize("function", HALF_WIDTHS, ids=lambda function: function.__name__)
def test_standard_functions_reach_their_known_minimum(function):
    f, bounds = shifted(function, 3, random.Random(0))
    x, value = minimize(f, bounds, steps=150_000, target=1e-9)
    assert value == f(x) <= 1e-9


@pytest.mark.parametrize("function", [rosenbrock, ridges])
def test_valleys_and_ridges_are_polished_to_full_precision(function):
    assert minimize(*shifted(function, 5, random.Random(0)), steps=30_000)[1] < 1e-12


@pytest.mark.parametrize("seed", range(5))
def test_matches_a_fine_grid(seed):
    rng = random.Random(seed)
    waves = [(rng.uniform(1, 30), rng.uniform(0, 7)) for _ in range(5)]

    def f(x):
        return sum(math.sin(rate * x[0] + phase) for rate, phase in waves)

    grid = min(f([i / 5000]) for i in range(10_001))
    assert grid - 1e-4 < minimize(f, [(0, 2)], steps=5000)[1] <= grid


def test_bounds_are_kept_and_met_exactly():
    bounds = [(0.1, 0.7), (-3, -3), (-1e-9, 1e9), (-1, 1)]

    def f(x):
        assert all(low <= v <= high for v, (low, high) in zip(x, bounds, strict=True))
        return -x[0] + x[1] + x[2] + abs(x[3] - 0.25)

    x, _ = minimize(f, bounds, start=[5, 5, 5, 5], steps=10_000)
    assert x == [0.7, -3, -1e-9, pytest.approx(0.25, abs=1e-12)]


@pytest.mark.parametrize("bounds", [[], [(2, 2), (3, 3)]])
def test_nothing_to_choose(bounds):
    x = [low for low, _ in bounds]
    assert minimize(sum, bounds, seconds=1000) == (x, sum(x))


def test_many_dimensions():
    f, bounds = shifted(ridges, 60, random.Random(0))
    assert minimize(f, bounds, steps=5000)[1] < f([0] * 60) / 3


@pytest.mark.parametrize(
    ("bounds", "start", "cause"),
    [([(1, 0)], None, "low <= high"), ([(0, math.inf)], None, "finite"), ([(0, 1)], [], "start")],
)
def test_bad_input_is_named(bounds, start, cause):
    with pytest.raises(ValueError, match=cause):
        minimize(sum, bounds, start=start, steps=1)
