"""`stress`: generated inputs, until the solution and an exact solver disagree."""

import itertools
import shutil
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..kit import PROBLEMS, SetupError, locate
from ..problem.cases import Case
from ..problem.files import digest, excerpt, parse_score
from ..problem.languages import programs_named
from ..problem.settings import Problem, solution_of
from ..results import Result, Verdict
from ..run.process import NOTHING
from ..run.runner import Runner
from ..run.trial import Run
from .shared.options import MOST_RUNS, TARGET, Add, add_jobs, add_rules, rerun_command, whole
from .shared.output import exit_status, say, show, show_json, show_result
from .shared.plan import Plan, name_of, problem_of, start
from .shared.progress import Progress
from .shared.records import workbench_folder


def add_options(add: Add) -> None:
    add("target", metavar="TARGET", help=TARGET)
    add_rules(add)
    add_jobs(add)
    add("--generator", metavar="FILE", help="called with a seed (default: generate.* or gen.*)")
    add("--argument", action="append", default=[], metavar="WORD", help="passed after the seed")
    add("--exact", metavar="FILE", help="prints the answer (default: exact.* or brute.*)")
    add("--runs", **whole(1, MOST_RUNS, 1000), help="inputs to try at most (default: 1000)")


def _tool(given: str | None, folder: Path, option: str, *stems: str) -> Path | None:
    if given and not Path(given).is_file():
        raise SetupError(f"{option}: no file at {given}")
    found = [Path(given)] if given else programs_named(folder, *stems)
    if len(found) > 1:
        raise SetupError(f"{' and '.join(map(str, found))} could both serve: give {option} FILE")
    return found[0] if found else None


class _Stress:
    def __init__(
        self, runner: Runner, generator: Path, exact: Path | None, options: Namespace
    ) -> None:
        self.runner, self.generator, self.exact = runner, generator, exact
        self.words = options.argument
        self.tools = {path: runner.build.tool(path) for path in (generator, exact) if path}
        self.solution = runner.build.solution(solution_of(locate(options.target)), options.python)

    def make(self, tool: Path, words: list[str], stdin: Path, stdout: Path, seed: int) -> None:
        if failure := self.runner.run_tool(self.tools[tool], words, stdin, stdout, seed):
            hint = ". For smaller inputs, give the generator an --argument" * (tool is self.exact)
            raise SetupError(f"{tool} failed on seed {seed} ({failure}){hint}")

    def attempt(self, seed: int) -> tuple[Case, Result, str]:
        """The result on one seed's input, and that input's digest. Only a failure's files stay."""
        folder = self.runner.build.scratch / f"stress-{seed}"
        folder.mkdir()
        case = Case(folder.name, folder / "input", folder / "answer" if self.exact else None)
        self.make(self.generator, [str(seed), *self.words], NOTHING, case.input, seed)
        if not case.input.stat().st_size:
            raise SetupError(f"{self.generator} printed nothing for seed {seed}")
        if self.exact and case.answer:
            self.make(self.exact, [], case.input, case.answer, seed)
            if self.runner.build.problem.objective and parse_score(excerpt(case.answer)) is None:
                raise SetupError(
                    f"{self.exact} must print only the best score, as there is an objective"
                )
        result, name = self.runner.judge(Run(self.solution, case, seed)), digest(case.input)
        if not result.failed and (result.gap or 0) < 0:
            message = f"the score beats that of {self.exact}: it, or the checker, is wrong"
            result = replace(result, verdict=Verdict.JE, message=message)
        if not result.failed:
            shutil.rmtree(folder)
        return case, result, name


def _save(case: Case, problem: Problem) -> Path:
    """Copy the case in among the problem's own, under a name that is free. Gives its input."""
    folder = problem.cases or problem.folder / "cases"
    if folder.resolve().is_relative_to(PROBLEMS):  # the kit is not the user's to fill
        folder = workbench_folder(f"stress/{problem.folder.resolve().name}")
    folder.mkdir(exist_ok=True)
    taken = {path.name.lower().partition(".")[0] for path in folder.iterdir()}
    names = (case.name + (f"-{n}" if n > 1 else "") for n in itertools.count(1))
    name = next(name for name in names if name not in taken)
    for source, ending in (case.input, "in"), (case.answer, "ans"):
        if source:
            with open(source, "rb") as original, open(folder / f"{name}.{ending}", "xb") as copy:
                shutil.copyfileobj(original, copy)
    return folder / f"{name}.in"


def main(options: Namespace) -> int:
    problem = problem_of(options.target, options)
    generator = _tool(options.generator, problem.folder, "--generator", "generate", "gen")
    exact = _tool(options.exact, problem.folder, "--exact", "exact", "brute")
    if generator is None:
        raise SetupError(f"{problem.folder.absolute()} has no generate.*: give --generator FILE")
    if exact is None and not problem.protocol:
        raise SetupError(f"{problem.folder.absolute()} has no exact.*: give --exact FILE")
    if problem.objective:  # any shortfall is a disagreement
        problem = replace(problem, max_gap=0 if exact else None)
    seeds, inputs = range(options.seed, options.seed + options.runs), set()
    agreed, failure, saved = 0, None, None
    progress = Progress(options.runs, "inputs", problem.time_limit / options.jobs)
    with progress, start(problem, options.jobs, options.runs) as runner:
        stress = _Stress(runner, generator, exact, options)
        for case, result, name in progress.track(runner.map(stress.attempt, seeds)):
            if result.failed:
                failure, saved = result, _save(case, problem)
                break
            agreed += 1
            inputs.add(name)
    if agreed > 1 and len(inputs) == 1:
        say("note", f"every input was the same: {generator} must seed from its argument")
    rerun = None
    if failure and saved:
        rerun = rerun_command(options.target, options, saved.stem, failure.seed, cases=saved.parent)
    if options.json:
        found = failure and failure.fields() | {"saved": str(saved), "rerun": rerun}
        counts = {"agreed": agreed, "different_inputs": len(inputs)}
        show_json({**counts, "failure": found}, progress.stopped)
    else:
        judge = f"agreed with {exact.name}" if exact else "passed, with no exact solver,"
        show(Plan(options.target, name_of(options.target), Path(), problem).heading)
        show(f"  {judge} on {agreed} inputs ({len(inputs)} different)")
        if failure:
            show_result(f"seed {failure.seed}", failure)
            show(f"  saved as {saved}", f"  rerun: {rerun}")
    return progress.stopped or exit_status([failure] if failure else [])
