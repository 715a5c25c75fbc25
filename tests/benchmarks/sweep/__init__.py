"""The templates that take data, over sizes and budgets: in time, in memory, and as good as greedy?

Each module beside this file is one kind of input, and runs on PyPy too. It has:

    USUAL               the usual size, as the input's volume. `TINY` is 8 unless it says
    make(size, rng)     the input
    kit(data, seconds)  the template's answer
    greedy(data)        the answer of the plain greedy method that a contestant would write
    cost(data, answer)  a recount that fails if the answer is not valid. Lower is better
"""

import importlib
import json
import os
import random
import resource
import signal
import subprocess
import sys
import time
import traceback
from pathlib import Path
from typing import NamedTuple

PEERS = []
TINY = 8
SHORT = [0.001, 0.01, 0.1]
BUDGETS = {0.1: SHORT, 1: [*SHORT, 1], 10: [*SHORT, 1], 100: [*SHORT, 1, 10]}  # by size / USUAL
LIMIT_MB = 256
JITTER, PAUSE = 0.2, 0.005  # two timings of the same work differ by this share, and these seconds
HUNG = 60  # seconds past its budget, at which a call is stopped
WORST = 8  # cells to show for each rule


class Call(NamedTuple):
    took: float = float("inf")  # the defaults are those of a call that failed
    mb: float = float("inf")
    cost: float = float("inf")


def forked(solve, cost, patience, warm_up):
    """Measure `solve` in a copy of this process, so it has a cold JIT and a peak of its own."""
    read, write = os.pipe()
    if not (child := os.fork()):
        try:
            signal.setitimer(signal.ITIMER_REAL, HUNG)
            warm_up()
            signal.setitimer(signal.ITIMER_REAL, patience)
            random.seed(0)
            began = time.perf_counter()
            answer = solve()
            took = time.perf_counter() - began
            signal.setitimer(signal.ITIMER_REAL, 0)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            mb = peak / (2**20 if sys.platform == "darwin" else 2**10)
            os.write(write, json.dumps([took, mb, float(cost(answer))]).encode())
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(write)
    with os.fdopen(read) as pipe:
        report = pipe.read()
    os.waitpid(child, 0)
    return Call(*json.loads(report or "[]"))


def measure(name, size, budgets):
    """On one input: doing nothing, greedy, the kit with no time, and the kit with each budget."""
    module = importlib.import_module(f"{__name__}.{name}")
    tiny = module.make(getattr(module, "TINY", TINY), random.Random(0))
    data = module.make(size, random.Random(size))

    def warm_up():
        """A copy pays for each page that it first touches: most of a millisecond in all."""
        module.greedy(tiny)
        module.kit(tiny, 0 if "PyPy" in sys.version else 0.002)

    def call(solve, patience):
        return forked(solve, lambda answer: module.cost(data, answer), patience, warm_up)

    calls = [forked(int, int, HUNG, int), call(lambda: module.greedy(data), max(budgets) + 0.1)]
    return calls + [call(lambda s=s: module.kit(data, s), s + HUNG) for s in [0, *budgets]]


class Cell(NamedTuple):
    name: str
    python: str
    size: int
    seconds: float
    idle: Call
    greedy: Call
    bare: Call  # with seconds=0: one reading of the input and one count of the answer
    kit: Call

    def failed(self):
        return Call() in (self.bare, self.kit)

    # The three rules. Each says how far the cell is past its limit, or None if it does not apply.

    def overrun(self):
        return self.kit.took - self.seconds - (1 + JITTER) * self.bare.took - PAUSE

    def memory(self):
        return self.kit.mb - LIMIT_MB if self.idle.mb < LIMIT_MB / 2 else None

    def loss(self):
        if self.greedy.took > self.seconds:
            return None
        return round((self.kit.cost - self.greedy.cost) / (abs(self.greedy.cost) or 1), 9)

    def row(self):
        times = (f"{call.took:.4f}" for call in (self.kit, self.bare, self.greedy))
        costs = (f"{call.cost:.7g}" for call in (self.kit, self.greedy))
        megabytes = (f"{call.mb:.0f}" for call in (self.kit, self.idle))
        return self.name, self.python, f"{self.size:,}", self.seconds, *times, *costs, *megabytes


RULES = {"In time": Cell.overrun, "In memory": Cell.memory, "As good as greedy": Cell.loss}
COLUMNS = ["Input", "Python", "Size", "Budget, s", "Took", "With no budget", "Greedy took"]
COLUMNS += ["Cost", "Greedy's", "MB", "The input's"]


def sweep(name, pythons):
    """The cells of one module. Each input is made in a fresh process."""
    module = importlib.import_module(f"{__name__}.{name}")
    grid = {getattr(module, "TINY", TINY): SHORT}
    grid.update({round(times * module.USUAL): budgets for times, budgets in BUDGETS.items()})
    for python, program in pythons.items():
        for size, budgets in grid.items():
            code = f"from {__name__} import *; print(json.dumps(measure{name, size, budgets}))"
            report = subprocess.check_output([program, "-c", code], cwd=Path(__file__).parents[3])
            idle, greedy, bare, *kits = (Call(*call) for call in json.loads(report))
            for i, seconds in enumerate(budgets):
                yield Cell(name, python, size, seconds, idle, greedy, bare, kits[i])


def counts(cells):
    yield f"{sum(not cell.failed() for cell in cells)} of {len(cells)}"
    for rule in RULES.values():
        ruled = [cell for cell in cells if rule(cell) is not None]
        yield f"{sum(not cell.failed() and rule(cell) <= 0 for cell in ruled)} of {len(ruled)}"


def main(options):
    from ..common import print_table  # which PyPy cannot import

    names = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))
    chosen = [name for name in names if name.startswith(options.only or "")]
    if not chosen:
        raise SystemExit(f"the sweep has no {options.only}: choose from {', '.join(names)}")
    cells = []

    def rows():
        for name in chosen:
            own = list(sweep(name, options.pythons))
            cells.extend(own)
            yield name, *counts(own)
        yield "**All**", *counts(cells)

    print_table(["Cells", "Answered", *RULES], rows())
    if failed := [cell for cell in cells if cell.failed()]:
        print("No valid answer:\n")
        print_table(COLUMNS, map(Cell.row, failed))
    for title, rule in RULES.items():
        ruled = [cell for cell in cells if not cell.failed() and rule(cell) is not None]
        print(f"{title}, the worst cells:\n")
        print_table(COLUMNS, map(Cell.row, sorted(ruled, key=rule, reverse=True)[:WORST]))
