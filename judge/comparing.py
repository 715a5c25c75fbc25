"""The `compare` command: two solutions on the same cases and seeds."""

from argparse import Namespace

from . import report
from .comparison import Comparison, Pair, compare, run_pairs
from .plan import exit_status, open_records, plan_of, require_measure, rerun_command
from .problem import load_problem, locate
from .progress import Progress
from .runner import Run, Runner


def _conclusion(found: Comparison, names: dict[str, str]) -> str:
    if found.conclusion != "cannot tell":
        return f"{found.conclusion}: {names[found.conclusion[0]]}."
    a, b = found.failures
    if a != b:
        return f"Cannot tell, but {'A' if a > b else 'B'} failed more often: mend that first."
    if found.cases and found.ties == len(found.cases):
        return "Cannot tell: they did equally well on every case."
    return "Cannot tell which is better: more cases would narrow it down."


def main(options: Namespace) -> int:
    plan = plan_of(options.a, options)
    problem, planned = plan.problem, plan.runs
    require_measure(plan)
    sides = problem, load_problem(locate(options.b), vars(options), problem.folder)
    pairs: list[Pair] = []
    progress = Progress(len(planned), "pairs of runs", 2 * problem.time_limit / options.jobs)
    with progress, Runner(problem, min(options.jobs, len(planned))) as runner:
        a, b = (runner.build(side.solution, options.python) for side in sides)
        of_a, of_b = open_records(sides, len(planned), options)
        runs = ((of_a.keeping(Run(a, *run)), of_b.keeping(Run(b, *run))) for run in planned)
        for pair in progress.track(run_pairs(runner, runs)):
            pairs.append(pair)
            of_a.add(pair[0])
            of_b.add(pair[1])
    found, names = compare(pairs, problem.objective), {"A": options.a, "B": options.b}
    results = [(side, result) for pair in pairs for side, result in zip("AB", pair, strict=True)]
    if not problem.objective and any(result.ruling.score is not None for _, result in results):
        report.say("note", "only passes are compared: to compare scores, give --objective")
    if options.json:
        rows = [{"side": side, **result.fields()} for side, result in results]
        report.show_json({**vars(found), "results": rows}, progress.stopped)
    elif pairs:
        report.show(report.heading(problem), f"  A is {options.a}, B is {options.b}")
        report.show(*report.comparison_lines(found, "A", "B", problem.scored))
        if sides[1].solution.parent != problem.folder:  # B ran by A's rules, and so must its rerun
            options.problem = str(problem.folder)
        for side, result in {s: r for s, r in results if r.ruling.failed}.items():
            case, seed = result.run.case.name, result.run.seed
            report.show_result(f"{side} on {case} seed {seed}", result)
            report.show(f"    rerun: {rerun_command(names[side], options, case, seed)}")
        report.show(_conclusion(found, names))
    return progress.stopped or exit_status(result for _, result in results)
