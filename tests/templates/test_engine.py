import math
import random
import time
from itertools import pairwise
from operator import itemgetter
from statistics import mean

import pytest

from templates import engine
from templates.anneal import anneal
from templates.engine import Schedule
from tests.benchmarks.objectives import good_start, penalty, spin_glass


def run_lengths(monkeypatch, start, neighbor, **keywords):
    """The steps in each run that `anneal` makes."""
    marks, runs = [], Schedule.runs

    def counted(self):
        for afresh in runs(self):
            marks.append(self.steps_done)
            yield afresh
        marks.append(self.steps_done)

    monkeypatch.setattr("templates.anneal.Schedule.runs", counted)
    anneal(start, itemgetter(0), neighbor, **keywords)
    return [b - a for a, b in pairwise(marks)]


def test_time_left_counts_from_the_start_of_the_process(clock, monkeypatch):
    monkeypatch.setattr(time, "process_time", lambda: 0.5)  # start-up, before the paste
    with open(engine.__file__) as source:
        exec(source.read(), pasted := {})
    clock.spend(0.7)  # waiting for input
    assert pasted["time_left"](2.0) == pytest.approx(2.0 - 0.5 - 0.7 - 0.14, abs=1e-3)
    clock.spend(1.0)
    assert pasted["time_left"](2.0) < 0


def test_cooling_is_geometric_in_time_whatever_a_step_costs(clock):
    schedule, seen = Schedule(seconds=1, restarts=0, hot=100, cold=0.01), []
    for _ in schedule.runs():
        while thresholds := schedule.thresholds(0, 0):
            seen += [(clock.now, threshold) for threshold in thresholds]
            clock.spend(len(thresholds) * (1e-5 if clock.now < 0.5 else 3e-5))
    # A threshold is T times an exponential draw, whose mean is 1.
    for part in range(4):
        draws = [
            t / (100 * 1e-4 ** (now / schedule.deadline)) for now, t in seen if int(4 * now) == part
        ]
        assert mean(draws) == pytest.approx(1, rel=0.06)


def test_thresholds_follow_the_metropolis_rule():
    schedule, thresholds = Schedule(steps=100_000, restarts=0, hot=2, cold=2), []
    for _ in schedule.runs():
        while batch := schedule.thresholds(0, 0):
            thresholds += batch
    for change in 0, 1, 5:
        accepted = mean(change < threshold for threshold in thresholds)
        assert accepted == pytest.approx(math.exp(-change / 2), abs=0.015)


def test_the_clock_is_read_rarely_when_steps_are_quick(clock):
    schedule = Schedule(seconds=1, hot=2, cold=1, restarts=0)
    for _ in schedule.runs():
        while thresholds := schedule.thresholds(0, 0):
            clock.spend(len(thresholds) * 1e-6)
    assert schedule.steps_done > 100 * clock.readings


@pytest.mark.parametrize("restarts", [0, 1, 6])
def test_restarts_make_equal_runs(monkeypatch, restarts):
    start, neighbor = spin_glass(random.Random(0), 20)
    keywords = {"steps": 7000, "restarts": restarts, "hot": 1, "cold": 0.1}
    lengths = run_lengths(monkeypatch, start, neighbor, **keywords)
    assert lengths == pytest.approx([7000 / (restarts + 1)] * (restarts + 1), rel=0.02)


def test_restarts_that_are_asked_for_begin_at_the_start():
    seen = []
    anneal(0, float, lambda x: seen.append(x) or x - 1, steps=9, restarts=2, hot=1, cold=1)
    assert seen == [0, -1, -2] * 3


def test_a_small_problem_is_restarted_often(monkeypatch):
    lengths = run_lengths(monkeypatch, *spin_glass(random.Random(0), 10), steps=50_000)
    assert len(lengths) > 20


def test_a_large_problem_gets_one_long_run(monkeypatch):
    lengths = run_lengths(monkeypatch, *spin_glass(random.Random(0), 400), steps=50_000)
    assert max(lengths) > 0.75 * 50_000


def test_a_good_start_is_improved_not_melted():
    start, neighbor = good_start(random.Random(0))

    def gain(**temperatures):
        return start[0] - anneal(start, itemgetter(0), neighbor, steps=60_000, **temperatures)[1]

    descent = mean(gain(hot=1e-9, cold=1e-9) for _ in range(3))
    assert mean(gain() for _ in range(3)) > 0.7 * descent > gain(hot=100, cold=10, restarts=0)


def test_fine_terms_are_annealed_beneath_a_huge_penalty():
    start, neighbor = penalty(random.Random(0))

    def result(**temperatures):
        return anneal(start, itemgetter(0), neighbor, steps=60_000, **temperatures)[1]

    descent, tuned = result(hot=1e-9, cold=1e-9), result(hot=3e-3, cold=3e-4, restarts=0)
    assert result() < descent + 0.7 * (tuned - descent) < descent


@pytest.mark.parametrize("given", [{"hot": 3.0}, {"cold": 3.0}, {"hot": 1e-9}, {"cold": 1e9}])
def test_one_temperature_may_be_given_alone(given):
    schedule, x, best = Schedule(steps=4000, restarts=0, **given), 40, 40
    for _ in schedule.runs():
        levels = []
        while thresholds := schedule.thresholds(x, best):
            levels.append(schedule.level)
            for threshold in thresholds:
                y = abs(x + random.choice((-1, 1)))
                x = y if y - x < threshold else x
                best = min(best, x)
    assert levels == sorted(levels, reverse=True)
    end = levels[0] if "hot" in given else levels[-1]
    assert math.exp(end) == pytest.approx(*given.values(), rel=0.02)
