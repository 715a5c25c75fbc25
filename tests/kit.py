"""Ways into the kit that tests and benchmarks share."""

import json
import re
import runpy
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "problems"))  # as the judge does, for the checkers' `validator`


def part(problem, name):
    """A problem's `check`, `exact` or `generate` module."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / "problems" / problem / f"{name}.py")))


@cache
def cpythons():
    """The CPythons on the PATH or under pyenv, by minor version."""
    found = {}
    for minor in range(8, 20):
        installed = Path.home().glob(f".pyenv/versions/3.{minor}.*/bin/python")
        for python in filter(None, [shutil.which(f"python3.{minor}"), *installed]):
            if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
                found[minor] = python
    return {sys.version_info.minor: sys.executable, **found}


def with_steps(solution, steps):
    """The same code with steps in place of the clock, so that it does equal work on any machine."""
    budget = r"seconds=(min\([\d.]+, )?time_left\([\d.]+\)( \* [\w.]+)?(?(1)\))"
    code, found = re.subn(budget, f"steps={steps}", solution)
    assert found == 1
    return code


def annealkit(*words):
    command = [sys.executable, "-m", "judge", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def judged(*words):
    """The results of `annealkit test`, whether or not they pass."""
    run = annealkit("test", *words, "--json", "--no-record")
    if run.returncode not in (0, 1):
        raise RuntimeError(run.stderr or run.stdout)
    return json.loads(run.stdout)["results"]
