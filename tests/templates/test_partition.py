import functools
import itertools
import math
import random

import pytest

from templates import partition
from templates.partition import best_partition

COSTS = {
    "squares": lambda total: total**2,
    "wavy": lambda total: total * 7 % 11,
    "capped": lambda total: math.inf if total > 45 else -(total**2),
}


def recount(weights, costs, groups):
    pairs = list(zip(weights, groups, strict=True))
    return sum(cost(sum(w for w, g in pairs if g == own)) for own, cost in enumerate(costs))


@pytest.mark.parametrize("n", range(8))
@pytest.mark.parametrize("kind", [*COSTS, "one each"])
@pytest.mark.parametrize("fixed", [False, True])
def test_matches_brute_force_and_each_change_matches_a_recount(monkeypatch, n, kind, fixed):
    checking = functools.partial(partition.anneal_in_place, check=True)
    monkeypatch.setattr(partition, "anneal_in_place", checking)
    random.seed(n)
    weights, k = [random.randint(-5, 30) for _ in range(n)], 3
    costs = [COSTS[kind]] * k if kind in COSTS else list(COSTS.values())
    dealt = sorted(random.choices(range(k), k=n))
    sizes = [dealt.count(group) for group in range(k)] if fixed else None
    groups, value = best_partition(weights, k, COSTS.get(kind, costs), sizes=sizes, steps=3000)
    every = set(itertools.permutations(dealt)) if fixed else itertools.product(range(k), repeat=n)
    assert value == recount(weights, costs, groups)
    assert value == min(recount(weights, costs, other) for other in every)
    assert not fixed or sorted(groups) == dealt


def test_real_weights_give_the_true_value():
    weights = [random.random() for _ in range(50)]
    groups, value = best_partition(weights, 4, COSTS["squares"], steps=5000)
    assert value == pytest.approx(recount(weights, [COSTS["squares"]] * 4, groups), rel=1e-14)
    assert value == pytest.approx(sum(weights) ** 2 / 4, rel=1e-6)


def test_one_group_needs_no_search():
    assert best_partition([1, 2], 1, abs, seconds=1000) == ([0, 0], 3)


@pytest.mark.parametrize(
    ("weights", "k", "cost", "sizes", "cause"),
    [
        ([1], 0, abs, None, "k must be"),
        ([1], 2, [abs], None, "for each"),
        ([1, 2], 2, abs, [1, 2], "add up to the 2 items"),
        ([1, 2], 2, abs, [3, -1], "sizes"),
        ([math.nan], 2, abs, None, "nan"),
    ],
)
def test_bad_input_is_named(weights, k, cost, sizes, cause):
    with pytest.raises(ValueError, match=cause):
        best_partition(weights, k, cost, sizes=sizes, steps=1)


def test_a_longer_budget_is_no_worse_on_many_groups():
    weights = random.choices(range(1000), k=1000)
    mean = sum(weights) // 333

    def cost(steps):
        return best_partition(weights, 333, lambda total: abs(total - mean), steps=steps)[1]

    assert cost(1_000_000) < cost(200_000)
