"""Steps a second with one in-place move: swap two workers' jobs, priced in O(1).

Run as a module, it prints the kit's rates alone, for an interpreter that lacks the peer.
"""

import random
import subprocess
import time
from math import floor
from random import random as uniform
from statistics import median

from templates.incremental import anneal_in_place

PEERS = ["simanneal"]
SIZES, HOT, COLD, STEPS = (50, 1000), 100, 1, 1_000_000


def problem(n):
    rng = random.Random(0)
    wage, hours = [rng.randrange(100) for _ in range(n)], rng.sample(range(n), n)
    return wage, hours, lambda jobs: sum(wage[i] * job for i, job in enumerate(jobs))


def swapper(n):
    wage = problem(n)[0]

    def swap(jobs, threshold):
        i, j = floor(uniform() * n), floor(uniform() * n)
        a, b = jobs[i], jobs[j]
        change = (wage[i] - wage[j]) * (b - a)
        if change < threshold:
            jobs[i], jobs[j] = b, a
            return change

    return swap


def kit(n, steps=STEPS):
    _, hours, energy, swap = *problem(n), swapper(n)
    began = time.perf_counter()
    anneal_in_place(hours, energy, [swap], steps=steps, hot=HOT, cold=COLD, restarts=0)
    return steps / (time.perf_counter() - began) / 1e6


def bare(n):
    """The same move with nothing round it but a `for` over thresholds made beforehand."""
    _, jobs, _, swap = *problem(n), swapper(n)
    heats = [HOT * (COLD / HOT) ** (i / STEPS) for i in range(STEPS)]
    thresholds = [heat * random.expovariate(1) for heat in heats]
    began = time.perf_counter()
    for threshold in thresholds:
        swap(jobs, threshold)
    return STEPS / (time.perf_counter() - began) / 1e6


def peer(n):
    from simanneal import Annealer

    wage, hours, energy = problem(n)

    class Jobs(Annealer):
        copy_strategy, updates, Tmax, Tmin, steps = "slice", 0, HOT, COLD, STEPS // 4

        def move(self):
            jobs = self.state
            i, j = floor(uniform() * n), floor(uniform() * n)
            a, b = jobs[i], jobs[j]
            jobs[i], jobs[j] = b, a
            return (wage[i] - wage[j]) * (b - a)

        def energy(self):
            return energy(self.state)

    began = time.perf_counter()
    Jobs(hours).anneal()
    return Jobs.steps / (time.perf_counter() - began) / 1e6


def main(options):
    from tests.kit import ROOT

    from .common import print_table

    pypy = ["-"] * len(SIZES)
    if "PyPy" in options.pythons:
        command = [options.pythons["PyPy"], "-m", __name__]
        pypy = subprocess.check_output(command, cwd=ROOT, text=True).split()
    rows = []
    for n, jit in zip(SIZES, pypy, strict=True):
        rates = zip(*[(kit(n), bare(n), peer(n)) for _ in range(7)], strict=True)
        ours, most, theirs = map(median, rates)
        rows.append((n, *(f"{x:.2f}" for x in (ours, most, theirs)), f"{ours / theirs:.1f}", jit))
    header = ["Items", "Kit, million a second", "The bare move", "simanneal", "Ratio", "Kit, PyPy"]
    print_table(header, rows)


if __name__ == "__main__":
    print(*(f"{median(kit(n, 5 * STEPS) for _ in range(3)):.1f}" for n in SIZES))
