import math
import random

import pytest

from templates.classic import SA


def test_demonstration_1_finds_the_foot_of_a_parabola():
    search = SA(50, lambda x: (x - 2) ** 2, lambda x: x + random.uniform(-3, 3), 30, 0.99, 1e-3)
    assert search.run(50)[0] == pytest.approx(2, abs=0.05)


def test_demonstration_2_finds_the_maximum_at_the_end_of_the_range():
    def neighbor(x):
        return min(20, max(0, x + random.uniform(-2, 2)))

    search = SA(0, lambda x: -math.sin(x) - 0.1 * x, neighbor, T0=10, u=0.995, Tk=1e-3)
    x, energy = min((search.run(random.uniform(0, 20)) for _ in range(30)), key=lambda r: r[1])
    assert (x, -energy) == (20, pytest.approx(2.912945, abs=1e-6))


def test_demonstration_3_tours_a_unit_square():
    def swap(tour):
        (i, j), tour = random.sample(range(4), 2), tour[:]
        tour[i], tour[j] = tour[j], tour[i]
        return tour

    def length(tour):
        return sum(math.dist(tour[i - 1], tour[i]) for i in range(4))

    crossed = [(0, 0), (1, 1), (1, 0), (0, 1)]
    assert SA(crossed, length, swap, T0=100, u=0.999, Tk=1e-3).run()[1] == 4


def test_run_starts_from_its_argument_or_else_the_initial_state():
    search = SA(7, abs, lambda x: x)
    assert (search.run(), search.run(0)) == ((7, 7), (0, 0))


def test_seconds_restart_the_run_and_stop_it_midway(clock):
    seen = []

    def neighbor(x):
        clock.spend(0.01)
        seen.append(x)
        return x - 1

    assert SA(0, float, neighbor, T0=16, u=0.5, Tk=1).run(seconds=0.11) == (-4, -4)
    assert seen == [0, -1, -2, -3, 0, -1, -2, -3, 0, -1]


@pytest.mark.parametrize("seconds", [0, -1])
def test_no_time_gives_the_start(seconds):
    assert SA(5, abs, pytest.fail).run(seconds=seconds) == (5, 5)


@pytest.mark.parametrize("unit", [1e-12, 1e18, 10**400])
def test_no_scale_overflows(unit):
    def energy(x):
        return abs(x) * unit if x < 9 else math.inf

    search = SA(10, energy, lambda x: x + random.choice((-1, 1)), T0=1e-12, Tk=1e-14)
    assert search.run() == (0, 0)


@pytest.mark.parametrize("kind", ["uint8", "int8", "int64", "float32"])
def test_numpy_energies_give_what_plain_ones_do(kind):
    number = getattr(pytest.importorskip("numpy"), kind)
    heights = [0, 120, 5, 9] if kind == "uint8" else [-120, 120, -100, 9]

    def walk(number):
        def neighbor(x):
            path.append(x)
            return random.randrange(4)

        random.seed(0)
        path = []
        return path, SA(3, lambda x: number(heights[x]), neighbor, T0=50, u=0.99, Tk=1).run()

    assert (found := walk(number)) == walk(int)
    assert type(found[1][1]) in (int, float)


def grow(state):
    state[0] += 1
    return state


@pytest.mark.parametrize(
    ("energy", "neighbor", "cause"),
    [
        (lambda state: math.nan, list, "nan"),
        (sum, lambda state: None, "returned None"),
        (sum, grow, "changed its argument"),
        (sum, lambda state: grow(state)[:], "changed its argument"),
    ],
)
def test_mistakes_are_named(energy, neighbor, cause):
    with pytest.raises(ValueError, match=cause):
        SA([0], energy, neighbor).run()


@pytest.mark.parametrize("cooling", [{"u": 1}, {"u": 0}, {"Tk": 0}, {"T0": 1e-9}])
def test_cooling_that_would_never_end_or_start_is_refused(cooling):
    with pytest.raises(ValueError, match="cooling"):
        SA(0, abs, abs, **cooling)
