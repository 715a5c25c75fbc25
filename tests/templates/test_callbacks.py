"""Awkward objectives, for every template that calls the user's own cost function.

Each search here minimises `cost(k)` over k in 0..20, from k = 20, in its own kind of state.
"""

import math
import random

import pytest

from templates.anneal import anneal
from templates.continuous import minimize
from templates.incremental import anneal_in_place
from templates.partition import best_partition
from templates.permutation import best_order


def by_anneal(cost, **keywords):
    return anneal(20, cost, lambda k: min(20, max(0, k + random.choice((-1, 1)))), **keywords)


def by_incremental(cost, **keywords):
    def step(state, threshold):
        k = min(20, max(0, state[0] + random.choice((-1, 1))))
        old, new = state[1], cost(k)
        if math.inf in (old, new):
            change = 0 if old == new else math.inf if new > old else -math.inf
        else:
            change = new - old
        if not change >= threshold:
            state[:] = k, new
            return change

    start = [20, cost(20)]
    state, value = anneal_in_place(start, lambda state: state[1], [step], **keywords)
    return state[0], value


def by_continuous(cost, **keywords):
    x, value = minimize(lambda x: cost(round(x[0])), [(0, 20)], start=[20], **keywords)
    return round(x[0]), value


def by_permutation(cost, **keywords):
    order, value = best_order(range(21), lambda order: cost(order.index(20)), **keywords)
    return order.index(20), value


def by_partition(cost, **keywords):
    """k is the first group's total. A weight of 20 starts there, and powers of two in the other."""
    weights = [20, 8, 4, 4, 2, 1, 1]
    costs = [lambda total: cost(total % 21), lambda total: 0]
    groups, value = best_partition(weights, 2, costs, **keywords)
    return sum(w for w, g in zip(weights, groups, strict=True) if g == 0) % 21, value


@pytest.fixture(params=[by_anneal, by_incremental, by_continuous, by_permutation, by_partition])
def search(request):
    return request.param


def counting(cost):
    def counted(k):
        counted.calls += 1
        return cost(k)

    counted.calls = 0
    return counted


def ridged(k):
    """Lowest at 4, with a ridge at every odd k that a descent cannot cross."""
    return abs(k - 4) + 3 * (k % 2)


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"seconds": -1.5}, {"steps": 0}])
def test_no_budget_gives_an_answer_at_once(search, budget):
    cost = counting(ridged)
    k, value = search(cost, **budget)
    assert value == ridged(k)
    assert cost.calls <= 2


def test_a_start_that_meets_the_target_returns_at_once(search):
    cost = counting(ridged)
    assert search(cost, steps=10**9, target=16) == (20, 16)
    assert cost.calls <= 2


def test_reaching_the_target_stops_the_search(search):
    cost = counting(ridged)
    assert search(cost, steps=10**6, target=0) == (4, 0)
    assert cost.calls < 10**5


@pytest.mark.parametrize("seconds", [0.25, 1, 2.05])
def test_slow_evaluations_keep_the_budget(search, clock, seconds):
    search(lambda k: clock.spend(0.1) or ridged(k), seconds=seconds)
    assert seconds - 0.31 < clock.now <= seconds + 0.1


@pytest.mark.parametrize("when", [0.001, 0.1, 0.5, 0.9, 0.99])
def test_steps_that_turn_a_hundred_times_slower_keep_the_budget(search, clock, when):
    search(lambda k: clock.spend(5e-5 if clock.now < when else 5e-3) or ridged(k), seconds=1)
    assert 0.8 < clock.now <= 1.01


def test_a_flat_objective_ends_in_time(search, clock):
    assert search(lambda k: clock.spend(1e-4) or 5, seconds=1)[1] == 5
    assert clock.now <= 1.001


def test_an_optimal_start_is_kept(search):
    assert search(lambda k: -k, steps=3000) == (20, -20)


def test_a_plateau_is_crossed(search):
    assert search(lambda k: -(k == 3), steps=20_000) == (3, -1)


@pytest.mark.parametrize("unit", [1e-300, 1e-12, 1, 1e18, 10**400], ids=lambda u: str(u)[:6])
def test_ridges_are_crossed_at_any_scale(search, unit):
    k, value = search(lambda k: ridged(k) * unit, steps=10_000)
    assert (k, value) == (4, 0)


def test_small_changes_count_beside_a_huge_constant(search):
    assert search(lambda k: ridged(k) + 10**400, steps=10_000) == (4, 10**400)


@pytest.mark.parametrize("unit", [1, 10**400], ids=["one", "huge"])
def test_a_forbidden_start_is_left_and_forbidden_states_are_avoided(search, unit):
    assert search(lambda k: ridged(k) * unit if 3 < k < 15 else math.inf, steps=20_000) == (4, 0)


def test_when_everything_is_forbidden_the_value_says_so(search):
    assert search(lambda k: math.inf, steps=2000)[1] == math.inf


@pytest.mark.parametrize("bad", [20, 18])
def test_nan_is_an_error(search, bad):
    with pytest.raises(ValueError, match="nan"):
        search(lambda k: math.nan if k == bad else k, steps=5000)
