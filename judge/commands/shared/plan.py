"""From a target and options to the runs that are to be made."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...kit import SetupError, locate
from ...problem.cases import Case, find_cases, select
from ...problem.files import digest
from ...problem.settings import Problem, load_problem, solution_of
from ...run.process import cores
from ...run.runner import Runner, open_runner
from .options import MOST_RUNS, settings_given
from .output import say


@dataclass(frozen=True)
class Plan:
    target: str  # as it was typed
    name: str
    solution: Path
    problem: Problem
    cases: Sequence[Case] = ()
    seeds: range = range(1)

    @property
    def runs(self) -> list[tuple[Case, int]]:
        return [(case, seed) for case in self.cases for seed in self.seeds]

    @property
    def heading(self) -> str:
        problem = self.problem
        title = f": {problem.title}" if problem.title else ""
        aim = f", {problem.objective}imise" if problem.objective else ""
        return f"{self.name}{title} ({problem.time_limit:g} s, {problem.memory_limit:g} MB{aim})"

    @cached_property
    def tasks(self) -> dict[str, str]:
        """For each case, a name for its input and its scoring. Scores compare within a task."""
        problem = self.problem
        referees = [digest(path) for path in (problem.checker, problem.interactor) if path]
        scoring = " ".join([*referees, *problem.flags, problem.objective or ""])
        return {case.name: f"{digest(case.input)} {scoring}" for case in self.cases}

    def require_measure(self) -> None:
        """Refuse a problem on which one run cannot be called better than another."""
        if self.problem.scored and not self.problem.objective:
            raise SetupError(f"{self.name}: which scores are better? Give --objective min or max")
        if not self.problem.protocol and not any(case.answer for case in self.cases):
            raise SetupError(f"{self.name}: no answer files and no checker, so nothing to go by")


def name_of(target: str) -> str:
    path = locate(target)
    return str(path) if path.is_file() else path.resolve().name


def problem_of(target: str, options: Namespace) -> Problem:
    return load_problem(locate(options.problem or target), settings_given(options))


def plan_of(target: str, options: Namespace, repeat: int = 1) -> Plan:
    problem, solution = problem_of(target, options), solution_of(locate(target))
    place = problem.cases or problem.folder
    cases = find_cases(place, beside=problem.cases is None, scored=problem.scored)
    cases = select(cases, options.only)
    if len(cases) * repeat > MOST_RUNS:
        raise SetupError(f"more than {MOST_RUNS} runs: lower --repeat, or use --only")
    seeds = range(options.seed, options.seed + repeat)
    return Plan(target, name_of(target), solution, problem, cases, seeds)


def start(problem: Problem, jobs: int, runs: int) -> AbstractContextManager[Runner]:
    if (jobs := min(jobs, runs)) > cores():
        say("note", f"{jobs} jobs on {cores()} cores: times and scores will suffer")
    return open_runner(problem, jobs)
