import itertools
import math
import random

import pytest

from templates import qubo
from templates.qubo import best_bits

WEIGHTS = {
    "signs": lambda: random.choice((-1, 1)),
    "whole": lambda: random.randint(-100, 100),
    "real": lambda: random.gauss(0, 1e-9),
    "mixed scales": lambda: random.choice((-1, 1)) * 10 ** random.randrange(7),
    "huge": lambda: random.randint(-99, 99) * 10**40,
}


def value(terms, bits):
    return sum(w for i, j, w in terms if bits[i] and bits[j])


def random_terms(n, count, weight):
    return [(random.randrange(n), random.randrange(n), weight()) for _ in range(count)]


@pytest.mark.parametrize("kind", WEIGHTS)
@pytest.mark.parametrize("seed", range(8))
def test_it_matches_brute_force(kind, seed):
    random.seed(seed)
    n, choose = 4 + seed, (min, max)[seed % 2]
    terms = random_terms(n, random.choice((n, 3 * n, 8 * n)), WEIGHTS[kind])
    bits, found = best_bits(n, iter(terms), maximize=choose is max, steps=10_000)
    assert found == value(terms, bits)
    assert found == choose(value(terms, x) for x in itertools.product((0, 1), repeat=n))


@pytest.mark.parametrize("seed", range(6))
def test_energies_match_a_recount_through_flips_followers_and_blocks(seed, monkeypatch):
    def breed(magnet, *arguments):
        energy, spins = result = real(magnet, *arguments)
        bonds = [(w, spins[u] * spins[v]) for v in magnet.free for u, w in magnet.bonds[v].items()]
        assert energy == magnet.base + sum(w * (product - 1) for w, product in bonds) / 2
        energies.append(energy)
        return result

    random.seed(seed)
    real, energies = qubo._Magnet.breed, []
    monkeypatch.setattr(qubo._Magnet, "breed", breed)
    _, found = best_bits(200, random_terms(200, 700, WEIGHTS["whole"]), steps=20_000, restarts=5)
    assert len(energies) > 1
    assert energies[-1] == found


@pytest.mark.parametrize("penalty", [2, 10**6])
def test_a_penalty_of_any_size_finds_a_planted_independent_set(penalty):
    # Twenty cliques of five allow twenty vertices at most, and the multiples of 5 have no edges.
    pairs = [(u, v) for u, v in itertools.combinations(range(100), 2) if u % 5 or v % 5]
    edges = [(u, v) for u, v in pairs if u // 5 == v // 5 or random.random() < 0.12]
    terms = [(v, v, 1) for v in range(100)] + [(u, v, -penalty) for u, v in edges]
    assert best_bits(100, terms, maximize=True, steps=1_000_000)[1] == 20


def test_a_chain_is_solved_with_no_search(clock):
    edges = [(v, v + 1, random.randint(-9, 9)) for v in range(999)]
    terms = [t for u, v, w in edges for t in [(u, u, w), (v, v, w), (u, v, -2 * w)]]
    assert best_bits(1000, terms, maximize=True, steps=1)[1] == sum(max(w, 0) for *_, w in edges)


def test_empty_and_disconnected():
    assert best_bits(0, [], steps=9) == ([], 0)
    assert best_bits(2, [(0, 1, 0)], steps=9) == ([0, 0], 0)
    cliques = [(u, v, 2) for u, v in itertools.combinations(range(18), 2) if u // 6 == v // 6]
    assert best_bits(20, cliques + [(v, v, -1) for v in range(18)], steps=5000)[1] == -3


def test_a_target_stops_a_maximum(clock):
    terms = random_terms(40, 300, WEIGHTS["whole"])
    best = best_bits(40, terms, maximize=True, steps=100_000)[1]
    assert best_bits(40, terms, maximize=True, seconds=10, target=best)[1] == best
    assert clock.now < 0.01


def test_a_slow_reading_leaves_time_to_descend(clock):
    terms = [(*random.sample(range(60), 2), random.randint(-9, 9)) for _ in range(300)]

    def slowly():
        clock.spend(0.2)
        yield from terms

    clock.tick = 0.01
    bits, best = best_bits(60, slowly(), seconds=1)
    flipped = ([*bits[:i], 1 - bits[i], *bits[i + 1 :]] for i in range(60))
    assert best == value(terms, bits) <= min(value(terms, other) for other in flipped)
    assert best < 0 and clock.now < 1


@pytest.mark.parametrize(
    ("term", "cause"),
    [
        ((0, 3, 1), "out of range: bits go from 0 to 2"),
        ((-1, 0, 1), "out of range"),
        ((0, 1, math.nan), "not nan"),
        ((0, 1, 10**400), "below 1e150"),
    ],
)
def test_bad_terms_are_named(term, cause):
    with pytest.raises(ValueError, match=cause):
        best_bits(3, [term], steps=9)
