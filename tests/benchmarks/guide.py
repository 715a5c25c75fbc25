"""The study guide's tables and pictures, made by running the programs in docs/guide.md."""

import ast
import json
import random
import re
import subprocess
import timeit
from copy import deepcopy
from math import log
from statistics import mean

from docs.guide.cities import OPTIMUM, dist, length, n, points
from templates.incremental import Tally, anneal_in_place
from templates.permutation import best_order
from tests.benchmarks.common import print_table
from tests.kit import ROOT

PEERS = ["matplotlib", "scipy"]

GUIDE = (ROOT / "docs" / "guide.md").read_text(encoding="utf-8")
HOT, COLD = 200, 5  # as in the guide's stages
BLUE, ORANGE = "#1f5fa8", "#d9640f"

MEASURED = """
import json, random, time
random.seed({seed})
steps, started = 0, time.perf_counter()
{program}
print(json.dumps([best_tour, steps, time.perf_counter() - started]))
"""


def program(heading):
    """The first Python block under a heading of the guide."""
    return re.search(rf"# {re.escape(heading)}\n.*?```python\n(.*?)```", GUIDE, re.DOTALL)[1]


def definitions(heading):
    """What that block imports and defines, without running the rest."""
    tree = ast.parse(program(heading))
    tree.body = [node for node in tree.body if isinstance(node, ast.ImportFrom | ast.FunctionDef)]
    exec(compile(tree, heading, "exec"), names := {})
    return names


def shortest(cities):
    """The proven optimum: two edges at each city, then forbid loops until one ring remains."""
    import numpy as np
    from scipy.optimize import LinearConstraint, milp
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components

    size = len(cities)
    a, b = np.triu_indices(size, 1)
    costs = [dist[cities[i]][cities[j]] for i, j in zip(a, b, strict=True)]
    rules = [LinearConstraint([(a == city) | (b == city) for city in range(size)], 2, 2)]
    while True:
        result = milp(
            costs, constraints=rules, integrality=1, bounds=(0, 1), options={"mip_rel_gap": 0}
        )
        used = result.x > 0.5
        edges = coo_matrix((used[used], (a[used], b[used])), (size, size))
        loops, loop_of = connected_components(edges, directed=False)
        if loops == 1:
            return round(result.fun)
        for inside in (loop_of == loop for loop in range(loops)):
            rules.append(LinearConstraint([inside[a] & inside[b]], ub=inside.sum() - 1))


def gap(value, optimum=OPTIMUM):
    return 100 * (value / optimum - 1)


def stages(options):
    """Print the table, and return each stage's median tour on CPython."""
    tours = {}

    def run(heading, python, seed):
        command = [python, "-c", MEASURED.format(seed=seed, program=program(heading))]
        printed = subprocess.check_output(command, cwd=ROOT, text=True, timeout=60)
        return json.loads(printed.splitlines()[-1])

    def row(heading):
        yield heading
        for name, python in options.pythons.items():
            runs = [run(heading, python, seed) for seed in range(options.seeds)]
            found, steps, seconds = zip(*runs, strict=True)
            if name == "CPython":
                tours[heading] = sorted(found, key=length)[len(found) // 2]
                yield f"{mean(seconds):.2f}"
            yield f"{float(f'{mean(steps):.3g}'):,.0f}" if any(steps) else ""
            yield f"{gap(mean(map(length, found))):.1f}%"

    header = ["Stage", "Seconds", "Steps", "Gap", "Steps, PyPy", "Gap, PyPy"]
    headings = re.findall(r"^### (\d\. .*)", GUIDE, re.MULTILINE)
    print_table(header[: 2 + 2 * len(options.pythons)], map(row, headings))
    return tours


def restarts(reverse):
    def cell(problems, runs):
        gaps = []
        for cities, optimum in problems:
            for seed in range(20):
                random.seed(seed)
                settings = {"steps": 100_000, "restarts": runs - 1, "hot": HOT, "cold": COLD}
                _, best = anneal_in_place(cities, length, [reverse], copy=list, **settings)
                gaps.append(gap(best, optimum))
        return f"gap {mean(gaps):.2f}%, {gaps.count(0)} of {len(gaps)} optimal"

    thirds = [list(range(first, first + 30)) for first in (0, 30, 60)]
    sizes = {30: [(cities, shortest(cities)) for cities in thirds], n: [(list(range(n)), OPTIMUM)]}
    rows = ([size, *(cell(sizes[size], runs) for runs in (1, 4, 16))] for size in sizes)
    print_table(["Cities", "One run", "Best of 4", "Best of 16"], rows)


def sorting():
    names = definitions("When not to anneal")
    cost, exact = names["cost"], names["exact"]

    def row(size):
        gaps, seconds = [], []
        for seed in range(5):
            random.seed(seed)
            jobs = [(random.randint(1, 100), random.randint(1, 100)) for _ in range(size)]
            seconds.append(timeit.timeit(lambda jobs=jobs: exact(jobs), number=20) / 20)
            gaps.append(gap(best_order(jobs, cost, seconds=0.5)[1], cost(exact(jobs))))
        right = f"{gaps.count(0)} of 5"
        return f"{size:,}", right, f"{mean(gaps):.3f}%", f"{1000 * mean(seconds):.3f} ms"

    header = ["Jobs", "Annealing is exact", "Its gap", "The sort takes"]
    print_table(header, map(row, (10, 100, 1000)))


def copying():
    ways = {
        "`deepcopy(grid)`": "deepcopy(grid)",
        "`[row[:] for row in grid]`": "[row[:] for row in grid]",
        "`cells[:]`, a flat list": "cells[:]",
        "Change one cell, and undo": "old = grid[3][4]; grid[3][4] = 1; grid[3][4] = old",
    }
    names = {"deepcopy": deepcopy, "grid": [[0] * 30 for _ in range(30)], "cells": [0] * 900}
    rows = (
        (way, f"{1e6 * min(timeit.repeat(code, globals=names, number=500)) / 500:.2f}")
        for way, code in ways.items()
    )
    print_table(["Way to keep the old state", "Microseconds"], rows)


def figure(width, height):
    from matplotlib import rcParams
    from matplotlib.figure import Figure

    rcParams.update({"axes.spines.top": False, "axes.spines.right": False, "axes.titlesize": 11})
    return Figure((width, height), dpi=100, layout="constrained")


def save(picture, name):
    """A palette of 64 colours keeps the file small."""
    from PIL import Image

    path = ROOT / "docs" / "pictures" / f"{name}.png"
    picture.savefig(path)
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(64, Image.Quantize.MAXCOVERAGE)
    small.save(path, optimize=True)


def draw_tour(axes, tour, title):
    xs, ys = zip(*(points[city] for city in tour + tour[:1]), strict=True)
    axes.plot(xs, ys, "o-", color=BLUE, linewidth=0.9, markersize=2)
    axes.set(title=title, aspect="equal")
    axes.axis("off")


def draw_stages(tours):
    picture = figure(9.6, 5.2)
    for axes, (heading, tour) in zip(picture.subplots(2, 4).flat, tours.items(), strict=True):
        draw_tour(axes, tour, heading)
    save(picture, "stages")


def draw_walks():
    names = definitions("Temperature is an amount of energy")
    picture, xs = figure(9.6, 3.2), [i / 20 for i in range(401)]
    land, *panels = picture.subplots(1, 4, sharey=True, width_ratios=[3, 5, 5, 5])
    land.plot([names["energy"](x) for x in xs], xs, color=ORANGE)
    land.set(title="The valleys", xlabel="energy", ylabel="x", yticks=range(0, 21, 5))
    walks = {"Cold: T = 0": (0, 0), "Hot: T = 10": (10, 10), "Cooling: T from 1.5 to 0": (1.5, 0)}
    for axes, (title, temperatures) in zip(panels, walks.items(), strict=True):
        random.seed(1)
        axes.plot(names["walk"](*temperatures), color=BLUE, linewidth=0.8)
        axes.set(title=title, xlabel="step")
    save(picture, "walks")


def draw_cooling(reverse):
    random.seed(1)
    tour, steps = list(range(n)), 10_000
    temperatures, tours, shares = [10 ** (4 - level / 20) for level in range(91)], [], []
    for T in temperatures:
        changes = [reverse(tour, -T * log(1 - random.random())) for _ in range(steps)]
        shares.append(100 * sum(map(bool, changes)) / steps)  # a change of 0 is seldom a real move
        tours.append(tour[:])
    gaps = [gap(length(tour)) for tour in tours]

    picture = figure(9.6, 6.4)
    top, below = picture.subfigures(2, 1, height_ratios=[2, 3])
    above_optimum, accepted = below.subplots(2, 1, sharex=True)
    above_optimum.plot(temperatures, gaps, color=BLUE)
    above_optimum.text((HOT * COLD) ** 0.5, 400, f"hot = {HOT} to cold = {COLD}", ha="center")
    above_optimum.set(ylabel="gap", xscale="log", yscale="log", ylim=(1, 1000))
    accepted.plot(temperatures, shares, color=BLUE)
    accepted.set(xlabel="temperature, falling as the run goes on", ylabel="moves accepted")
    accepted.set_yscale("symlog", linthresh=0.1, linscale=0.5)
    accepted.set_ylim(-0.02, 150)
    accepted.xaxis.set_major_formatter("{x:,g}")
    accepted.invert_xaxis()
    for axes in above_optimum, accepted:
        axes.yaxis.set_major_formatter("{x:,g}%")
        axes.axvspan(COLD, HOT, color=ORANGE, alpha=0.15, linewidth=0)
    moments = {"Molten": 20, "Taking shape": 46, "Frozen": 80}
    for axes, (name, i) in zip(top.subplots(1, 3), moments.items(), strict=True):
        draw_tour(axes, tours[i], f"{name}: T = {temperatures[i]:,.0f}")
        above_optimum.plot(temperatures[i], gaps[i], "o", color=BLUE)
    save(picture, "cooling")


def draw_plan(reverse):
    tally, heats, gains, steps = Tally(), [], [], 400_000

    def watched(tour, threshold):
        heats.append(threshold)
        if (change := reverse(tour, threshold)) and not tally.hot:
            gains.append((len(heats), -change))
        return change

    random.seed(1)
    anneal_in_place(list(range(n)), length, [watched], steps=steps, tally=tally)
    picture, late = figure(9.6, 3.4), -len(gains) // 4
    descent, plan = picture.subplots(1, 2)
    descent.plot(*zip(*gains[:late], strict=True), ".", color="gray", label="early gains")
    descent.plot(*zip(*gains[late:], strict=True), ".", color=ORANGE, label="the last quarter")
    for name, heat in ("hot", tally.hot), ("cold", tally.warm / 2):
        descent.axhline(heat, color=BLUE, linewidth=0.9)
        descent.text(1, 1.1 * heat, name, color=BLUE)
    descent.set(title="The descent", xlabel="step", ylabel="gain", xscale="log", yscale="log")
    descent.legend(loc="lower left", frameon=False)
    starts = range(0, steps, steps // 64)
    means = [mean(heats[i : i + steps // 64]) for i in starts]
    plan.plot([100 * i / steps for i in starts], means, color=BLUE, drawstyle="steps-post")
    plan.set(title="The whole search", xlabel="% of the budget", ylabel="mean threshold")
    save(picture, "plan")


def main(options):
    if (proven := shortest(range(n))) != OPTIMUM:
        raise SystemExit(f"docs/guide/cities.py gives {OPTIMUM} for an optimum of {proven}")
    reverse = definitions("7. Leave the rest to the kit")["reverse"]
    draw_stages(stages(options))
    restarts(reverse)
    sorting()
    copying()
    draw_walks()
    draw_cooling(reverse)
    draw_plan(reverse)
