"""`compare`: two solutions on the same cases and seeds."""

from argparse import Namespace
from dataclasses import replace

from ..kit import locate
from ..problem.settings import solution_of
from ..run.trial import Run
from .shared.comparison import Comparison, Pair, compare, comparison_lines, run_pairs
from .shared.options import TARGET, Add, add_record, add_runs, rerun_command
from .shared.output import exit_status, say, show, show_json, show_result
from .shared.plan import name_of, plan_of, start
from .shared.progress import Progress
from .shared.records import open_records


def add_options(add: Add) -> None:
    add("a", metavar="A", help=f"{TARGET}; it gives the rules and cases")
    add("b", metavar="B", help="the other solution")
    add_runs(add)
    add_record(add)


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
    plan = plan_of(options.a, options, options.repeat)
    problem, planned = plan.problem, plan.runs
    plan.require_measure()
    sides = [plan, replace(plan, name=name_of(options.b), solution=solution_of(locate(options.b)))]
    pairs: list[Pair] = []
    progress = Progress(len(planned), "pairs of runs", 2 * problem.time_limit / options.jobs)
    with progress, start(problem, options.jobs, len(planned)) as runner:
        programs = [runner.build.solution(side.solution, options.python) for side in sides]
        records = open_records(sides, options.note, not options.no_record)
        a, b = (
            [Run(program, *run, outputs=record.outputs if record else None) for run in planned]
            for program, record in zip(programs, records, strict=True)
        )
        for pair in progress.track(run_pairs(runner, a, b)):
            pairs.append(pair)
            for record, result in zip(filter(None, records), pair, strict=False):
                record.add(result)
    found, names = compare(pairs, problem.objective), {"A": options.a, "B": options.b}
    results = [(side, result) for pair in pairs for side, result in zip("AB", pair, strict=True)]
    if not problem.objective and any(result.score is not None for _, result in results):
        say("note", "only passes are compared: to compare scores, give --objective")
    if options.json:
        rows = [{"side": side, **result.fields()} for side, result in results]
        show_json({**vars(found), "results": rows}, progress.stopped)
    elif pairs:
        show(plan.heading, f"  A is {options.a}, B is {options.b}")
        show(*comparison_lines(found, "A", "B", problem.scored))
        # B ran by A's rules, and so must its rerun.
        rules = {"problem": problem.folder} if sides[1].solution.parent != problem.folder else {}
        for side, result in {s: r for s, r in results if r.failed}.items():
            show_result(f"{side} on {result.case} seed {result.seed}", result)
            rerun = rerun_command(names[side], options, result.case, result.seed, **rules)
            show(f"    rerun: {rerun}")
        show(_conclusion(found, names))
    return progress.stopped or exit_status(result for _, result in results)
