"""`trace`: one run, seen from inside."""

import shutil
import warnings
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...kit import SetupError
from ...run.runner import open_runner
from ...run.trial import Run
from ..shared import output as report
from ..shared.options import TARGET, Add, add_only, add_rules, require_extra, whole
from ..shared.plan import plan_of
from ..shared.progress import Progress
from .diagnosis import Finding, diagnose
from .instrument import PROBE, instrumented
from .timeline import Answer, Search, acceptance, read_log

_ROWS, _RUNS_SHOWN = 12, 4


def add_options(add: Add) -> None:
    add("target", metavar="TARGET", help=f"{TARGET}; its largest case is run")
    add_rules(add)
    add_only(add)
    add("--search", **whole(1, 10**6, 0), help="which, if it anneals often (default: the longest)")
    add("--plot", type=Path, metavar="FILE", help="save the trace as a .png, .svg or .pdf")
    add("--draw", type=Path, metavar="FILE", help="save a picture of the tour or the clusters")


def _check_pictures(paths: Sequence[Path]) -> None:
    for path in paths:
        require_extra("plot", "matplotlib")
        if path.suffix.lower() not in (".png", ".svg", ".pdf"):
            raise SetupError(f"{path}: a picture's name must end in .png, .svg or .pdf")
        if path.exists() or paths.count(path) > 1:
            raise SetupError(f"{path} is taken, and nothing is overwritten: name a new file")
        if not path.parent.is_dir():
            raise SetupError(f"{path}: no folder at {path.parent}")


def _chosen(searches: Sequence[Search], number: int) -> Search | None:
    if number > len(searches):
        raise SetupError(f"--search {number}: the run made only {len(searches)}")
    longest = max(
        searches, key=lambda s: s.samples[-1].seconds - s.samples[0].seconds, default=None
    )
    return searches[number - 1] if number else longest


def _heat(temperature: float | None) -> str:
    return "inf" if temperature is None else f"{temperature:.4g}"


def _share(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.2%}"


def _timeline(search: Search) -> list[str]:
    """Rows at even steps. A rate covers the same run's steps since the row above."""
    rows = [("time", "run", "temperature", "energy", "best", "accepted")]
    total, done, number = sum(run.steps for run in search.runs), 0, 0
    for run in search.runs:
        number += run.phase == "anneal"
        name, window = str(number) if run.phase == "anneal" else run.phase, []
        for sample in run.samples:
            done += sample.steps
            window.append(sample)
            if done * _ROWS >= total * (len(rows) - 1):
                energies = report.number(sample.energy), report.number(sample.best)
                when, heat = f"{sample.seconds:.3f} s", _heat(sample.temperature)
                rows.append((when, name, heat, *energies, _share(acceptance(window))))
                window = []
    return report.columns(rows, ">>>>>>")


def _temperatures(search: Search) -> list[str]:
    """The longest runs."""
    runs = list(enumerate(search.annealing, 1))
    rows = [("run", "steps", "hot", "cold", "ended at")]
    for number, run in sorted(sorted(runs, key=lambda pair: -pair[1].steps)[:_RUNS_SHOWN]):
        end = report.number(run.samples[-1].energy)
        rows.append((str(number), f"{run.steps:,}", _heat(run.hot), _heat(run.cold), end))
    longest = f"; the {_RUNS_SHOWN} longest runs" * (len(runs) > _RUNS_SHOWN)
    counts = f"  restarts: {len(runs) - 1}; temperatures chosen{longest}:"
    return [counts, *report.columns(rows, ">>>>>")] if runs else ["  it ended while measuring"]


def _show(search: Search, count: int, findings: Sequence[Finding]) -> None:
    if count > 1:
        report.show(f"  search {search.number} of {count} (see --search)")
    report.show("", *_timeline(search), "", *_temperatures(search), "")
    if search.moves:
        rates = [(m, m.accepted / m.tried if m.tried else None) for m in search.moves]
        rows = [(move.name, f"{move.tried:,}", _share(rate)) for move, rate in rates]
        report.show(*report.columns([("move", "tried", "accepted"), *rows], "<>>"), "")
    if acceptance(search.samples) is None:
        report.show("  acceptance is not measured: the inner loop does not show it")
    verdicts = [f"{finding.kind}: {finding.detail}." for finding in findings]
    report.show(*(f"Diagnosis: {text}" for text in verdicts or ["nothing stands out."]))


def _save_pictures(
    search: Search | None, answer: Answer | None, title: str, options: Namespace
) -> None:
    from . import pictures  # an extra

    warnings.filterwarnings("ignore", "Glyph")  # a name may have letters that the font lacks
    if options.plot and search:
        pictures.plot_search(search, title, options.plot)
    if options.draw and answer:
        pictures.draw_answer(answer, title, options.draw)
    for path in filter(None, (options.plot, options.draw)):
        report.say("note", f"saved {path}" if path.exists() else f"nothing to draw in {path}")


def main(options: Namespace) -> int:
    plan = plan_of(options.target, options)
    problem, case = plan.problem, max(plan.cases, key=lambda case: case.input.stat().st_size)
    _check_pictures([path for path in (options.plot, options.draw) if path])
    results, progress = [], Progress(1, "runs", problem.time_limit)
    if plan.solution.suffix.lower() != ".py":
        raise SetupError("trace needs a Python solution that uses the templates")
    with open_runner(problem) as runner:
        probed = partial(instrumented, draw=bool(options.draw))
        solution = runner.build.solution(plan.solution, probed)
        folder, log = runner.build.scratch, runner.build.scratch / "trace"
        log.touch()
        shutil.copyfile(Path(__file__).with_name("probe.py"), folder / f"{PROBE}.py")
        environment = {"ANNEALKIT_TRACE": str(log), "PYTHONPATH": str(folder)}
        run = Run(solution, case, plan.seeds[0], environment)
        with progress:
            results = list(progress.track(runner.map(runner.judge, [run])))
        trace = read_log(log.read_text().splitlines())
    if trace.cut_short:
        report.say("note", "there were too many runs to log: only the first are shown")
    searches, search = trace.searches, _chosen(trace.searches, options.search)
    findings, label = diagnose(search) if search else [], f"{case.name} seed {plan.seeds[0]}"
    if options.json:
        fields = {"result": results[0].fields() if results else None, "searches": len(searches)}
        report.show_json(fields | {"search": search, "diagnosis": findings}, progress.stopped)
    else:
        report.show(plan.heading)
        for result in results:
            report.show_result(label, result)
        if search:
            _show(search, len(searches), findings)
        else:
            report.show("  no annealing step was made")
    if options.plot or options.draw:
        _save_pictures(search, trace.answer, report.printable(f"{plan.name}: {label}"), options)
    return progress.stopped or report.exit_status(results)
