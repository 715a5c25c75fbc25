import itertools
import math
import random

import numpy
import pytest

from templates.anneal import anneal


def flip(bits):
    i = random.randrange(len(bits))
    return bits[:i] + (1 - bits[i],) + bits[i + 1 :]


@pytest.mark.parametrize("seed", range(10))
def test_matches_brute_force_on_a_random_quadratic(seed):
    rng = random.Random(seed)
    terms = [(*rng.sample(range(10), 2), rng.randint(-9, 9)) for _ in range(25)]

    def energy(bits):
        return sum(w for i, j, w in terms if bits[i] != bits[j])

    state, value = anneal((0,) * 10, energy, flip, steps=5000)
    assert value == energy(state) == min(map(energy, itertools.product((0, 1), repeat=10)))


@pytest.mark.parametrize("steps", [1, 2, 7, 100, 12345])
def test_steps_are_counted_exactly_and_read_no_clock(clock, steps):
    calls = []
    anneal((0,) * 8, sum, lambda bits: calls.append(1) or flip(bits), steps=steps)
    assert (len(calls), clock.readings) == (steps, 0)


def test_no_legal_move_gives_the_start():
    assert anneal([3], sum, lambda state: state, steps=1000) == ([3], 3)


def nudge(numbers):
    numbers[0] += random.choice((-1, 1))
    return numbers


@pytest.mark.parametrize(
    ("neighbor", "cause"),
    [
        (lambda state: None, "returned None"),
        (lambda state: nudge(state[0]) and state, "changed its argument"),
        (lambda state: [nudge(state[0])], "a part that its copy shares"),
    ],
)
def test_a_wrong_neighbor_is_named(neighbor, cause):
    with pytest.raises(ValueError, match=cause):
        anneal([[0]], lambda state: state[0][0], neighbor, steps=1000)


def test_a_score_is_maximised_up_to_its_target(clock):
    def score(x):
        return 9 - abs(x - 7) if x >= 0 else -math.inf

    def nudge(x):
        return x + random.choice((-1, 1))

    assert anneal(40, score, nudge, maximize=True, seconds=10, target=9) == (7, 9)
    assert clock.now < 1


@pytest.mark.parametrize(("maximize", "best"), [(True, (2, 9)), (False, (0, 0))])
def test_unsigned_energies_do_not_wrap_round(maximize, best):
    energies = numpy.array([0, 5, 9], dtype="uint32")
    keywords = {"maximize": maximize, "steps": 300}
    assert anneal(1, energies.__getitem__, lambda x: random.randrange(3), **keywords) == best
