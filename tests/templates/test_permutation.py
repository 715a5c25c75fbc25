import itertools
import math
import random
from decimal import Decimal
from fractions import Fraction

import numpy
import pytest

from templates import permutation
from templates.permutation import Tally, best_order
from tests.kinds import KINDS, as_kind


@pytest.fixture(params=["listed", "annealed"])
def each_way(request, monkeypatch):
    if request.param == "annealed":
        monkeypatch.setattr(permutation._Solving, "listing", lambda *_: [])


def waiting(jobs):
    return sum(itertools.accumulate(jobs))


@pytest.mark.parametrize("n", range(8))
@pytest.mark.parametrize(
    "moves", [["swap"], ["insert"], ["reverse"], ["swap", "insert", "reverse"]]
)
def test_matches_brute_force(each_way, n, moves):
    price = {pair: random.randrange(100) for pair in itertools.permutations(range(n), 2)}

    def cost(order):
        return sum(price[pair] for pair in itertools.combinations(order, 2))

    order, value = best_order(range(n), cost, moves=moves, steps=5040)
    assert sorted(order) == list(range(n))
    assert value == cost(order) == min(map(cost, itertools.permutations(range(n))))


def test_items_may_repeat_and_need_not_be_numbers(each_way):
    def repeats(word):
        return sum(a == b for a, b in itertools.pairwise(word))

    assert best_order("aaabb", repeats, steps=500) == (list("ababa"), 0)


@pytest.mark.parametrize("moves", [[], "swap", ["flip"]])
def test_unknown_moves_are_refused(moves):
    with pytest.raises(ValueError, match="moves must be"):
        best_order([1, 2], sum, moves=moves, steps=1)


def test_a_cost_that_changes_the_order_is_an_error():
    with pytest.raises(ValueError, match="changed"):
        best_order(range(20), lambda order: (order[0], order.reverse())[0], steps=100)


@pytest.mark.parametrize("seed", range(60))
def test_any_numbers_and_shapes_give_a_valid_answer_that_beats_no_budget(seed):
    random.seed(seed)
    n, sign = random.choice([0, 1, 2, 3, 6, 20]), random.choice([1, -1])
    unit = random.choice([1, 10**400, 0.1, 1e-200, 1e200, Fraction(1, 3), Decimal("0.1")])
    jobs = [unit * w for w in random.choices(random.choice([[0], [7], range(-9, 99)]), k=n)]
    order, value = best_order(jobs, waiting, maximize=sign < 0, steps=720)
    assert (sorted(order), value) == (sorted(jobs), waiting(order))
    assert best_order(jobs, waiting, maximize=sign < 0, seconds=0) == (jobs, waiting(jobs))
    assert sign * value <= sign * waiting(jobs)
    if n <= 6:
        assert sign * value == min(sign * waiting(other) for other in itertools.permutations(jobs))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("n", [5, 20])
def test_every_kind_of_number_gives_the_same_answer(kind, n):
    jobs = random.choices(range(60, 128), k=n)

    def search(kind):
        random.seed(1)
        return best_order(as_kind(kind, jobs), waiting, steps=300)

    assert search(kind) == search("list")


@pytest.mark.parametrize("kind", [numpy.uint32, numpy.float32, Decimal, Fraction])
def test_the_cost_may_return_any_kind_of_number(each_way, kind):
    found = best_order([1, 2, 3, 4], lambda jobs: kind(waiting(jobs)), maximize=True, steps=500)
    assert found == ([4, 3, 2, 1], 30)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("forbidden", [math.inf, 1e18, 10**18])
def test_forbidden_orders_are_left_and_avoided(each_way, sign, forbidden):
    def cost(jobs):
        return sign * (forbidden if jobs[0] == 1 else waiting(jobs) / 4)

    assert best_order([1, 4, 3, 2], cost, maximize=sign < 0, steps=500) == (
        [2, 1, 3, 4],
        sign * 5.25,
    )


@pytest.mark.parametrize("sign", [1, -1])
def test_when_every_order_is_forbidden_the_value_says_so(each_way, sign):
    found = best_order([2, 1, 3], lambda _: sign * math.inf, maximize=sign < 0, steps=99)
    assert found == ([2, 1, 3], sign * math.inf)


@pytest.mark.parametrize("n", [8, 20])
def test_maximizing_stops_at_the_target(clock, n):
    goal = waiting(range(n)) + 3

    def cost(jobs):
        return clock.spend(1e-6) or waiting(jobs)

    assert best_order(range(n), cost, maximize=True, target=goal, seconds=9)[1] >= goal
    assert clock.now < 1e-3


def test_a_tiny_input_is_answered_at_once(clock):
    found = best_order(
        [5, 3, 6, 1, 2, 4], lambda jobs: clock.spend(1e-3) or waiting(jobs), seconds=9
    )
    assert found == ([1, 2, 3, 4, 5, 6], 56)
    assert clock.now < 0.73


def test_a_listing_that_would_not_fit_leaves_its_time_to_annealing(clock):
    jobs, tally = range(9, 0, -1), Tally()
    found = best_order(jobs, lambda o: clock.spend(1e-3) or waiting(o), seconds=1, tally=tally)
    assert found[0] == sorted(jobs)
    assert 0.9 < clock.now <= 1 and tally.hot > 0


@pytest.mark.parametrize(
    ("value", "cause"), [(None, "the cost is None"), (math.nan, "return -inf")]
)
def test_a_cost_that_is_no_number_is_named(each_way, value, cause):
    with pytest.raises(ValueError, match=cause):
        best_order([1, 2, 3], lambda _: value, maximize=True, steps=9)
