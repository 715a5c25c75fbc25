"""The general annealers, pasted and bundled, on three interpreters: is the budget kept?"""

import json
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from statistics import mean

from tests.kit import ROOT, annealkit, cpythons

from .common import print_table

PEERS = []
BUDGETS = 0.05, 2, 10
ROUGH = """
marks = [rng.random() for _ in range(n)]
def cost(order):
    return sum([abs(a - b) for a, b in zip(order, order[1:])])
def swapped(order):
    order, i, j = order[:], random.randrange(n), random.randrange(n)
    order[i], order[j] = order[j], order[i]
    return order
"""
IN_PLACE = """
marks = [rng.random() for _ in range(n)]
def cost(order):
    return sum([abs(order[i - 1] - order[i]) for i in range(n)])
def turn(order, threshold):
    i = random.randrange(1, n - 1)
    j = min(n - 1, i + 1 + int(50 * random.random() ** 2))
    a, b, c, d = order[i - 1], order[i], order[j - 1], order[j]
    change = abs(a - c) + abs(b - d) - abs(a - b) - abs(c - d)
    if change < threshold:
        order[i:j] = order[i:j][::-1]
        return change
"""

# Template: the name that it gives, a tiny and a large n, the input, and the call less its budget.
CALLS = {
    "classic": ("SA", 8, 1000, ROUGH, "SA(marks, cost, swapped, T0=1).run("),
    "anneal": ("anneal", 8, 1000, ROUGH, "anneal(marks, cost, swapped,"),
    "incremental": (
        "anneal_in_place", 8, 10_000, IN_PLACE, "anneal_in_place(marks, cost, [turn], copy=list,",
    ),
}  # fmt: skip
PROGRAM = """
import json, random, resource, sys, time
n, seconds, rng = int(sys.argv[1]), float(sys.argv[2]), random.Random(2027)
{}
began = time.perf_counter()
_, value = {} seconds=seconds)
took = time.perf_counter() - began
print(json.dumps([took, value, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024]))
"""


def programs(template, folder):
    """The pasted program and the bundled one."""
    name, _, _, model, call = CALLS[template]
    own, pasted, bundled = PROGRAM.format(model, call), folder / "pasted.py", folder / "bundled.py"
    pasted.write_text((ROOT / "templates" / f"{template}.py").read_text() + own)
    bundled.write_text(f"from templates.{template} import {name}{own}")
    bundled.write_text(annealkit("bundle", bundled).stdout)
    return pasted, bundled


def measure(*command):
    return json.loads(
        subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE).stdout
    )


def main(options):
    pythons = [cpythons()[min(cpythons())], cpythons()[max(cpythons())]]
    pythons += [options.pythons["PyPy"]] if "PyPy" in options.pythons else []

    def rows(folder, pool):
        for template in [options.only] if options.only else CALLS:
            ways, sizes = programs(template, folder), CALLS[template][1:3]
            jobs = {
                (n, seconds, way, python): pool.submit(measure, python, way, n, seconds)
                for seconds, way, n, python in product(BUDGETS[::-1], ways, sizes, pythons)
                if seconds < 10 or ways.index(way) != sizes.index(n)  # the longest go one way each
            }
            for n in sizes:
                runs = [
                    [job.result() for key, job in jobs.items() if key[:2] == (n, s)]
                    for s in BUDGETS
                ]
                longest = (f"{max(run[0] for run in some):.3f}" for some in runs)
                values = (f"{mean(run[1] for run in some):.7g}" for some in runs)
                yield template, f"{n:,}", *longest, *values, f"{max(run[2] for run in runs[1]):.0f}"

    header = [f"{what} {seconds} s" for what in ("Longest, of", "Value at") for seconds in BUDGETS]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        print_table(["Template", "n", *header, "MB at 2 s"], rows(Path(folder), pool))
