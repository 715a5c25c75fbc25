"""The `stress` command: generated inputs, until the solution and an exact solver disagree."""

import itertools
import shutil
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from . import report
from .cases import Case
from .errors import SetupError
from .files import PROBLEMS, digest, excerpt, workbench_folder
from .plan import exit_status, problem_of, rerun_command
from .problem import Problem, programs_named
from .process import NOTHING
from .progress import Progress
from .runner import Result, Run, Runner
from .verdict import Verdict, parse_score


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
        self.tools = {path: runner.build_tool(path).command for path in (generator, exact) if path}
        self.solution = runner.build(runner.problem.solution, options.python)

    def make(self, tool: Path, words: list[str], stdin: Path, stdout: Path, seed: int) -> None:
        if failure := self.runner.run_tool([*self.tools[tool], *words], stdin, stdout, seed):
            hint = ". For smaller inputs, give the generator an --argument" * (tool is self.exact)
            raise SetupError(f"{tool} failed on seed {seed} ({failure}){hint}")

    def attempt(self, seed: int) -> tuple[Result, str]:
        """The result on one seed's input, and that input's digest. Only a failure's files stay."""
        folder = self.runner.scratch / f"stress-{seed}"
        folder.mkdir()
        case = Case(folder.name, folder / "input", folder / "answer" if self.exact else None)
        self.make(self.generator, [str(seed), *self.words], NOTHING, case.input, seed)
        if not case.input.stat().st_size:
            raise SetupError(f"{self.generator} printed nothing for seed {seed}")
        if self.exact and case.answer:
            self.make(self.exact, [], case.input, case.answer, seed)
            if self.runner.problem.objective and parse_score(excerpt(case.answer)) is None:
                raise SetupError(
                    f"{self.exact} must print only the best score, as there is an objective"
                )
        result, name = self.runner.judge(Run(self.solution, case, seed)), digest(case.input)
        if not result.ruling.failed and (result.ruling.gap or 0) < 0:
            message = f"the score beats that of {self.exact}: it, or the checker, is wrong"
            result = replace(
                result, ruling=replace(result.ruling, verdict=Verdict.JE, message=message)
            )
        if not result.ruling.failed:
            shutil.rmtree(folder)
        return result, name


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
    with progress, Runner(problem, min(options.jobs, options.runs)) as runner:
        stress = _Stress(runner, generator, exact, options)
        for result, name in progress.track(runner.map(stress.attempt, seeds)):
            if result.ruling.failed:
                failure, saved = result, _save(result.run.case, problem)
                break
            agreed += 1
            inputs.add(name)
    if agreed > 1 and len(inputs) == 1:
        report.say("note", f"every input was the same: {generator} must seed from its argument")
    rerun = None
    if failure and saved:
        options.cases = saved.parent
        rerun = rerun_command(options.target, options, saved.stem, failure.run.seed)
    if options.json:
        found = failure and failure.fields() | {"saved": str(saved), "rerun": rerun}
        counts = {"agreed": agreed, "different_inputs": len(inputs)}
        report.show_json({**counts, "failure": found}, progress.stopped)
    else:
        judge = f"agreed with {exact.name}" if exact else "passed, with no exact solver,"
        report.show(
            report.heading(problem), f"  {judge} on {agreed} inputs ({len(inputs)} different)"
        )
        if failure:
            report.show_result(f"seed {failure.run.seed}", failure)
            report.show(f"  saved as {saved}", f"  rerun: {rerun}")
    return progress.stopped or exit_status([failure] if failure else [])
