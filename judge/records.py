"""Keeping scored runs, and the best score known for each input.

Files only grow, by one whole line at a write. So judges need no lock, and a kill loses one line
at most.
"""

import json
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from .cases import Case
from .files import WORKBENCH, digest, workbench_folder
from .problem import Problem
from .runner import Result, Run
from .stats import mean
from .verdict import Score, Verdict

FORMAT = 1
RUNS, BESTS = WORKBENCH / "runs", WORKBENCH / "best.jsonl"

_HEADING = {"started": str, "solution": str, "note": str, "planned": int}
_RESULT = {"task": str, "verdict": str, "score": Score | None}
_BEST = {"task": str, "score": Score}

_digest = cache(digest)


def task_of(problem: Problem, case: Case) -> str:
    """A name for an input and the way it is scored. Only scores of one task can be compared."""
    referees = [_digest(path) for path in (problem.checker, problem.interactor) if path]
    return " ".join([_digest(case.input), *referees, *problem.flags, problem.objective or ""])


def _append(path: Path, entry: Mapping[str, object]) -> None:
    with open(path, "a+b", buffering=0) as file:
        file.seek(max(0, file.tell() - 1))
        torn = file.read(1) not in (b"", b"\n")  # a full disk or a power cut left half a line
        file.write(b"\n" * torn + json.dumps(entry).encode() + b"\n")


def _read(path: Path) -> Iterator[dict[str, Any]]:
    """The lines that are whole."""
    for line in path.read_text("utf-8-sig", "replace").splitlines() if path.is_file() else ():
        try:
            entry = json.loads(line)
        except ValueError:
            continue
        if isinstance(entry, dict):
            yield entry


def _fits(entry: Mapping[str, object], shape: Mapping[str, Any]) -> bool:
    return all(isinstance(entry.get(key, ...), kind) for key, kind in shape.items())


class Bests:
    """The best score of each task, among all the recorded runs that passed."""

    def __init__(self) -> None:
        self.scores: dict[str, Score] = {}
        for entry in _read(BESTS):
            if entry.get("format") == FORMAT and _fits(entry, _BEST):
                self.offer(entry["task"], entry["score"])

    def offer(self, task: str, score: Score) -> bool:
        """Take the score if it is a new best."""
        best = self.scores.get(task)
        if best is None or (score < best if task.endswith("min") else score > best):
            self.scores[task] = score
            return True
        return False

    def relative(self, task: str, score: Score | None) -> float:
        """A score as a percentage of the best. A failure has none, which gives 0."""
        best = self.scores.get(task, score)
        if score is None or best is None or (score != best and score * best <= 0):
            return 0.0
        return 100 * min(score / best, best / score) if best else 100.0


@dataclass(frozen=True)
class Standing:
    best: Score | None
    relative: float
    beaten: Score | None = None  # the best before this run, if the run improved on it


def _numbers() -> list[int]:
    names = os.listdir(RUNS) if RUNS.is_dir() else []
    return sorted(int(name) for name in names if name.isdecimal())


class NoRecord:
    """Stands in for a record when nothing is kept."""

    folder: Path | None = None

    def keeping(self, run: Run) -> Run:
        return run

    def add(self, result: Result) -> Standing | None:
        return None

    def standing(self, result: Result) -> Standing | None:
        return None


class Record(NoRecord):
    """One solution's runs in one command: a numbered folder with its code, outputs and results."""

    folder: Path

    def __init__(self, problem: Problem, planned: int, note: str, bests: Bests) -> None:
        self.problem, self.bests = problem, bests
        workbench_folder(RUNS.name)
        self.number = max(_numbers(), default=0)
        while True:  # making the folder is what claims a number
            self.number += 1
            self.folder = RUNS / str(self.number)
            with suppress(FileExistsError):
                self.folder.mkdir()
                break
        self.path = self.folder / "record.jsonl"
        heading = {
            "format": FORMAT,
            "started": time.strftime("%Y-%m-%dT%H:%M:%S%z"),
            "solution": problem.name,
            "objective": problem.objective,
            "planned": planned,
            "note": note,
        }
        _append(self.path, heading)
        shutil.copyfile(problem.solution, self.folder / f"solution{problem.solution.suffix}")

    def keeping(self, run: Run) -> Run:
        """The same run, with its output kept here."""
        path = self.folder / "outputs" / f"{run.case.name}.{run.seed}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        return replace(run, keep_output=path)

    def add(self, result: Result) -> Standing | None:
        task, score = task_of(self.problem, result.run.case), _counted(result)
        _append(self.path, result.fields() | {"task": task})
        before = self.bests.scores.get(task)
        if score is None or not self.problem.objective or not self.bests.offer(task, score):
            return self.standing(result)
        _append(BESTS, {"format": FORMAT, "task": task, "score": score, "run": self.number})
        return Standing(score, 100.0, before)

    def standing(self, result: Result) -> Standing | None:
        if not self.problem.objective:
            return None
        task = task_of(self.problem, result.run.case)
        return Standing(self.bests.scores.get(task), self.bests.relative(task, _counted(result)))


def _counted(result: Result) -> Score | None:
    return None if result.ruling.failed else result.ruling.score


@dataclass(frozen=True)
class PastRun:
    number: int
    started: str
    solution: str
    note: str
    planned: int
    finished: int
    failed: int
    mean_score: float | None  # of the runs that passed
    relative: float | None  # the mean, against today's bests


def _past_run(number: int, bests: Bests) -> PastRun | None:
    heading, *entries = [*_read(RUNS / str(number) / "record.jsonl")] or [{}]
    if heading.get("format") != FORMAT or not _fits(heading, _HEADING):
        return None
    entries = [entry for entry in entries if _fits(entry, _RESULT)]
    passes = [entry for entry in entries if entry["verdict"] in (Verdict.AC, Verdict.UNCHECKED)]
    scores = [entry["score"] for entry in passes if entry["score"] is not None]
    total = sum(bests.relative(entry["task"], entry["score"]) for entry in passes)
    return PastRun(
        number,
        **{key: heading[key] for key in _HEADING},
        finished=len(entries),
        failed=len(entries) - len(passes),
        mean_score=mean(scores) if scores else None,
        relative=total / len(entries) if entries and heading.get("objective") else None,
    )


def past_runs(count: int) -> dict[int, PastRun | None]:
    """The latest records, oldest first. None stands for one that this version cannot read."""
    bests = Bests()
    return {number: _past_run(number, bests) for number in _numbers()[-count:]}
