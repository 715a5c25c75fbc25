"""`anneal` with its defaults, against the best of a grid of fixed temperatures and restarts."""

import random
from multiprocessing import Pool
from operator import itemgetter
from statistics import mean

from templates.anneal import anneal

from .common import print_table
from .objectives import OBJECTIVES

PEERS = []
STEPS = 200_000  # a third of a second or so on CPython; counted, so the table repeats exactly


def compare(objective, centre, seeds):
    start, neighbor = objective(random.Random(2))
    steps = STEPS // 10 if objective.__name__ == "autocorrelation" else STEPS  # its steps are slow

    def result(seeds, steps=steps, **settings):
        values = []
        for seed in seeds:
            random.seed(seed)
            values.append(anneal(start, itemgetter(0), neighbor, steps=steps, **settings)[1])
        lowest.append(min(values))
        return mean(values)

    lowest = []
    grid = [
        {"hot": centre * scale, "cold": centre * scale / ratio, "restarts": 0}
        for scale in (1 / 9, 1 / 3, 1, 3)
        for ratio in (3, 10, 100)
    ]
    best = min(grid, key=lambda settings: result(range(3), **settings))
    options = [{**best, "restarts": restarts} for restarts in (0, 3, 15)]
    best = min(options, key=lambda settings: result(range(3), **settings))
    # Fresh seeds, so that the grid's winner gains nothing from its luck.
    fresh = range(100, 100 + 4 * seeds)
    fixed, default = result(fresh, **best), result(fresh)
    result([0], 25 * steps, hot=1.5 * centre, cold=centre / 20, restarts=0)
    fixed, default = fixed - min(lowest), default - min(lowest)
    setting = "{hot:.2g} to {cold:.2g}, {restarts}".format(**best)
    ratio = default / fixed if fixed else float("inf") if default else 1
    return objective.__name__, setting, f"{fixed:.3g}", f"{default:.3g}", f"{ratio:.2f}"


def main(options):
    header = ["Objective", "Best hot to cold, restarts", "Its gap", "Default's gap", "Ratio"]
    with Pool() as pool:  # nothing here reads a clock
        rows = pool.starmap(compare, [(*item, options.seeds) for item in OBJECTIVES.items()], 1)
    print_table(header, rows)
