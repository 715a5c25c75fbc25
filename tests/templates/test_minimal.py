import math
import random
from itertools import permutations

import pytest

from templates.minimal import anneal_by_hand
from tests.kit import ROOT


def test_it_fits_one_screen():
    assert len((ROOT / "templates/minimal.py").read_text().splitlines()) <= 40


@pytest.mark.parametrize("seed", range(3))
def test_it_matches_brute_force_and_leaves_the_start_alone(clock, seed):
    random.seed(seed)
    d = [[random.randint(1, 99) for _ in range(7)] for _ in range(7)]

    def length(state):
        return sum(d[state[0][i - 1]][state[0][i]] for i in range(7))

    def swap(state, threshold):
        clock.spend(1e-4)
        (i, j), before, [order] = random.sample(range(7), 2), length(state), state
        order[i], order[j] = order[j], order[i]
        if (change := length(state) - before) < threshold:
            return change
        order[i], order[j] = order[j], order[i]

    start = [list(range(7))]
    state, value = anneal_by_hand(start, length, swap, hot=40, cold=5, seconds=1, restarts=9)
    assert value == length(state) == min(length([order]) for order in permutations(range(7)))
    assert start == [list(range(7))]


def test_each_run_begins_at_the_start_and_cools_from_hot_to_cold(clock):
    runs = {}

    def move(state, threshold):
        clock.spend(1e-5)
        runs.setdefault(id(state), (state, state[0], []))[2].append(threshold)
        state[0] += 1
        return 1

    found = anneal_by_hand([0], sum, move, hot=100, cold=1, seconds=1, restarts=1)
    assert (found, [first for _, first, _ in runs.values()]) == (([0], 0), [0, 0])
    for _, _, thresholds in runs.values():
        assert len(thresholds) == pytest.approx(48_500, rel=0.01)
        for progress in 0.02, 0.5, 0.93:
            near = thresholds[int(progress * len(thresholds)) - 800 :][:1600]
            assert math.fsum(near) / 1600 == pytest.approx(100 ** (1 - progress), rel=0.1)
        assert thresholds[-1] == 0


@pytest.mark.parametrize("restarts", [0, 3, 10**6])
@pytest.mark.parametrize("step", [1e-5, 1e-3, 0.05])
def test_slow_steps_and_many_restarts_do_not_overrun(clock, step, restarts):
    def spend(*_):
        return clock.spend(step) or 0

    clock.tick = 1e-9
    anneal_by_hand([], spend, spend, hot=1, cold=1, seconds=0.3, restarts=restarts)
    assert 0.28 < clock.now < 0.3 + 2 * step * (step > 0.003)


@pytest.mark.parametrize("seconds", [0, -1])
def test_no_time_gives_the_start(seconds):
    assert anneal_by_hand([5], sum, pytest.fail, hot=1, cold=1, seconds=seconds) == ([5], 5)
