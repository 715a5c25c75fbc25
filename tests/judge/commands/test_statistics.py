"""Intervals against SciPy, and their error rates by simulation."""

import math
import random

import pytest
from scipy import stats as reference

from judge.commands.shared import statistics as stats
from judge.commands.shared.comparison import compare, gain
from tests.judge.worlds import WORLDS, false_alarms, made_up


@pytest.mark.parametrize("runs", [1, 7, 300, 20_000])
def test_rates_match_scipy(runs):
    for passed in {0, 1, runs // 3, runs - 1, runs}:
        found = stats.rate(passed, runs)
        expected = reference.binomtest(passed, runs).proportion_ci()
        assert (found.low, found.high) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("count", [2, 3, 10, 5000])
def test_means_match_scipy(count):
    values = [random.gauss(1, 3) for _ in range(count)]
    found, expected = stats.mean_of(values), reference.ttest_1samp(values, 0).confidence_interval()
    assert (found.low, found.high) == pytest.approx(expected, rel=1e-6)


def test_ten_cases_at_95_percent_pass_together_60_percent_of_the_time():
    assert stats.all_pass([(19, 20)] * 10).value == pytest.approx(0.95**10)


@pytest.mark.parametrize("chances", [[0.95] * 10, [0.99] * 30, [0.6, 1, 1], [0.5] * 4])
def test_a_submissions_bounds_hold(chances):
    def covered():
        found = stats.all_pass([(sum(random.random() < p for _ in range(20)), 20) for p in chances])
        return found.low <= math.prod(chances) <= found.high

    assert sum(covered() for _ in range(300)) >= 0.95 * 300


@pytest.mark.parametrize("world", WORLDS)
def test_equal_solutions_are_seldom_called_different(world):
    assert 0.025 < false_alarms(WORLDS[world], cases=10, repeats=3, rounds=500)[0] < 0.075


def test_repeats_of_one_case_are_not_cases():
    found = compare([made_up("only", 100, 110 + seed % 3) for seed in range(50)], "max")
    assert (found.wins, found.gain.low, found.conclusion) == (1, None, "cannot tell")


@pytest.mark.parametrize(("count", "conclusion"), [(5, "cannot tell"), (6, "A is better")])
def test_identical_differences_count_only_by_their_signs(count, conclusion):
    assert compare([made_up(n, 10, 11) for n in range(count)], "min").conclusion == conclusion


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [(0, 0, 0), (0, 5, 200), (-30, -10, 100), (-1, 1, 200), (10**20, 10**20 + 1, 1e-18)],
)
def test_gains_of_awkward_scores(a, b, expected):
    assert gain([a], [b], "max") == gain([b], [a], "min") == pytest.approx(expected, abs=0)
