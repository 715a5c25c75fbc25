"""What each workbench command adds to its runs, and how often `compare` cries wolf."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.judge.worlds import WORLDS, false_alarms
from tests.kit import ROOT

from .common import print_table

PEERS = ["optuna==5.*", "scipy==1.*"]


def alarm_rows():
    random.seed(0)
    for name, world in WORLDS.items():
        rates = [
            false_alarms(world, *size, rounds=2000) for size in [(3, 5), (10, 1), (30, 1), (10, 5)]
        ]
        yield name, *(f"{ours:.1%}" for ours, _ in rates), f"{rates[-1][1]:.1%}"


# It anneals for a second, and logs how long its process lived, less the moment of its exit.
SOLUTION = """
import os, random, time
from templates.anneal import anneal
n, began = int(input()), time.perf_counter() - time.process_time()
peak = abs(float(os.environ.get("X", 0)) - 0.5)
anneal(90, abs, lambda x: x + random.randint(-3, 3), seconds=float(os.environ["SECONDS"]))
print(1000 + n + round(100 * peak))
with open(os.environ["LOG"], "a") as log:
    print(time.perf_counter() - began, file=log)
"""
FILES = {
    "problem.toml": 'checker = "score"\nprotocol = "ahc"\nobjective = "min"\ntime_limit = 9\n',
    "score": '#!/bin/sh\ncat "$2"\n',
    "gen": "#!/bin/sh\necho $1\n",
    "exact": "#!/bin/sh\nread n; echo $((1050 + n))\n",
    "main.py": SOLUTION,
    **{f"in/{n}.txt": f"{n}\n" for n in range(8)},
}


def annealkit(folder, words, seconds=0.0):
    """The command's JSON, its whole time, and the time of each run inside it."""
    log = folder / "log"
    log.write_text("")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "LOG": str(log), "SECONDS": str(seconds)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed judge has its bytecode
    command, began = [sys.executable, "-m", "judge", *words.split(), "--json"], time.perf_counter()
    printed = subprocess.check_output(
        command, cwd=folder, env=environment, stderr=subprocess.DEVNULL
    )
    whole = time.perf_counter() - began
    return json.loads(printed), whole, [float(word) for word in log.read_text().split()]


def overhead_rows(folder):
    annealkit(folder, "trace main.py")  # to warm the caches
    for words, seconds in [
        ("test main.py --only 0 --repeat 5", 1.9),
        ("compare main.py main.py --only [01]", 1.9),
        ("stress main.py --generator gen --exact exact --runs 5", 1.9),
        ("trace main.py", 1.9),
        ("tune main.py --param X=0.0:1 --trials 5", 1.9),
    ]:
        _, whole, runs = annealkit(folder, words, seconds)
        added = whole - sum(runs)
        yield (
            words.split()[0],
            len(runs),
            f"{sum(runs):.1f} s",
            f"{added:.2f} s",
            f"{added / sum(runs):.1%}",
        )


def slowdown_rows(folder):
    """The same run, to the step, with and without the probe."""
    anneal = "from templates.anneal import anneal\nanneal(9, abs, lambda x: 1 - x, steps=10**6)"
    (folder / "steps.py").write_text(f"{anneal}\nprint(1)")
    rounds = [
        (
            annealkit(folder, "test steps.py --only 0")[0]["results"][0]["seconds"],
            annealkit(folder, "trace steps.py")[0]["result"]["seconds"],
        )
        for _ in range(5)
    ]
    plain, traced = map(median, zip(*rounds, strict=True))
    yield "the cheapest step", f"{plain:.3f} s", f"{traced:.3f} s"


def main(options):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "in").mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text)
            (folder / name).chmod(0o755)
        print("Time that a command adds to its solution's runs, start-up and scoring included:\n")
        print_table(["Command", "Runs", "Their time", "Added", "Share"], overhead_rows(folder))
        print("A million steps, with and without the probe (median of 5):\n")
        print_table(["Step", "`test`", "`trace`"], slowdown_rows(folder))
    print("Equal solutions that `compare` calls different, in 2,000 simulations:\n")
    sizes = ["3 cases x 5", "10 x 1", "30 x 1", "10 x 5", "10 x 5, if repeats counted as cases"]
    print_table(["Scores", *sizes], alarm_rows())
