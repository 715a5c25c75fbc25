import itertools
import random

import pytest

from templates.permutation import best_order


@pytest.mark.parametrize("n", range(8))
@pytest.mark.parametrize(
    "moves", [["swap"], ["insert"], ["reverse"], ["swap", "insert", "reverse"]]
)
def test_matches_brute_force(n, moves):
    price = {pair: random.randrange(100) for pair in itertools.permutations(range(n), 2)}

    def cost(order):
        return sum(price[pair] for pair in itertools.combinations(order, 2))

    order, value = best_order(range(n), cost, moves=moves, steps=5000)
    assert sorted(order) == list(range(n))
    assert value == cost(order) == min(map(cost, itertools.permutations(range(n))))


def test_items_may_repeat_and_need_not_be_numbers():
    def repeats(word):
        return sum(a == b for a, b in itertools.pairwise(word))

    assert best_order("aaabb", repeats, steps=500) == (list("ababa"), 0)


@pytest.mark.parametrize("moves", [[], "swap", ["flip"]])
def test_unknown_moves_are_refused(moves):
    with pytest.raises(ValueError, match="moves must be"):
        best_order([1, 2], sum, moves=moves, steps=1)


def test_a_cost_that_changes_the_order_is_an_error():
    with pytest.raises(ValueError, match="energy changed"):
        best_order([3, 1, 2], lambda order: (order[0], order.reverse())[0], steps=100)
