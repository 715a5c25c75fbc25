"""Every search takes the same keywords, with the same meaning."""

import math
import random

import pytest

from templates.anneal import anneal
from templates.clustering import best_clusters
from templates.tsp import shortest_tour

rng = random.Random(0)
POINTS = [(rng.random(), rng.random()) for _ in range(40)]
SEARCHES = {
    "anneal": lambda **k: anneal(50.0, abs, lambda x: x + random.uniform(-1, 1), **k),
    "clustering": lambda **k: best_clusters(POINTS, 5, **k),
    "tsp": lambda **k: shortest_tour(POINTS, **k),
}


@pytest.fixture(params=SEARCHES)
def search(request):
    return SEARCHES[request.param]


def test_steps_repeat_exactly_without_a_clock(search, clock):
    def run():
        random.seed(1)
        return search(steps=50, restarts=2), random.random()

    assert run() == run()
    assert clock.readings == 0


@pytest.mark.parametrize("seconds", [0, -1])
def test_no_time_gives_the_start_at_once(search, clock, seconds):
    start = search(steps=0)
    random.seed(0)
    assert search(seconds=seconds) == start
    assert clock.readings < 20


def test_a_start_that_meets_the_target_returns_at_once(search, clock):
    start = search(steps=0)
    random.seed(0)
    assert search(seconds=100, target=start[1])[1] <= start[1]
    assert clock.readings < 50


def test_seconds_are_used_but_not_exceeded(search, clock):
    clock.tick = 1e-3
    search(seconds=2, hot=1, cold=0.01)
    assert 1.8 < clock.now < 2.01


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({}, "either seconds or steps"),
        ({"seconds": 1, "steps": 1}, "either seconds or steps"),
        ({"seconds": math.nan}, "finite budget"),
        ({"steps": 9, "restarts": -1}, "restarts"),
        ({"steps": 9, "hot": 1, "cold": 2}, "cold <= hot"),
        ({"steps": 9, "cold": 0}, "0 < cold"),
    ],
)
def test_bad_keywords_are_named(search, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        search(**keywords)
