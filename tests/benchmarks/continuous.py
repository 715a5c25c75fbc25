"""Shifted test functions to 1e-6 within a second: `minimize` beside SciPy's two global solvers.

Run as a module, it prints the kit's counts alone, for an interpreter that lacks the peer.
"""

import contextlib
import random
import subprocess
import sys
import time

from templates.continuous import minimize
from tests.objectives.functions import HALF_WIDTHS, shifted

PEERS = ["scipy"]
CASES = [(function, dimensions) for function in HALF_WIDTHS for dimensions in (2, 5, 10)]


def kit(f, bounds, seed):
    return minimize(f, bounds, seconds=1, target=1e-6)[1] <= 1e-6


def restarts_of(solver):
    def peer(f, bounds, seed):
        deadline, best = time.perf_counter() + 1, float("inf")

        def watched(x):
            nonlocal best
            if best <= 1e-6 or time.perf_counter() > deadline:
                raise TimeoutError
            best = min(best, value := f(x.tolist()))
            return value

        with contextlib.suppress(TimeoutError):
            while True:
                solver(watched, bounds, seed=random.randrange(2**31))
        return best <= 1e-6

    return peer


def solved(solver, seeds):
    def run(function, dimensions, seed):
        random.seed(seed)
        return solver(*shifted(function, dimensions, random.Random(1000 + seed)), seed)

    return [sum(run(*case, seed) for seed in range(seeds)) for case in CASES]


def main(options):
    from scipy.optimize import differential_evolution, dual_annealing

    from tests.kit import ROOT

    from .common import print_table

    columns = {}
    for name, python in options.pythons.items():
        command = [python, "-m", __name__, str(options.seeds)]
        columns[f"Kit, {name}"] = list(map(int, subprocess.check_output(command, cwd=ROOT).split()))
    for solver in dual_annealing, differential_evolution:
        columns[solver.__name__] = solved(restarts_of(solver), options.seeds)
    rows = [(f"{f.__name__} {d}", *c) for (f, d), *c in zip(CASES, *columns.values(), strict=True)]
    totals = (f"**{sum(column) / options.seeds:.1f}**" for column in columns.values())
    print_table([f"Solved, of {options.seeds}", *columns], [*rows, ("**Mean, of 15**", *totals)])


if __name__ == "__main__":
    print(*solved(kit, int(sys.argv[1])))
