"""`anneal_in_place` with no settings, beside the user's own loop at its best temperatures.

Run as a module, it makes one measurement, on whichever interpreter that is.
"""

import hashlib
import inspect
import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path
from statistics import geometric_mean, mean, median

from templates.incremental import anneal_in_place
from tests.objectives.sized import SIZED
from tests.objectives.tuned import TUNED
from tests.objectives.unseen import UNSEEN
from tests.objectives.varied import VARIED

from . import own_loop
from .own_loop import SHARES, best_temperatures, efficiency, loop_result

PEERS = []
GROUPS = {"tuned": TUNED | VARIED, "unseen": UNSEEN, "sized": SIZED}
OBJECTIVES = {f.__name__: (f, steps) for group in GROUPS.values() for f, steps in group.items()}
KEPT = Path(__file__).parents[2] / ".venv-bench" / "loops"


def seeds(steps, most=120):
    """Fresh ones: the grid search used those below 100. Long runs vary less, so need fewer."""
    return range(1000, 1000 + min(most, 24_000_000 // steps))


def loop(name):
    """Its best hot and cold, and its means at SHARES. These are slow and exact, so are kept."""
    objective, steps = OBJECTIVES[name]
    code = inspect.getsource(inspect.getmodule(objective)) + inspect.getsource(own_loop)
    path = KEPT / f"{name}-{hashlib.sha256(code.encode()).hexdigest()[:12]}.json"
    if not path.exists():
        problem, fresh = objective(random.Random(1)), seeds(steps)
        hot, cold = best_temperatures(
            lambda *run: loop_result(problem, *run, steps=steps),
            around=(2, 0.5) if objective in SIZED else None,
            seeds=max(2, len(fresh) // 6),
        )
        lengths = [int(steps * share) for share in SHARES]
        means = [mean(loop_result(problem, hot, cold, s, steps=n) for s in fresh) for n in lengths]
        KEPT.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([hot, cold, means]))
    return json.loads(path.read_text())


def kit_result(problem, seed, **keywords):
    start, energy, move = problem
    random.seed(seed)
    return anneal_in_place(start, energy, [move], **keywords)[1]


def by_steps(name):
    objective, steps = OBJECTIVES[name]
    problem, (*_, means) = objective(random.Random(1)), loop(name)
    return [efficiency(means, mean(kit_result(problem, s, steps=steps) for s in seeds(steps)))]


def by_the_clock(name):
    """With the time that the loop needs for its steps: by default, and given its temperatures."""
    objective, steps = OBJECTIVES[name]
    problem, (hot, cold, means) = objective(random.Random(1)), loop(name)
    start, energy, move = problem
    times, results = [], []
    for turn, seed in enumerate(seeds(2 * steps, 24)):
        if turn % 3 == 0:  # the machine's pace drifts, and PyPy warms up
            state, began = deepcopy(start), time.perf_counter()
            own_loop.own_loop(state, energy, move, hot, cold, steps)
            times.append(time.perf_counter() - began)
        # The kit stops 10 ms early for safety. That is nothing in a contest, but these are short.
        seconds = median(times[-3:])
        seconds += min(0.01, seconds / 4)
        settings = {}, {"hot": hot, "cold": cold}
        results.append([kit_result(problem, seed, seconds=seconds, **s) for s in settings])
    return [efficiency(means, mean(column)) for column in zip(*results)]


def main(options):
    from tests.kit import ROOT

    from .common import print_table

    def measured(python, function, word):
        command = [python, "-m", __name__, function.__name__, word]
        return json.loads(subprocess.check_output(command, cwd=ROOT))

    quickest = options.pythons.get("PyPy", sys.executable)
    header = ["By steps"] + [f"{p}{s}" for p in options.pythons for s in ("", ", given")]
    for title, group in GROUPS.items():
        if options.only in (None, title):
            names = [objective.__name__ for objective in group]
            with ThreadPoolExecutor(2) as pool:  # nothing here reads a clock
                rows = list(pool.map(lambda name: measured(quickest, by_steps, name), names))
            for name, row in zip(names, rows):
                for python in options.pythons.values():
                    row += measured(python, by_the_clock, name)
            for name, summary in ("**Geometric mean**", geometric_mean), ("**Worst**", min):
                names.append(name)
                rows.append([summary(column) for column in zip(*rows[: len(group)])])
            lines = ([name, *(f"{x:.2f}" for x in row)] for name, row in zip(names, rows))
            print_table([f"Efficiency, {title}", *header], lines)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](sys.argv[2])))
