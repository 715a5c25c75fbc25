"""What `trace` says of runs at the best temperatures, and at five times hotter and colder."""

import json
import random
import shutil
import tempfile
from pathlib import Path
from statistics import mean

from tests.kit import ROOT, annealkit
from tests.objectives.tuned import TUNED
from tests.objectives.unseen import UNSEEN
from tests.objectives.varied import VARIED

from .common import print_table
from .efficiency import loop
from .own_loop import loop_result

PEERS = []

RIGHT = {1 / 5: ["frozen early"], 1: [], 5: ["too hot"]}  # for each factor on the temperatures
SOLUTION = """
import os, random
from objectives.{module} import {name}
from templates.incremental import anneal_in_place
start, energy, move = {name}(random.Random(1))
random.seed(int(os.environ["SEED"]))
anneal_in_place(start, energy, [move], steps={steps}, hot={hot}, cold={cold})
"""


def traced(folder, seed):
    """The best energy, the findings on temperature, and whether there were others."""
    run = annealkit("trace", folder / "main.py", "--seed", seed, "--time-limit", 600, "--json")
    found = json.loads(run.stdout)
    assert found["result"]["verdict"] == "UNCHECKED", found["result"]
    kinds = [finding["kind"] for finding in found["diagnosis"]]
    heat = [kind for kind in kinds if kind in ("too hot", "frozen early")]
    return found["search"]["runs"][-1]["samples"][-1]["best"], heat, heat != kinds


def rows(objectives, folder, seeds):
    right, costly, opposite, others = {f: [] for f in RIGHT}, {f: [] for f in RIGHT}, [], []
    for objective, steps in objectives.items():
        (hot, cold, _), problem = loop(objective.__name__), objective(random.Random(1))
        halved = mean(loop_result(problem, hot, cold, seed, steps=steps // 2) for seed in seeds)
        names = {"module": objective.__module__.split(".")[-1], "name": objective.__name__}
        cells = []
        for factor, wanted in RIGHT.items():
            code = SOLUTION.format(**names, steps=steps, hot=hot * factor, cold=cold * factor)
            (folder / "main.py").write_text(code)
            bests, heats, more = zip(*(traced(folder, seed) for seed in seeds), strict=True)
            marks, costs = [heat == wanted for heat in heats], factor != 1 and mean(bests) > halved
            right[factor] += marks
            costly[factor] += marks * costs
            opposite += [heat == RIGHT[1 / factor] for heat in heats] * (factor != 1)
            others += more * (factor == 1)
            cells.append(f"{sum(marks)} of {len(marks)}" + " †" * costs)
        yield objective.__name__, *cells
    yield "**All**", *(f"**{mean(marks):.0%}**" for marks in right.values())
    yield "**Those with †**", *(f"**{mean(m):.0%}**" if m else "" for m in costly.values())
    yield "Sent the wrong way", f"{mean(opposite):.0%} of both", "", ""
    yield "Another finding, such as few steps", "", f"{mean(others):.0%}", ""


def main(options):
    print("Right diagnoses. † marks temperatures that do worse than half the steps would.\n")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(ROOT / "tests/objectives", folder / "objectives")
        (folder / "1.in").write_text("1\n")
        for title, objectives in ("Tuned on", TUNED), ("Kept aside", VARIED | UNSEEN):
            header = [title, "5 times too cold", "The best", "5 times too hot"]
            print_table(header, rows(objectives, folder, range(100, 100 + options.seeds)))
