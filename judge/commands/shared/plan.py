"""From a target and options to the runs that are to be made."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...kit import SetupError, locate
from ...problem.cases import Case, find_cases, own_cases, select
from ...problem.files import digest
from ...problem.settings import Problem, load_problem, solution_of, unread_files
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
    seeds: range
    cases: Sequence[Case] = ()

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
        flags = *problem.flags, *problem.checker_flags
        scoring = " ".join([*referees, *flags, problem.objective or ""])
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


def seeds_of(options: Namespace, count: int | None) -> range:
    return range(options.seed or 0, (options.seed or 0) + (count or 1))


def bare_plan(target: str, options: Namespace, count: int | None) -> Plan:
    """With that many seeds, and no cases."""
    problem = load_problem(locate(options.problem or target), settings_given(options))
    if unread := ", ".join(map(str, unread_files(problem))):
        say("note", f"not read: {unread}. Give their rules as options, or in a problem.toml")
    solution = solution_of(locate(target))
    return Plan(target, name_of(target), solution, problem, seeds_of(options, count))


def plan_of(target: str, options: Namespace, repeat: int | None = 1) -> Plan:
    plan = bare_plan(target, options, repeat)
    problem, solution = plan.problem, plan.solution
    place = problem.cases or problem.folder
    cases = find_cases(place, beside=problem.cases is None, scored=problem.scored)
    if not problem.cases and solution.parent.samefile(place):
        count, cases = len(cases), own_cases(cases, solution)
        if len(cases) < count:
            others = f"{count - len(cases)} cases are named after other problems (see --cases)"
            if not cases:
                raise SetupError(f"{solution}: all {others}")
            say("note", f"{solution}: left out, as {others}")
    cases = select(cases, options.only)
    if len(cases) * len(plan.seeds) > MOST_RUNS:
        raise SetupError(f"more than {MOST_RUNS} runs: lower --repeat, or use --only")
    return replace(plan, cases=cases)


def start(problem: Problem, jobs: int, runs: int) -> AbstractContextManager[Runner]:
    if (jobs := min(jobs, runs)) > cores():
        say("note", f"{jobs} jobs on {cores()} cores: times and scores will suffer")
    return open_runner(problem, jobs)
