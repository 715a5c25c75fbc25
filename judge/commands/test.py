"""`test`: judge each target on its cases."""

import os
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..kit import BuildError, kit_problems
from ..problem.settings import Problem
from ..results import Result, Score, Verdict
from ..run.trial import Run
from .shared import output
from .shared.options import TARGET, Add, add_record, add_runs, rerun_command
from .shared.plan import Plan, plan_of, start
from .shared.progress import Progress
from .shared.ranges import split
from .shared.rates import rate_lines, rates
from .shared.records import Record, numbered_folder, open_record
from .shared.statistics import mean_known

NEAR = 0.05  # of a limit
_RERUNS_SHOWN = 5


def add_options(add: Add) -> None:
    add("targets", nargs="*", metavar="TARGET", help=TARGET)
    add_runs(add)
    add_record(add)
    add("--show", action="store_true", help="show each run's output and stderr")
    add("--keep", action="store_true", help="keep each run's files, and its scorer's, in a folder")


class _Test:
    """One target's runs. A row is printed as each ends, unless the output is to be JSON."""

    def __init__(self, plan: Plan, options: Namespace) -> None:
        self.plan, self.options, self.repeated = plan, options, len(plan.seeds) > 1
        self.results: list[Result] = []
        self.record: Record | None = None
        self.kept: Path | None = None
        self.width = max(len(self.label(case.name, plan.seeds[-1])) for case in plan.cases)

    def judge(self, progress: Progress) -> None:
        options, plan, planned = self.options, self.plan, self.plan.runs
        with start(plan.problem, options.jobs, len(planned)) as runner:
            coming: Iterable[Result]
            try:
                solution = runner.build.solution(plan.solution)
            except BuildError as error:
                coming = [Result(Verdict.CE, str(error), case=c.name, seed=s) for c, s in planned]
            else:
                self.record = open_record(plan, solution.bundle, len(planned), options)
                self.kept = numbered_folder("kept") if options.keep else None
                outputs = self.record.outputs if self.record else None
                run = partial(Run, solution, outputs=outputs, show=options.show)
                runs = [run(c, seed, keep=self.kept_in(c.name, seed)) for c, seed in planned]
                coming = runner.map(runner.judge, runs)
            if not options.json:
                output.show(plan.heading)
            for result in progress.track(coming):
                self.results.append(result)
                beaten = self.record.add(result) if self.record else None
                if not options.json:
                    self.show_row(result, beaten)

    def label(self, case: str, seed: int) -> str:
        return output.printable(case) + f" seed {seed}" * self.repeated

    def kept_in(self, case: str, seed: int) -> Path | None:
        return self.kept / f"{case}.{seed}" if self.kept else None

    def rerun(self, result: Result) -> str:
        return rerun_command(self.plan.target, self.options, result.case, result.seed)

    def standing(self, result: Result) -> tuple[Score | None, float | None]:
        """The best score of the result's task, and the result's as a percentage of that."""
        if not (self.record and self.plan.problem.objective):
            return None, None
        bests, task = self.record.bests, self.plan.tasks[result.case]
        return bests.scores.get(task), bests.relative(task, result)

    def show_row(self, result: Result, beaten: Score | None) -> None:
        line = output.row(self.label(result.case, result.seed).ljust(self.width), result)
        if beaten is not None:
            line += f"  new best (was {output.number(beaten)})"
        elif not result.failed and (share := self.standing(result)[1]) is not None:
            line += f"  {share:.3f}% of best"
        texts = [f"--- {name} ---\n{text}" for name, text in result.streams.items() if text]
        if result.verdict is not Verdict.AC:
            again = "\n" in result.message and [r.message for r in self.results[-2:-1]]
            texts.insert(0, "(as above)" if again == [result.message] else result.message)
        if kept := self.kept_in(result.case, result.seed):
            texts.append(f"kept in {kept}: {', '.join(sorted(os.listdir(kept)))}")
        print(line, *map(output.indented, texts), sep="\n", flush=True)

    def summary(self, results: Sequence[Result]) -> dict[str, Any]:
        scores = [r.score for r in results if r.score is not None and not r.failed]
        return {
            "runs": len(results),
            "passed": sum(result.verdict is Verdict.AC for result in results),
            "mean_score": mean_known(scores),
            "mean_gap": mean_known(result.gap for result in results),
            "relative": mean_known(self.standing(result)[1] for result in results),
            "slowest": max(result.seconds for result in results),
        }

    def ranges(self) -> list[dict[str, Any]]:
        name = self.options.by
        groups = split(name, [(r.values.get(name), r) for r in self.results]) if name else []
        return [bounds | self.summary(results) for bounds, results in groups]

    def show_summary(self) -> None:
        results, whole = self.results, self.summary(self.results)
        parts = [output.tally(results)]
        if whole["mean_gap"] is not None:
            parts.append(f"mean gap {output.percent(whole['mean_gap'])}")
        slowest = max(results, key=lambda result: result.seconds)
        if slowest.seconds:
            label = self.label(slowest.case, slowest.seed)
            parts.append(f"slowest {slowest.seconds:.3f} s ({label})")
            parts.append(f"most memory {max(result.memory_mb for result in results):.1f} MB")
        print("  " + "; ".join(parts), flush=True)
        if self.record:
            means = [f"mean score {output.number(whole['mean_score'])}"]
            means += [f"{whole['relative']:.3f}% of best"] if whole["relative"] is not None else []
            output.show(f"  {', '.join(means)}; kept in {self.record.folder}")
        if rows := [*map(_range_row, self.ranges())]:
            header = self.options.by, "passed", "mean score", "mean gap", "of best", "slowest"
            output.show("", *output.columns([header, *rows], "<>>>>>"))
        if self.repeated and slowest.seconds:
            output.show("", *rate_lines(rates(results, len(self.plan.cases))))
            first_failures = {r.case: r for r in reversed(results) if r.failed}
            for result in list(reversed(first_failures.values()))[:_RERUNS_SHOWN]:
                output.show(f"  rerun the {result.verdict}: {self.rerun(result)}")

    def result_fields(self, result: Result) -> dict[str, object]:
        best, relative = self.standing(result)
        rerun = self.rerun(result) if result.failed else None
        kept = self.kept_in(result.case, result.seed)
        standing = {"best": best, "relative": relative, "rerun": rerun, "kept": kept and str(kept)}
        return {"problem": self.plan.name, **result.fields(), **standing, **result.streams}

    def summary_fields(self) -> dict[str, object]:
        fields = {"problem": self.plan.name, "record": self.record and str(self.record.folder)}
        repeats = rates(self.results, len(self.plan.cases)) if self.repeated else {}
        return {**fields, "by": self.ranges(), **repeats}


def _range_row(one: dict[str, Any]) -> list[str]:
    row = [one["range"], f"{one['passed']}/{one['runs']}", output.number(one["mean_score"])]
    shares = map(output.percent, [one["mean_gap"], one["relative"]])
    return [*row, *shares, f"{one['slowest']:.3f} s"]


def near_misses(problem: Problem, results: Sequence[Result]) -> list[str]:
    """Notices about runs whose verdict might differ on another machine."""
    counts = {
        "time": sum(abs(r.seconds / problem.time_limit - 1) <= NEAR for r in results),
        "memory": sum(1 - NEAR <= r.memory_mb / problem.memory_limit <= 1 for r in results),
    }
    return [
        f"{count} of {len(results)} runs came within {NEAR:.0%} of the {kind} limit"
        for kind, count in counts.items()
        if count
    ]


def main(options: Namespace) -> int:
    # All are planned first, so that a bad file is refused before anything runs.
    targets = options.targets or [str(folder) for folder in kit_problems().values()]
    tests = [_Test(plan_of(target, options, options.repeat), options) for target in targets]
    total = sum(len(one.plan.cases) * len(one.plan.seeds) for one in tests)
    progress = Progress(total, "runs", tests[0].plan.problem.time_limit / options.jobs)
    for one in tests:
        with progress:
            one.judge(progress)
        if one.results and not options.json:
            one.show_summary()
        for notice in near_misses(one.plan.problem, one.results):
            output.say("note", f"{one.plan.name}: {notice}")
        if progress.stopped:
            break
    results = [result for one in tests for result in one.results]
    if options.json:
        rows = [one.result_fields(result) for one in tests for result in one.results]
        summaries = [one.summary_fields() for one in tests if one.results]
        output.show_json({"results": rows, "problems": summaries}, progress.stopped)
    elif len(tests) > 1:
        print(f"{len(tests)} problems: {output.tally(results)}")
    return progress.stopped or output.exit_status(results)
