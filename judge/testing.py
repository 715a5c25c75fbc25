"""The `test` command: judge each target on its cases."""

from argparse import Namespace
from collections.abc import Iterable, Sequence

from . import report
from .cases import find_cases, select
from .errors import BuildError, SetupError
from .problem import Problem, kit_problems, load_problem, locate
from .process import cores
from .runner import Result, Run, Runner
from .verdict import Ruling, Verdict

MOST_RUNS = 200_000


def _plan(options: Namespace) -> list[tuple[Problem, list[Run]]]:
    """Every problem with its runs, so that a bad file is refused before anything runs."""
    targets = [locate(target) for target in options.targets] or list(kit_problems().values())
    folder = locate(options.problem) if options.problem else None
    seeds = range(options.seed, options.seed + options.repeat)
    plan = []
    for target in targets:
        problem = load_problem(target, vars(options), folder)
        place = problem.cases or problem.folder
        cases = find_cases(place, beside=problem.cases is None, scored=problem.scored)
        cases = select(cases, options.only)
        if len(cases) * len(seeds) > MOST_RUNS:
            raise SetupError(f"more than {MOST_RUNS} runs: lower --repeat, or use --only")
        plan.append((problem, [Run(case, seed) for case in cases for seed in seeds]))
    return plan


def _results(runner: Runner, runs: Sequence[Run], python: str | None) -> Iterable[Result]:
    try:
        solution = runner.build(runner.problem.solution, python)
    except BuildError as error:
        return [Result(run, Ruling(Verdict.CE, str(error))) for run in runs]
    return runner.judge_all(solution, runs)


def _judge(problem: Problem, runs: Sequence[Run], options: Namespace) -> list[Result]:
    results = []
    with Runner(problem, min(options.jobs, len(runs)), capture=options.show) as runner:
        coming = _results(runner, runs, options.python)
        if options.json:
            return list(coming)
        table = report.Table(problem, runs)
        for result in coming:
            table.add(result)
            results.append(result)
    table.finish(results)
    return results


def test(options: Namespace) -> int:
    plan = _plan(options)
    if options.jobs > cores():
        report.say("note", f"{options.jobs} jobs on {cores()} cores: times and scores will suffer")
    judged: list[tuple[Problem, Result]] = []
    for problem, runs in plan:
        results = _judge(problem, runs, options)
        for notice in report.near_misses(problem, results):
            report.say("note", notice)
        judged += [(problem, result) for result in results]
    if options.json:
        import json  # here, as start-up time counts

        records = [report.as_record(problem, result, options.show) for problem, result in judged]
        print(json.dumps({"format": 1, "results": records}))
    elif len(plan) > 1:
        print(f"{len(plan)} problems: {report.tally([result for _, result in judged])}")
    failures = {result.ruling.verdict for _, result in judged} - {Verdict.AC, Verdict.UNCHECKED}
    return 2 if Verdict.JE in failures else 1 if failures else 0
