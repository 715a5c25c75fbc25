import itertools
import math
import random
from fractions import Fraction

import pytest

from templates import knapsack
from templates.knapsack import best_subset
from tests.kit import part

NUMBERS = {
    "small": lambda: random.randrange(6),
    "usual": lambda: random.randint(1, 1000),
    "huge": lambda: 10**30 + random.randrange(50),
    "tenths": lambda: random.randrange(30) / 10,
    "real": lambda: random.random() * 1e-7,
}


def total(row, taken):
    return sum(map(Fraction, itertools.compress(row, taken)))


def fits(weights, capacities, taken):
    return all(total(row, taken) <= most for row, most in zip(weights, capacities, strict=True))


def instance(n, m, kind):
    values, *weights = ([NUMBERS[kind]() for _ in range(n)] for _ in range(m + 1))
    return values, weights, [sum(random.sample(row, n // 3)) for row in weights]


@pytest.mark.parametrize("kind", NUMBERS)
@pytest.mark.parametrize("seed", range(6))
def test_it_matches_brute_force(kind, seed):
    random.seed(seed)
    values, weights, capacities = instance(n := 4 + seed, 1 + seed % 3, kind)
    values[0] *= -1
    taken, found = best_subset(values, weights, capacities, steps=100)
    assert fits(weights, capacities, taken)
    assert found == sum(itertools.compress(values, taken))
    subsets = (x for x in itertools.product((0, 1), repeat=n) if fits(weights, capacities, x))
    assert total(values, taken) == max(total(values, x) for x in subsets)


@pytest.mark.parametrize("kind", ["usual", "huge"])
@pytest.mark.parametrize("seed", range(4))
def test_more_items_than_the_table_holds_match_the_exact_solver(kind, seed, monkeypatch):
    def thresholds(schedule, energy, best):
        bests.append(best)
        return real(schedule, energy, best)

    random.seed(seed)
    real, bests = knapsack._Solving.thresholds, []
    monkeypatch.setattr(knapsack._Solving, "thresholds", thresholds)
    values, weights, capacities = instance(20, 2 + seed, kind)
    taken, found = best_subset(values, weights, capacities, steps=2000)
    assert fits(weights, capacities, taken)
    case = [20, 2 + seed, *values, *itertools.chain(*weights), *capacities]
    assert str(found) == part("knapsack", "exact").solve(case)
    assert bests[-1] == -found / 1  # the moves add up to a recount


@pytest.mark.parametrize("seed", range(3))
def test_one_capacity_matches_dynamic_programming(seed):
    random.seed(seed)
    weights = [random.randint(1, 100) for _ in range(150)]
    values = [w + 10 + seed * random.randrange(3) for w in weights]  # strongly correlated
    best = [0] * 3001
    for v, w in zip(values, weights, strict=True):
        best[w:] = map(max, best[w:], [old + v for old in best[:-w]])
    assert best_subset(values, [weights], [3000], steps=10_000)[1] == best[-1]


@pytest.mark.parametrize("kind", ["small", "usual", "huge"])
def test_the_table_gives_the_best_subset_that_fits(kind):
    values, weights, capacities = instance(9, 3, kind)
    sack = knapsack._Sack(values, 1, knapsack._Solving(steps=1))
    for row, capacity in zip(weights, capacities, strict=True):
        sack.limit(row, capacity)
    table = knapsack._Subsets(sack, list(range(9)))
    subsets = (x for x in itertools.product((0, 1), repeat=9) if fits(weights, capacities, x))
    best = int(max(total(values, x) for x in subsets))
    assert sum(values[i] for i in table.members(table.best_fit(sack.empty, best))) == best
    assert table.best_fit(sack.empty, best + 1) == -1


def test_nothing_or_everything_fits():
    assert best_subset([], [[]], [5], steps=9) == ([], 0)
    assert best_subset([4, 5], [[6, 7]], [5], steps=9) == ([0, 0], 0)
    assert best_subset([4, 5], [[0, 1]], [0], steps=9) == ([1, 0], 4)
    assert best_subset([4, -5, 6], [[1, 1, 1]], [3], steps=9) == ([1, 0, 1], 10)
    assert best_subset([4, 5], [], [], steps=9) == ([1, 1], 9)


@pytest.mark.parametrize(
    ("values", "weights", "capacities", "cause"),
    [
        ([1, 2], [[1, 2], [3]], [3, 3], "row 1 of weights has 1 numbers, for 2 items"),
        ([1, 2], [[1, 2]], [3, 3], "a row for each of the 2 capacities"),
        ([1, 2], [1, 2], [3, 3], "a row for each"),
        ([1, 2], [1, 2], 3, "capacities must be a list"),
        ([1, 2], [[1, -2]], [3], "row 0 has a negative weight or capacity"),
        ([1, 2], [[1, 2]], [-3], "negative"),
        ([1, math.nan], [[1, 2]], [3], "values must be below 1e100 in size, and not nan"),
        ([1, 2], [[1, 2]], [math.inf], "weights and capacities must be below 1e100"),
    ],
)
def test_bad_input_is_named(values, weights, capacities, cause):
    with pytest.raises(ValueError, match=cause):
        best_subset(values, weights, capacities, steps=9)


def test_weights_too_alike_to_sieve_do_not_overrun(clock):
    sack = knapsack._Sack(list(range(1, 13)), 1, knapsack._Solving(seconds=1))
    sack.limit([10**9 + 1] * 12, 6 * 10**9)
    table = knapsack._Subsets(sack, list(range(12)))
    assert len(table.members(table.best_fit(sack.empty, 0))) == 5
    clock.spend(1)
    assert table.best_fit(sack.empty, 0) == -1
