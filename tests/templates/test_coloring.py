import itertools
import random

import pytest

from templates import coloring
from templates.coloring import best_coloring
from tests.kit import part


def graph(n, density):
    return [pair for pair in itertools.combinations(range(n), 2) if random.random() < density]


def conflicts(edges, colors):
    return sum(colors[u] == colors[v] for u, v in edges)


def exact(n, edges):
    return int(part("coloring", "exact").solve([n, 0, *(v + 1 for edge in edges for v in edge)]))


@pytest.mark.parametrize("seed", range(30))
def test_the_fewest_colours_match_backtracking(seed):
    random.seed(seed)
    edges = graph(n := 1 + seed * 5 // 6, random.uniform(0.2, 0.8))
    colors, used = best_coloring(n, edges, steps=3000)
    assert conflicts(edges, colors) == 0
    assert set(colors) == set(range(used))
    assert used == exact(n, edges)


@pytest.mark.parametrize("seed", range(24))
def test_the_fewest_conflicts_match_brute_force(seed):
    random.seed(seed)
    k = 1 + seed % 4
    edges = graph(n := (9, 11, 8, 7)[k - 1], random.uniform(0.4, 1))
    colors, found = best_coloring(n, edges, k, steps=3000)
    assert found == conflicts(edges, colors) and set(colors) <= set(range(k))
    assert found == min(conflicts(edges, c) for c in itertools.product(range(k), repeat=n))
    assert (found == 0) == (exact(n, edges) <= k)


@pytest.mark.parametrize("k", [2, 3, 5])
def test_moves_add_up_to_a_recount(k, monkeypatch):
    def thresholds(schedule, energy, best):
        bests.append(best)
        return real(schedule, energy, best)

    real, bests, edges = coloring._Solving.thresholds, [], graph(60, 0.5)
    monkeypatch.setattr(coloring._Solving, "thresholds", thresholds)
    colors, _ = best_coloring(60, edges, k, steps=5000)
    assert bests[0] > bests[-1] == conflicts(edges, colors)


def test_annealing_finds_a_planted_colouring_that_the_start_misses():
    edges = [(u, v) for u, v in graph(120, 0.25) if (u - v) % 5]
    assert best_coloring(120, edges, steps=1)[1] > 5 == best_coloring(120, edges, steps=30_000)[1]


def test_empty_disconnected_and_repeated():
    assert best_coloring(0, [], steps=9) == best_coloring(0, [], 2, steps=9) == ([], 0)
    assert best_coloring(3, [], steps=9) == ([0, 0, 0], 1)
    assert best_coloring(7, [(0, 1), (1, 2), (2, 0), (4, 5)], steps=9)[1] == 3
    assert best_coloring(2, iter([(0, 1), (1, 0), (0, 1)]), 1, steps=9) == ([0, 0], 1)
    assert best_coloring(2, [(0, 1)], 10**9, steps=9)[1] == 0


def test_a_clique_that_needs_every_colour_ends_the_search(clock):
    assert best_coloring(9, [*graph(6, 1), (5, 6), (7, 8)], seconds=10)[1] == 6
    assert clock.readings < 50


@pytest.mark.parametrize(
    ("edge", "k", "cause"),
    [
        ((1, 3), None, "out of range: vertices go from 0 to 2"),
        ((-1, 0), 2, "out of range"),
        ((1, 1), None, "is a loop"),
        ((0, 1), 0, "k must be 1 or more"),
    ],
)
def test_bad_graphs_are_named(edge, k, cause):
    with pytest.raises(ValueError, match=cause):
        best_coloring(3, [edge], k, steps=9)
