"""The exact solvers, which give the cases their answers, against brute force on tiny inputs."""

import itertools
import math
import random
import runpy
import statistics
import sys
from io import StringIO

import pytest

from templates import incremental
from tests.kit import ROOT, part

pytestmark = pytest.mark.parametrize("seed", range(12))


def exact(problem, *rows):
    return part(problem, "exact").solve([str(word) for row in rows for word in row])


def subsets(items):
    return (c for size in range(len(items) + 1) for c in itertools.combinations(items, size))


def test_sine_peaks(seed):
    case = part("sine-peaks", "generate").generate(random.Random(seed), "few").split()
    a, b, c, lo, hi = map(float, case)
    grid = (lo + (hi - lo) * i / 20_000 for i in range(20_001))
    highest = max(a * math.sin(b * x) + c * x for x in grid)
    assert float(exact("sine-peaks", case)) == pytest.approx(highest, abs=1e-6 * abs(a))


def test_balance_point(seed):
    random.seed(seed)
    holes = [(random.randint(-9, 9), random.randint(-9, 9), random.randint(1, 9)) for _ in range(5)]
    x, y = map(float, exact("balance-point", [5], *holes).split())

    def energy(x, y):
        return sum(w * math.hypot(x - p, y - q) for p, q, w in holes)

    # It is convex, so a point lower than a ring around it has the minimum inside that ring.
    assert all(energy(x, y) < energy(x + math.cos(t) / 99, y + math.sin(t) / 99) for t in range(99))


def test_bomb_attack(seed):
    case = part("bomb-attack", "generate").generate(random.Random(seed), "small").split()
    _, _, most, *numbers = map(int, case)
    enemies = list(zip(numbers[6::2], numbers[7::2], strict=True))

    def hits(z):
        r = min(most, *(math.dist(z, numbers[i : i + 2]) - numbers[i + 2] for i in (0, 3)))
        return sum(math.dist(z, enemy) <= r for enemy in enemies)

    grid = itertools.product([i / 4 for i in range(-80, 81)], repeat=2)
    assert 0 <= int(exact("bomb-attack", case)) - max(map(hits, grid)) <= 1  # a grid can miss one


def test_even_groups(seed):
    random.seed(seed)
    numbers, m = random.choices(range(1, 51), k=6), 2 + seed % 3
    splits = (list(zip(g, numbers, strict=True)) for g in itertools.product(range(m), repeat=6))
    totals = min(
        ([sum(x for g, x in split if g == own) for own in range(m)] for split in splits),
        key=lambda totals: math.hypot(*totals),
    )
    assert exact("even-groups", [6, m], numbers) == f"{statistics.pstdev(totals):.2f}"


def test_haywire(seed):
    random.seed(seed)
    cows = random.sample(range(6), 6)  # two triangles, or two sides, joined by three wires
    steps = (1, 3, 5) if seed % 2 else (2, 3, 4)
    friends = [[cows[(cows.index(cow) + step) % 6] for step in steps] for cow in range(6)]
    stalls = itertools.permutations(range(6))
    least = min(sum(abs(s[a] - s[b]) for a in range(6) for b in friends[a]) for s in stalls) // 2
    assert exact("haywire", [6], *([f + 1 for f in row] for row in friends)) == str(least)


def test_subsequence_reversal(seed):
    random.seed(seed)
    values = random.choices(range(1, 8), k=9)

    def climb(places):
        row, lengths = values[:], []
        for i, j in zip(places, places[::-1], strict=True):
            row[i] = values[j]
        for i, value in enumerate(row):
            lengths.append(1 + max((lengths[j] for j in range(i) if row[j] <= value), default=0))
        return max(lengths)

    assert exact("subsequence-reversal", [9], values) == str(max(map(climb, subsets(range(9)))))


def test_diy_tree(seed):
    random.seed(seed)
    n, limits = 6, random.choices((1, 1, 2, 3), k=1 + seed % 5)
    weight = {
        pair: random.randint(1, 9 + 9 * pair[0]) for pair in itertools.combinations(range(n), 2)
    }

    def legal(edges):
        reached = {0}
        for _ in range(n):
            reached.update(*(edge for edge in edges if reached & {*edge}))
        ends = sum(edges, ())
        return len(reached) == n and all(ends.count(v) <= d for v, d in enumerate(limits))

    trees = filter(legal, itertools.combinations(weight, n - 1))
    least = min(sum(map(weight.get, tree)) for tree in trees)
    assert exact("diy-tree", [n, len(limits)], limits, weight.values()) == str(least)


def test_helping_hiasat(seed):
    random.seed(seed)
    visits = [random.choices("abcdefgh", k=random.randrange(4)) for _ in range(8)]
    events = [event for names in visits for event in [[1], *([2, name] for name in names)]]
    everyone = set().union(*visits)
    happy = (s for s in subsets(everyone) if all(len({*s} & {*names}) < 2 for names in visits))
    expected = max(map(len, happy))
    assert exact("helping-hiasat", [len(events), len(everyone)], *events) == str(expected)


def test_knapsack(seed):
    random.seed(seed)
    values, *weights = (random.choices(range(20), k=7) for _ in range(3))
    fitting = (s for s in subsets(range(7)) if all(sum(w[i] for i in s) <= 30 for w in weights))
    best = max(sum(values[i] for i in s) for s in fitting)
    assert exact("knapsack", [7, 2], values, *weights, [30, 30]) == str(best)


@pytest.mark.parametrize("problem", ["contest-scheduling", "bomb-attack"])
def test_in_place_solutions_report_changes_that_match_a_recount(problem, seed, monkeypatch, capsys):
    def checked(*arguments, seconds, **keywords):
        result = search(*arguments, **keywords, check=True, steps=600)
        values.append(result[1])
        return result

    rng, values, search = random.Random(seed), [], incremental.anneal_in_place
    case = part("bomb-attack", "generate").generate(rng, "small")
    if problem == "contest-scheduling":
        days = 1 + 3 * seed
        case = " ".join(map(str, [days, *rng.choices(range(2000), k=26 * days + 26)]))
    monkeypatch.setattr(incremental, "anneal_in_place", checked)
    monkeypatch.setattr(sys, "stdin", StringIO(case))
    monkeypatch.setenv("SEED", str(seed))
    runpy.run_path(str(ROOT / "problems" / problem / "solution.py"))
    output = capsys.readouterr().out.split()
    if problem == "contest-scheduling":
        assert part(problem, "check").score(case.split(), output) == max(0, *values)
    else:
        assert output == [exact(problem, case.split())]
