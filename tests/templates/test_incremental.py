import itertools
import random

import pytest

from templates.incremental import Tally, anneal_in_place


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
    reports_the_energy: "reported 9, but took the energy from 10 to 9: return the change",
    forgets_to_undo: "returned None, but took the energy from 10 to 11",
    wrong_sign: "reported -1, but took the energy from 10 to 11",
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


def test_a_bare_move_is_named():
    with pytest.raises(ValueError, match=r"pass \[move\]"):
        anneal_in_place([0], sum, lambda state, threshold: None, steps=9)
