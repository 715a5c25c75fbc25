"""`stress`: generated inputs, until the solution and an exact solver disagree."""

import itertools
import shutil
from argparse import Namespace
from dataclasses import replace

from ..kit import SetupError
from ..problem.cases import Case
from ..results import Result, Verdict
from ..run.trial import Run
from .shared.generator import Generator, add_generator, case_folder, find_tool, save
from .shared.options import MOST_RUNS, TARGET, Add, add_jobs, add_rules, rerun_command, whole
from .shared.output import exit_status, show, show_json, show_result
from .shared.plan import bare_plan, start
from .shared.progress import Progress


def add_options(add: Add) -> None:
    add("target", metavar="TARGET", help=TARGET)
    add_generator(add)
    add("--exact", metavar="FILE", help="prints the answer (default: exact.* or brute.*)")
    add("--runs", **whole(1, MOST_RUNS, 1000), help="inputs to try at most (default: 1000)")
    add_rules(add)
    add_jobs(add)


def main(options: Namespace) -> int:
    plan = bare_plan(options.target, options, options.runs)
    problem, seeds = plan.problem, plan.seeds
    exact = find_tool(options.exact, problem.folder, "--exact", "exact", "brute")
    if exact is None and not problem.protocol:
        raise SetupError(f"{problem.folder.absolute()} has no exact.*: give --exact FILE")
    if problem.objective:
        problem = replace(problem, optimal=bool(exact), max_gap=None)

    def attempt(seed: int) -> tuple[Case, Result]:
        result = runner.judge(Run(solution, case := generator.case(seed), seed))
        if result.verdict is Verdict.UNCHECKED:
            raise SetupError(result.message + ": give --exact FILE" * (not exact))
        if not result.failed:
            shutil.rmtree(case.input.parent)
        return case, result

    agreed, failure, found = [], None, None
    progress = Progress(len(seeds), "inputs", problem.time_limit / options.jobs)
    with progress, start(problem, options.jobs, len(seeds)) as runner:
        generator = Generator(runner.build, options, exact)
        solution = runner.build.solution(plan.solution)
        for case, result in progress.track(runner.map(attempt, seeds)):
            if result.failed:
                folder, taken = case_folder(problem, "stress")
                names = (f"stress-{result.seed}" + f"-{n}" * (n > 1) for n in itertools.count(1))
                saved = save(case, folder, next(name for name in names if name not in taken))
                rules = {"cases": folder, "optimal": problem.optimal or None}
                rerun = rerun_command(plan.target, options, saved.stem, result.seed, **rules)
                failure = replace(result, case=saved.stem)
                found = failure.fields() | {"saved": str(saved), "rerun": rerun}
                break
            agreed.append(result.seed)
    different = generator.different(agreed) if agreed else 0
    if options.json:
        counts = {"agreed": len(agreed), "different_inputs": different}
        show_json({**counts, "failure": found}, progress.stopped)
    else:
        judge = f"agreed with {exact.name}" if exact else "passed, with no exact solver,"
        show(plan.heading, f"  {judge} on {len(agreed)} inputs ({different} different)")
        if failure:
            show_result(f"seed {failure.seed}", failure)
            show(f"  saved as {saved}", f"  rerun: {rerun}")
    return progress.stopped or exit_status([failure] if failure else [])
