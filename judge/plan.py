"""What the commands that run solutions share: from options to runs, and back to a command."""

import importlib.util
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .cases import Case, find_cases, select
from .errors import SetupError
from .problem import RULES, Problem, load_problem, locate
from .records import Bests, NoRecord, Record
from .report import say
from .runner import Result
from .verdict import Verdict

MOST_RUNS = 200_000
COMMAND = "python3 -m judge" if __package__ == "judge" else "annealkit"


@dataclass(frozen=True)
class Plan:
    target: str
    problem: Problem
    cases: list[Case]
    seeds: range

    @property
    def runs(self) -> list[tuple[Case, int]]:
        return [(case, seed) for case in self.cases for seed in self.seeds]


def problem_of(target: str, options: Namespace) -> Problem:
    folder = locate(options.problem) if options.problem else None
    return load_problem(locate(target), vars(options), folder)


def plan_of(target: str, options: Namespace) -> Plan:
    problem = problem_of(target, options)
    place = problem.cases or problem.folder
    cases = find_cases(place, beside=problem.cases is None, scored=problem.scored)
    cases = select(cases, options.only)
    if len(cases) * options.repeat > MOST_RUNS:
        raise SetupError(f"more than {MOST_RUNS} runs: lower --repeat, or use --only")
    return Plan(target, problem, cases, range(options.seed, options.seed + options.repeat))


def open_records(problems: Sequence[Problem], planned: int, options: Namespace) -> list[NoRecord]:
    """A record for each solution to one problem, if it is scored."""
    if problems[0].scored and not options.no_record:
        try:
            bests = Bests()
            return [Record(problem, planned, options.note, bests) for problem in problems]
        except OSError as error:  # a read-only folder is no reason not to judge
            say("note", f"nothing will be kept: {error.filename}: {error.strerror}")
    return [NoRecord() for _ in problems]


def require_measure(plan: Plan) -> None:
    """Refuse a problem on which one run cannot be called better than another."""
    problem = plan.problem
    if problem.scored and not problem.objective:
        raise SetupError(f"{problem.name}: which scores are better? Give --objective min or max")
    if not problem.protocol and not any(case.answer for case in plan.cases):
        raise SetupError(f"{problem.name}: no answer files and no checker, so nothing to go by")


def require_extra(extra: str, *packages: str) -> None:
    """Refuse before any run, without paying for the imports."""
    if not all(map(importlib.util.find_spec, packages)):
        install = shlex.join([sys.executable, "-m", "pip", "install", *packages])
        raise SetupError(f"this needs the `{extra}` extra. Install it with: {install}")


def rerun_command(target: str, options: Namespace, case: str, seed: int) -> str:
    """The `test` command for one run, under the same rules."""
    given = {
        key.replace("_", "-"): value
        for key, value in vars(options).items()
        if value is not None and (key in RULES or key in ("problem", "python"))
    }
    words = [target]
    for key, value in (given | {"only": case, "seed": seed}).items():
        words += [f"--{key}={value}"] if str(value).startswith("-") else [f"--{key}", str(value)]
    return f"{COMMAND} test {shlex.join(words)}"


def exit_status(results: Iterable[Result]) -> int:
    failures = {result.ruling.verdict for result in results if result.ruling.failed}
    return 2 if Verdict.JE in failures else 1 if failures else 0
