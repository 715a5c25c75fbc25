"""Ways into the kit that tests and benchmarks share."""

import json
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parent.parent


def part(problem, name):
    """A problem's `check`, `exact` or `generate` module."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / "problems" / problem / f"{name}.py")))


def annealkit(*words):
    command = [sys.executable, "-m", "judge", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def judged(*words):
    """The results of `annealkit test`, whether or not they pass."""
    run = annealkit("test", *words, "--json")
    if run.returncode not in (0, 1):
        raise RuntimeError(run.stderr or run.stdout)
    return json.loads(run.stdout)["results"]
