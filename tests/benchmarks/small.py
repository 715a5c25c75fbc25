"""Wrong answers on small exact cases of 800 steps: the kit, and the loop at its best temperatures.

Run as a module, it prints one row, on whichever interpreter that is.
"""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from inspect import getclosurevars
from itertools import compress, permutations, product
from statistics import mean

from templates.incremental import Tally
from tests.objectives import tuned

from .efficiency import kit_result
from .own_loop import best_temperatures, loop_result

PEERS = []
CASES, TRIES, STEPS = 40, 25, 800
FIRST_SEED = 5000  # no case from here on was used in tuning


def fullest(start, energy, move):
    data = getclosurevars(move).nonlocals
    fit = (x for x in product((0, 1), repeat=12) if sum(compress(data["weights"], x)) <= start[-1])
    return -max(sum(compress(data["values"], x)) for x in fit)


def evenest(start, energy, move):
    weights = getclosurevars(move).nonlocals["weights"]
    totals = [sum(w for i, w in enumerate(weights) if items >> i & 1) for items in range(2**12)]
    costs = [(total - totals[-1] // 4) ** 2 for total in totals]

    @cache
    def best(items, groups):
        if groups == 1:
            return costs[items]
        parts = (part for part in range(items + 1) if part & items == part)
        return min(costs[part] + best(items - part, groups - 1) for part in parts)

    return best(2**12 - 1, 4)


# Each kind's size, its optimum by exhaustive search, and a start for the grid of temperatures.
KINDS = {
    "spin_glass": (16, lambda s, e, m: min(map(e, product((1, -1), repeat=16))), 0.002),
    "tour": (10, lambda s, e, m: min(e((0, *rest)) for rest in permutations(s[1:])), 64),
    "layout": (9, lambda s, e, m: min(map(e, permutations(s))), 64),
    "knapsack": (12, fullest, 2**18),
    "even_groups": (12, evenest, 2**18),
    "flow_shop": (9, lambda s, e, m: min(e([order]) for order in permutations(s[0])), 8),
}


def wrong_of_200(kind):
    """For the loop, the kit, and the kit when it is handed what its first call measured."""
    size, optimum, heat = KINDS[kind]
    cases = [getattr(tuned, kind)(random.Random(FIRST_SEED + i), size) for i in range(CASES)]
    bounds = [best + 1e-9 * abs(best) for best in (optimum(*case) for case in cases)]

    def loop(hot, cold, seed):
        return loop_result(cases[seed % CASES], hot, cold, seed, steps=STEPS) > bounds[seed % CASES]

    def kit(seed, **keywords):
        return kit_result(cases[seed % CASES], seed, steps=STEPS, **keywords) > bounds[seed % CASES]

    hot, cold = best_temperatures(loop, (heat, heat / 4), seeds=400)
    wrong = []
    for seed in range(FIRST_SEED, FIRST_SEED + CASES * TRIES):
        if seed % CASES == 0:
            kit(seed + seed // CASES, tally=(first := Tally()))
        wrong.append([loop(hot, cold, seed), kit(seed), kit(seed, hot=first.hot, cold=first.cold)])
    return [200 * mean(column) for column in zip(*wrong)]


def main(options):
    from tests.kit import ROOT

    from .common import print_table

    def measured(kind):
        command = [options.pythons.get("PyPy", sys.executable), "-m", __name__, kind]
        return json.loads(subprocess.check_output(command, cwd=ROOT))

    with ThreadPoolExecutor(2) as pool:  # nothing here reads a clock
        rows = dict(zip(KINDS, pool.map(measured, KINDS)))
    rows["**Mean**"] = [mean(column) for column in zip(*rows.values())]
    lines = ([k, *(f"{x:.0f}" for x in row), f"{row[1] / row[0]:.2f}"] for k, row in rows.items())
    print_table(["Wrong of 200", "The loop", "Kit", "Kit, handed over", "Kit / loop"], lines)


if __name__ == "__main__":
    print(json.dumps(wrong_of_200(sys.argv[1])))
