"""How much of a limit `seconds=time_left(limit)` uses, start-up and exit included."""

import random
import tempfile
from pathlib import Path

from tests.kit import judged

from .common import print_table

PEERS = []
LIMIT = 1.0  # the shortest common limit, where the fixed part of the margin weighs most
SOLUTION = f"""
import random, sys
from templates.anneal import anneal, time_left

numbers = list(map(int, sys.stdin.read().split()))
def roughness(i):
    return sum(numbers[i : i + 20]) % 1009
anneal(0, roughness, lambda i: random.randrange(len(numbers)), seconds=time_left({LIMIT}))
print("\\n".join(map(str, numbers)))
"""


def main(options):
    with tempfile.TemporaryDirectory() as name:
        folder, rng = Path(name), random.Random(0)
        (folder / "main.py").write_text(SOLUTION)
        for size in 100, 200_000:
            for suffix in "in", "ans":
                rng.seed(size)
                numbers = (str(rng.randrange(10**9)) for _ in range(size))
                (folder / f"{size}.{suffix}").write_text("\n".join(numbers))

        def rows():
            for label, python in options.pythons.items():
                for size in 100, 200_000:
                    repeat = max(1, options.runs // (2 * len(options.pythons)))
                    words = "--python", python, "--only", size, "--repeat", repeat
                    runs = judged(folder / "main.py", "--time-limit", LIMIT, *words)
                    used = [run["seconds"] / LIMIT for run in runs]
                    failed = sum(run["verdict"] != "AC" for run in runs)
                    yield (
                        label,
                        f"{size:,}",
                        len(runs),
                        failed,
                        f"{min(used):.1%} to {max(used):.1%}",
                    )

        print_table(["Python", "Numbers read and printed", "Runs", "Overruns", "Used"], rows())
