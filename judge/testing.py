"""The `test` command: judge each target on its cases."""

from argparse import Namespace
from collections.abc import Iterable, Sequence

from . import report
from .errors import BuildError
from .plan import Plan, exit_status, open_records, plan_of, rerun_command
from .problem import Problem, kit_problems
from .programs import Program
from .progress import Progress
from .records import NoRecord, Standing
from .reliability import Reliability, reliability
from .runner import Result, Run, Runner
from .stats import mean
from .verdict import Ruling, Verdict

NEAR = 0.05  # of a limit
_RERUNS_SHOWN = 5


class _Test:
    """One target's runs. A row is printed as each ends, unless the output is to be JSON."""

    def __init__(self, plan: Plan, options: Namespace) -> None:
        self.plan, self.problem, self.options = plan, plan.problem, options
        self.results: list[Result] = []
        self.record = NoRecord()
        self.last_message = ""
        self.width = max(len(self.label(case.name, plan.seeds[-1])) for case in plan.cases)

    def judge(self, progress: Progress) -> None:
        options, planned = self.options, self.plan.runs
        with Runner(self.problem, min(options.jobs, len(planned)), options.show) as runner:
            coming: Iterable[Result]
            try:
                solution = runner.build(self.problem.solution, options.python)
            except BuildError as error:
                refusal = Ruling(Verdict.CE, str(error))
                coming = [Result(Run(Program(()), *run), refusal) for run in planned]
            else:
                [self.record] = open_records([self.problem], len(planned), options)
                runs = (Run(solution, *run) for run in planned)
                coming = runner.map(runner.judge, map(self.record.keeping, runs))
            if not options.json:
                report.show(report.heading(self.problem))
            for result in progress.track(coming):
                self.results.append(result)
                standing = self.record.add(result)
                if not options.json:
                    self.show_row(result, standing)

    def label(self, case: str, seed: int) -> str:
        return report.printable(case) + (f" seed {seed}" if len(self.plan.seeds) > 1 else "")

    def rerun(self, result: Result) -> str:
        return rerun_command(self.plan.target, self.options, result.run.case.name, result.run.seed)

    def show_row(self, result: Result, standing: Standing | None) -> None:
        ruling, label = result.ruling, self.label(result.run.case.name, result.run.seed)
        lines = [report.row(label.ljust(self.width), result)]
        if standing and not ruling.failed:
            beaten = report.number(standing.beaten)
            of_best = f"{standing.relative:.3f}% of best"
            lines[0] += "  " + (of_best if standing.beaten is None else f"new best (was {beaten})")
        if ruling.verdict is not Verdict.AC:
            repeated = ruling.message == self.last_message and "\n" in ruling.message
            lines.append(report.indented("(as above)" if repeated else ruling.message))
            self.last_message = ruling.message
        for name, text in ("output", result.output), ("stderr", result.stderr):
            if text:
                lines.append(report.indented(f"--- {name} ---\n{text}"))
        print("\n".join(lines), flush=True)

    def show_summary(self) -> None:
        results, parts = self.results, [report.tally(self.results)]
        if gaps := [result.ruling.gap for result in results if result.ruling.gap is not None]:
            parts.append(f"mean gap {mean(gaps):.3f}%")
        slowest = max(results, key=lambda result: result.seconds)
        if slowest.seconds:
            label = self.label(slowest.run.case.name, slowest.run.seed)
            parts.append(f"slowest {slowest.seconds:.3f} s ({label})")
            parts.append(f"most memory {max(result.memory_mb for result in results):.1f} MB")
        print("  " + "; ".join(parts), flush=True)
        if self.record.folder:
            shares = [s.relative for s in map(self.record.standing, results) if s]
            share = f"mean {mean(shares):.3f}% of best" if shares else "no objective, so no best"
            report.show(f"  {share}; kept in {self.record.folder}")
        if len(self.plan.seeds) > 1 and slowest.seconds:
            self.show_rates()

    def show_rates(self) -> None:
        report.show("", *_rate_lines(reliability(self.results, len(self.plan.cases))))
        if any(result.ruling.verdict is Verdict.UNCHECKED for result in self.results):
            report.show("  unchecked runs count as passes here, though they may be wrong")
        first_failures: dict[str, Result] = {}
        for result in self.results:
            if result.ruling.failed and len(first_failures) < _RERUNS_SHOWN:
                first_failures.setdefault(result.run.case.name, result)
        for result in first_failures.values():
            report.show(f"  rerun the {result.ruling.verdict}: {self.rerun(result)}")

    def result_fields(self, result: Result) -> dict[str, object]:
        standing = self.record.standing(result)
        streams = {"output": result.output, "stderr": result.stderr} if self.options.show else {}
        return {
            "problem": self.problem.name,
            **result.fields(),
            "best": standing.best if standing else None,
            "relative": standing.relative if standing else None,
            "rerun": self.rerun(result) if result.ruling.failed else None,
            **streams,
        }

    def summary_fields(self) -> dict[str, object]:
        repeated = len(self.plan.seeds) > 1
        return {
            "problem": self.problem.name,
            "record": self.record.folder and str(self.record.folder),
            **(vars(reliability(self.results, len(self.plan.cases))) if repeated else {}),
        }


def _rate_lines(found: Reliability) -> list[str]:
    rows = [["case", "passed", "95% bounds", "slowest", "least", "mean", "most", "deviation"]]
    for case in found.cases:
        row = [case.case, f"{case.passed}/{case.runs}", report.bounds(case.rate, ".1%")]
        spread = ["-"] * 4
        if scores := case.scores:
            spread = [report.number(value) for value in (scores.least, scores.mean, scores.most)]
            spread.append(f"{scores.deviation:.6g}")
        rows.append([*row, f"{case.slowest:.3f} s", *spread])
    width = 8 if any(case.scores for case in found.cases) else 4
    lines = report.columns([row[:width] for row in rows], "<".ljust(width, ">"))
    if chance := found.submission:
        bounds = report.bounds(chance, ".1%")
        lines.append(f"  a submission passes every case with chance {chance.value:.1%} ({bounds})")
    return lines


def near_misses(problem: Problem, results: Sequence[Result]) -> list[str]:
    """Notices about runs whose verdict might differ on another machine."""
    counts = {
        "time": sum(abs(r.seconds / problem.time_limit - 1) <= NEAR for r in results),
        "memory": sum(1 - NEAR <= r.memory_mb / problem.memory_limit <= 1 for r in results),
    }
    return [
        f"{problem.name}: {count} of {len(results)} runs came within {NEAR:.0%} of the {kind} limit"
        for kind, count in counts.items()
        if count
    ]


def main(options: Namespace) -> int:
    # All are planned first, so that a bad file is refused before anything runs.
    targets = options.targets or [str(folder) for folder in kit_problems().values()]
    tests = [_Test(plan_of(target, options), options) for target in targets]
    total = sum(len(one.plan.cases) for one in tests) * options.repeat
    progress = Progress(total, "runs", tests[0].problem.time_limit / options.jobs)
    for one in tests:
        with progress:
            one.judge(progress)
        if one.results and not options.json:
            one.show_summary()
        for notice in near_misses(one.problem, one.results):
            report.say("note", notice)
        if progress.stopped:
            break
    results = [result for one in tests for result in one.results]
    if options.json:
        rows = [one.result_fields(result) for one in tests for result in one.results]
        summaries = [one.summary_fields() for one in tests if one.results]
        report.show_json({"results": rows, "problems": summaries}, progress.stopped)
    elif len(tests) > 1:
        print(f"{len(tests)} problems: {report.tally(results)}")
    return progress.stopped or exit_status(results)
