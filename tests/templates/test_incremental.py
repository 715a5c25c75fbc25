import itertools
import math
import random
from collections import deque
from types import SimpleNamespace

import numpy
import pytest

from templates.incremental import Tally, _quick_copy, anneal_in_place


class Jobs:
    """Workers and jobs, with one swap written in both styles."""

    def __init__(self, n, number=lambda: random.randrange(100)):
        self.n, self.cost = n, [[number() for _ in range(n)] for _ in range(n)]
        self.start = list(range(n))

    def energy(self, jobs):
        return sum(self.cost[i][job] for i, job in enumerate(jobs))

    def price(self, jobs):
        i, j, cost = random.randrange(self.n), random.randrange(self.n), self.cost
        return i, j, cost[i][jobs[j]] + cost[j][jobs[i]] - cost[i][jobs[i]] - cost[j][jobs[j]]

    def price_then_apply(self, jobs, threshold):
        i, j, change = self.price(jobs)
        if change < threshold:
            jobs[i], jobs[j] = jobs[j], jobs[i]
            return change

    def apply_then_undo(self, jobs, threshold):
        i, j, change = self.price(jobs)
        jobs[i], jobs[j] = jobs[j], jobs[i]
        if change < threshold:
            return change
        jobs[i], jobs[j] = jobs[j], jobs[i]

    def raise_score(self, jobs, threshold):
        i, j, change = self.price(jobs)
        if change > threshold:
            jobs[i], jobs[j] = jobs[j], jobs[i]
            return change


@pytest.mark.parametrize("move", ["price_then_apply", "apply_then_undo", "raise_score"])
@pytest.mark.parametrize("number", [lambda: random.randrange(100), random.random])
@pytest.mark.parametrize("check", [False, True])
def test_matches_brute_force(move, number, check):
    jobs, maximize = Jobs(7, number), move == "raise_score"
    moves = [getattr(jobs, move)]
    best, value = anneal_in_place(
        jobs.start, jobs.energy, moves, maximize=maximize, check=check, steps=4000
    )
    every = map(jobs.energy, itertools.permutations(range(7)))
    assert value == jobs.energy(best) == (max if maximize else min)(every)
    assert jobs.start == list(range(7))


def test_a_score_stops_at_its_target():
    jobs, tally = Jobs(20), Tally()
    goal = jobs.energy(jobs.start) + 300
    keywords = {"maximize": True, "target": goal, "tally": tally, "steps": 10**6}
    assert anneal_in_place(jobs.start, jobs.energy, [jobs.raise_score], **keywords)[1] >= goal
    assert sum(tally.tried.values()) < 20_000


def test_the_best_state_ever_is_returned_with_few_copies():
    jobs, copies, running = Jobs(300), [], []

    def move(state, threshold):
        change = jobs.price_then_apply(state, threshold)
        if change:
            running.append(jobs.energy(state))
        return change

    def copy(state):
        copies.append(1)
        return state[:]

    keywords = {"copy": copy, "steps": 100_000, "hot": 3, "cold": 1, "restarts": 0}
    assert anneal_in_place(jobs.start, jobs.energy, [move], **keywords)[1] == min(running)
    assert 3 * len(copies) < len(set(itertools.accumulate(running, min)))


def test_a_record_faked_by_rounding_does_not_replace_the_best():
    energies = iter([1e18, 7.0])  # the way down is rounded to -1e18, which adds up to 0

    def move(state, threshold):
        if (new := next(energies, None)) is not None:
            change, state[0] = new - state[0], new
            return change

    assert anneal_in_place([5.0], sum, [move], steps=9, hot=1, cold=1, restarts=0) == ([5.0], 5.0)


def test_slow_copies_keep_the_budget_and_leave_most_of_it_to_the_moves(clock):
    jobs, tally = Jobs(100), Tally()

    def move(state, threshold):
        clock.spend(2e-5)
        return jobs.price_then_apply(state, threshold)

    def copy(state):
        clock.spend(0.01)
        return state[:]

    anneal_in_place(jobs.start, jobs.energy, [move], copy=copy, tally=tally, seconds=1)
    assert clock.now <= 1
    assert tally.tried[move] * 2e-5 > 0.7


def test_weights_counts_and_progress():
    tally, calls, progress = Tally(), [], []

    def flat(state, threshold):
        calls.append(flat)
        progress.append(tally.progress)
        return 0

    def illegal(state, threshold):
        calls.append(illegal)

    def never(state, threshold):
        pytest.fail("its weight is 0")

    moves = {flat: 3, illegal: 1, never: 0}
    anneal_in_place([], len, moves, tally=tally, steps=50_000, hot=1, cold=1, restarts=0)
    assert tally.tried == {move: calls.count(move) for move in moves}
    assert tally.accepted == {flat: calls.count(flat), illegal: 0, never: 0}
    assert tally.tried[flat] / len(calls) == pytest.approx(0.75, abs=0.02)
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == pytest.approx((0, 1), abs=0.01)


def fine(state, threshold):
    return None


def reports_the_energy(state, threshold):
    state[0] -= 1
    return state[0]


def forgets_to_undo(state, threshold):
    state[0] += 1


def wrong_sign(state, threshold):
    state[0] += 1
    return -1


FAULTS = {
    reports_the_energy: "returned 9 beyond its threshold, and took the energy from 10 to 9",
    forgets_to_undo: "returned None, and took the energy from 10 to 11",
    wrong_sign: "returned -1, and took the energy from 10 to 11",
}


@pytest.mark.parametrize("move", FAULTS)
def test_checking_names_the_first_bad_move_and_step(move):
    calls = []

    def counted(state, threshold):
        calls.append(1)

    with pytest.raises(ValueError, match=FAULTS[move]) as error:
        anneal_in_place([10], sum, {counted: 50, move: 1}, check=True, steps=1000)
    assert str(error.value).startswith(f"at step {len(calls) + 1}, move {move.__name__} ")


@pytest.mark.parametrize("move", FAULTS)
def test_without_checking_a_bad_move_is_still_an_error(move):
    with pytest.raises(ValueError, match="check=True"):
        anneal_in_place([10], sum, [fine, move], steps=1000)


def test_checking_catches_an_ignored_threshold():
    def climbs(state, threshold):
        state[0] += 1
        return 1

    with pytest.raises(ValueError, match="beyond its threshold"):
        anneal_in_place([0], sum, [climbs], check=True, steps=1000)


@pytest.mark.parametrize("moves", [[], {fine: 0}, {fine: 2, wrong_sign: -1}])
def test_there_must_be_a_move(moves):
    with pytest.raises(ValueError, match="at least one move"):
        anneal_in_place([0], sum, moves, steps=1)


def test_one_move_needs_no_list():
    jobs = Jobs(3)
    best = min(map(jobs.energy, itertools.permutations(range(3))))
    assert anneal_in_place(jobs.start, jobs.energy, jobs.price_then_apply, steps=500)[1] == best


def flipper(n, seen=None):
    """A move for `sum` over bits, which improves for long from all ones."""

    def flip(bits, threshold):
        if seen is not None:
            seen.append(threshold)
        i = random.randrange(n)
        if (change := 1 - 2 * bits[i]) < threshold:
            bits[i] += change
            return change

    return flip


@pytest.mark.parametrize("budget", [{"steps": 50_000}, {"seconds": 0.05}], ids=str)
def test_keeping_the_best_state_changes_no_threshold(budget, clock):
    seen, n = [], 100_000
    flip = flipper(n, seen)

    def move(bits, threshold):
        clock.spend(1e-6)
        return flip(bits, threshold)

    anneal_in_place([1] * n, sum, [move], hot=0.5, cold=0.1, copy=list, **budget)
    assert len(seen) > 30_000
    assert min(seen[: int(0.96 * len(seen))]) > 1e-12


@pytest.mark.parametrize("given", [{}, {"hot": 0.5, "cold": 0.1}], ids=str)
def test_moves_get_nine_tenths_of_what_the_first_copy_leaves(clock, given):
    flip, tally = flipper(10_000), Tally()

    def move(bits, threshold):
        clock.spend(5e-5)
        return flip(bits, threshold)

    def copy(bits):
        clock.spend(0.1)
        return bits[:]

    anneal_in_place([1] * 10_000, sum, [move], copy=copy, tally=tally, seconds=2, **given)
    assert tally.tried[move] * 5e-5 > 0.9 * 1.9
    assert clock.now <= 2


@pytest.mark.parametrize("seed", range(20))
def test_the_promise_about_the_state_holds_when_copies_are_dear(clock, seed):
    random.seed(seed)
    flip, live, energies = flipper(60), [], [60]

    def move(bits, threshold):
        clock.spend(1e-3)
        change, live[:] = flip(bits, threshold), [bits]
        energies.append(sum(bits))
        return change

    def copy(bits):
        clock.spend(0.1)
        return bits[:]

    keywords = {"hot": 9, "cold": 2, "target": 20 + seed % 4, "copy": copy, "seconds": 1}
    bits, value = anneal_in_place([1] * 60, sum, [move], **keywords)
    assert value == sum(bits) <= min(energies[0], energies[-1])
    assert (value <= keywords["target"]) == (min(energies) <= keywords["target"])


def test_thresholds_are_finite_even_from_a_forbidden_start():
    def move(state, threshold):
        int(threshold)

    for energy in 0, math.inf, 10**400:
        assert anneal_in_place([energy], sum, [move], steps=2000)[1] == energy


@pytest.mark.parametrize("check", [False, True])
def test_a_right_move_is_not_blamed_for_rounding(check):
    def flip(s, threshold):
        if (change := 1e12 * (1 - 2 * s[0])) < threshold:
            s[0] = 1 - s[0]
            return change

    best = anneal_in_place([1], lambda s: 1e12 * s[0] + 0.1, [flip], check=check, steps=500)
    assert best == ([0], 0.1)


@pytest.mark.parametrize("check", [False, True])
@pytest.mark.parametrize("kind", [numpy.float32, numpy.int32])
def test_numpy_energies_work(kind, check):
    jobs = Jobs(7, lambda: kind(random.uniform(0, 100)))
    moves = [jobs.price_then_apply]
    _, value = anneal_in_place(jobs.start, jobs.energy, moves, check=check, steps=4000)
    assert type(value) in (int, float)
    assert value == pytest.approx(min(map(jobs.energy, itertools.permutations(range(7)))))


def overfilled(tally):
    """A knapsack whose penalty for excess grows from nothing, with its best value that fits."""
    values, weights = ([random.randint(1, 30) for _ in range(12)] for _ in range(2))

    def energy(bits):
        excess = max(0, sum(itertools.compress(weights, bits)) - 70)
        return 40 * tally.progress**2 * excess - sum(itertools.compress(values, bits))

    def flip(bits, threshold):
        before, i = energy(bits), random.randrange(12)
        bits[i] ^= 1
        if (change := energy(bits) - before) < threshold:
            return change
        bits[i] ^= 1

    every = itertools.product((0, 1), repeat=12)
    fit = [bits for bits in every if sum(itertools.compress(weights, bits)) <= 70]
    return energy, flip, max(sum(itertools.compress(values, bits)) for bits in fit)


@pytest.mark.parametrize("check", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_growing_penalty_is_judged_at_its_full_weight(check, seed):
    random.seed(seed)
    energy, flip, best = overfilled(tally := Tally())
    keywords = {"tally": tally, "check": check, "steps": 8000}
    bits, value = anneal_in_place([0] * 12, energy, [flip], changing=True, **keywords)
    tally.progress = 1
    assert value == energy(bits) <= -0.9 * best
    with pytest.raises(ValueError, match="changing=True"):
        anneal_in_place([0] * 12, energy, [flip], **keywords)


class Slotted:
    __slots__ = ("cells",)


def test_the_default_copy_is_deep_and_keeps_what_is_shared():
    row, slotted = [1, 2.5], Slotted()
    slotted.cells = [[3], [4]]
    state = SimpleNamespace(
        rows=[row, row], pairs=[(1, 2)], mixed=[(1, [2])], seen={1}, by={(1, 2): [3]},
        queue=deque([row]), slotted=slotted, array=numpy.zeros(2), price=lambda: 0,
    )  # fmt: skip
    state.me, before = state, repr(state)
    twin = _quick_copy(state)
    assert twin.me is twin and twin.rows[0] is twin.rows[1] is twin.queue[0]
    for part in twin.rows[0], twin.pairs, twin.mixed[0][1], twin.by[1, 2], twin.seen, twin.queue:
        part.clear()
    twin.array[0] = twin.slotted.cells[0][0] = 9
    del state.me
    assert (repr(state), slotted.cells) == (before, [[3], [4]])
