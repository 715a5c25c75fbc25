import math
import random

import pytest

from templates import clustering
from templates.clustering import best_clusters
from tests.benchmarks import paper
from tests.kit import part

recount, exact = part("clustering", "check").score, part("clustering", "exact").solve


def tokens(rows, k):
    return [str(x) for row in [(len(rows), len(rows[0]), k), *rows] for x in row]


def scatter(n, d=2):
    return [tuple(random.gauss(0, 1) for _ in range(d)) for _ in range(n)]


def checked(rows, k, **keywords):
    """The error that `best_clusters` gives, once its answer is shown to be consistent."""
    (labels, centres), error = best_clusters(rows, k, **keywords)
    assert list(dict.fromkeys(labels)) == list(range(k)) == list(range(len(centres)))
    assert error == pytest.approx(recount(tokens(rows, k), list(map(str, labels))), rel=1e-6, abs=0)
    to_centres = (math.dist(row, centres[label]) for row, label in zip(rows, labels, strict=True))
    assert error == pytest.approx(sum(d * d for d in to_centres), rel=1e-6, abs=0)
    return error


@pytest.mark.parametrize("seed", range(24))
def test_matches_brute_force(seed):
    random.seed(seed)
    n, d = 1 + seed % 8, random.randint(1, 3)
    rows = scatter(n, d) if seed % 3 else [random.choices(range(3), k=d) for _ in range(n)]
    for k in range(1, n + 1):
        optimum = float(exact(tokens(rows, k)))
        assert checked(rows, k, steps=60) == pytest.approx(optimum, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "change",
    [
        lambda x, y: (1e9 + x / 100, -1e9 + y / 100),
        lambda x, y: (1e-12 * x, 1e-12 * y),
        lambda x, y: (1e18 * x, 1e18 * y),
        lambda x, y: (x, 0.1, y),
        lambda x, y: (round(x), 0.1),
        lambda x, y: (x + 1e9 * (y > 0), y),
    ],
    ids=["far away", "tiny", "huge", "constant column", "duplicates", "far apart"],
)
def test_awkward_values_match_brute_force(change):
    rows = [change(*row) for row in scatter(9)]
    optimum = float(exact(tokens(rows, 3)))
    assert checked(rows, 3, steps=100) == pytest.approx(optimum, rel=1e-6, abs=0)


def test_the_running_error_matches_a_recount_after_every_operator():
    rows, k, schedule = scatter(150, 3), 12, clustering._Solving(steps=1)
    one, mate = clustering._Population(rows, k, None, schedule, 2, 0, 0, True).members
    for turn in range(60):
        one, mate = mate, one.moved(one.jump() if turn % 3 else one.crossing(mate), math.inf)
        assert mate.error == pytest.approx(recount(tokens(rows, k), list(map(str, mate.labels))))
        assert mate.sizes == [mate.labels.count(c) for c in range(k)]
        assert all(mate.sizes)


@pytest.mark.parametrize("steps", [1, 3, 10, 30])
def test_every_row_is_nearest_to_its_own_centre(steps):
    for _ in range(5):
        rows = scatter(400)
        (labels, centres), _ = best_clusters(rows, 25, steps=steps)
        nearest = [min(range(25), key=lambda c: math.dist(row, centres[c])) for row in rows]
        assert labels == nearest


@pytest.mark.parametrize(
    ("name", "optimum"), [("iris", 78.9408), ("wine", 2_370_689.687), ("vehicle", 3_555_655.596)]
)
def test_reaches_the_known_errors_of_the_papers_data(name, optimum):
    rows, k, _ = paper.read(name)
    assert checked(rows, k, steps=30) == pytest.approx(optimum, abs=6e-4)


def test_annealing_beats_the_baselines_on_many_clusters():
    rows = scatter(300)
    k_means = min(paper.k_means(rows, 30, 0, 0)[0].error for _ in range(5))
    genetic = checked(rows, 30, steps=200, population=4, annealing=False)
    assert checked(rows, 30, steps=200, population=4) < genetic < k_means


@pytest.mark.parametrize("seconds", [1e-4, 0.003, 0.01, 0.03, 0.1, 1])
@pytest.mark.parametrize("k", [5, 300])
def test_the_budget_holds_when_distances_are_slow(clock, monkeypatch, seconds, k):
    rows, dist = scatter(2000), math.dist
    monkeypatch.setattr(clustering, "_dist", lambda p, q: clock.spend(1e-6) or dist(p, q))
    clock.tick = 2e-5
    (labels, _), _ = best_clusters(rows, k, seconds=seconds)
    assert clock.now <= seconds + 3 * 2000e-6  # a count of the error cannot be cut short
    assert len(set(labels)) == k


def test_halving_separates_distant_blobs():
    rows = [(100.0 * (i % 4) + x, y) for i, (x, y) in enumerate(scatter(200))]
    labels = clustering._halvings(rows, 4, clustering._Solving(steps=1))
    assert (sorted(labels[:4]), labels) == ([0, 1, 2, 3], labels[:4] * 50)


@pytest.mark.parametrize(
    ("rows", "k", "settings", "cause"),
    [
        ([], 1, {}, "no rows"),
        ([(1, 2), (3,)], 1, {}, "ragged"),
        ([(1,), (math.nan,)], 1, {}, "nan"),
        ([(1,), (-math.inf,)], 1, {}, "infinite"),
        ([(1,), (2,)], 0, {}, "k must be from 1 to the number of rows, 2"),
        ([(1,), (2,)], 3, {}, "k must be"),
        ([(1,), (2,)], 1, {"population": 0}, "population"),
        ([(1,), (2,)], 1, {"mutation": 5}, "rates"),
    ],
)
def test_bad_input_is_named(rows, k, settings, cause):
    with pytest.raises(ValueError, match=cause):
        best_clusters(rows, k, steps=10, **settings)
