"""`trace`: one run, seen from inside."""

import re
import shutil
import warnings
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...bundle import bundle
from ...bundle.source import Line
from ...kit import SetupError
from ...run.runner import open_runner
from ...run.trial import Run
from ..shared import output as report
from ..shared.options import TARGET, Add, add_only, add_rules, require_extra, whole
from ..shared.plan import plan_of
from ..shared.progress import Progress
from .diagnosis import Finding, diagnose
from .timeline import LINE, Answer, Search, acceptance, read_trace

_ROWS = 12
_PROBE = "annealkit_probe"  # the name under which the solution finds probe.py
_HINT = "A loop of your own must print lines such as `trace steps=900 temperature=2.5 energy=71`"


def add_options(add: Add) -> None:
    add("target", metavar="TARGET", help=f"{TARGET}; its largest case is run")
    add_rules(add)
    add_only(add)
    add("--search", **whole(1, 10**6, 0), help="which, if it anneals often (default: most steps)")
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


def _with_probe(source: list[Line], draw: bool) -> list[Line]:
    """The same code, with the probe's decorator above each function that it watches."""
    names = r"_trace(?=\(\*facts)" + "|shortest_tour|best_clusters" * draw
    lines = []
    for line in source:
        if found := re.match(rf"(\s*)def ({names})\(", line.text):
            lines.append(line._replace(text=f'{found[1]}@__import__("{_PROBE}").{found[2]}'))
        lines.append(line)
    return lines


def _chosen(searches: Sequence[Search], number: int) -> Search | None:
    if number > len(searches):
        raise SetupError(f"--search {number}: the run made only {len(searches)}")
    longest = max(searches, key=lambda search: search.steps, default=None)
    return searches[number - 1] if number else longest


def _heat(temperature: float | None) -> str:
    return "inf" if temperature is None else f"{temperature:.4g}"


def _share(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.2%}"


def _timeline(search: Search) -> list[str]:
    """Rows at even steps. A rate covers the same run's steps since the row above."""
    rows = [("time", "steps", "run", "temperature", "energy", "best", "accepted")]
    total, done, number = search.steps, 0, 0
    for run in search.runs:
        number += run.phase == "anneal"
        name, window = str(number) if run.phase == "anneal" else run.phase, []
        for sample in run.samples:
            done += sample.steps
            window.append(sample)
            if done * _ROWS >= total * (len(rows) - 1):
                energies = report.number(sample.energy), report.number(sample.best)
                when = "-" if sample.seconds is None else f"{sample.seconds:.3f} s"
                heat, rate = _heat(sample.temperature), _share(acceptance(window))
                rows.append((when, f"{done:,}", name, heat, *energies, rate))
                window = []
    return report.columns(rows, ">>>>>>>")


def _show(search: Search, count: int, findings: Sequence[Finding], maximize: bool) -> None:
    if count > 1:
        report.show(f"  search {search.number} of {count} (see --search)")
    report.show("", *_timeline(search), "")
    if longest := max(search.annealing, key=lambda run: run.steps, default=None):
        cooling = f"{longest.steps:,} steps, from {_heat(longest.hot)} to {_heat(longest.cold)}"
        report.show(f"  runs: {len(search.annealing):,}. The longest cooled for {cooling}", "")
    if search.moves:
        rates = [(m, m.accepted / m.tried if m.tried else None) for m in search.moves]
        rows = [(move.name, f"{move.tried:,}", _share(rate)) for move, rate in rates]
        report.show(*report.columns([("move", "tried", "accepted"), *rows], "<>>"), "")
    if maximize and (search.samples[-1].best or 0) < 0:
        report.show("  the energy is the score negated, so that lower is better")
    verdicts = [f"{finding.kind}: {finding.detail}." for finding in findings]
    report.show(*(f"Diagnosis: {text}" for text in verdicts or ["nothing stands out."]))


def _save_pictures(search: Search | None, answer: Answer | None, title: str, to: Namespace) -> None:
    from . import pictures  # an extra

    warnings.filterwarnings("ignore", "Glyph")  # a name may have letters that the font lacks
    if to.plot and search:
        pictures.plot_search(search, title, to.plot)
    if to.draw and answer:
        pictures.draw_answer(answer, title, to.draw)
    for path in filter(None, (to.plot, to.draw)):
        lack = "no step was seen" if path is to.plot else "it takes shortest_tour or best_clusters"
        report.say("note", f"saved {path}" if path.exists() else f"{path} is not made: {lack}")


def main(options: Namespace) -> int:
    plan = plan_of(options.target, options)
    problem, case = plan.problem, max(plan.cases, key=lambda case: case.input.stat().st_size)
    _check_pictures([path for path in (options.plot, options.draw) if path])
    results, progress = [], Progress(1, "runs", problem.time_limit)
    with open_runner(problem) as runner:
        folder, log = runner.build.scratch, runner.build.scratch / "trace"
        log.touch()
        shutil.copyfile(Path(__file__).with_name("probe.py"), folder / f"{_PROBE}.py")
        probed = partial(bundle, edit=partial(_with_probe, draw=bool(options.draw)))
        built = runner.build.solution(plan.solution, probed)
        solution = replace(built, explain=lambda stderr: built.explain(LINE.sub("", stderr)))
        environment = {"ANNEALKIT_TRACE": "1", "PYTHONPATH": str(folder)}
        run = Run(solution, case, plan.seeds[0], environment, stderr=log)
        with progress:
            results = list(progress.track(runner.map(runner.judge, [run])))
        with open(log, encoding="utf-8", errors="replace") as lines:
            trace = read_trace(lines)
    searches, search = trace.searches, _chosen(trace.searches, options.search)
    for note in trace.notes:
        report.say("note", note)
    findings, label = diagnose(search) if search else [], f"{case.name} seed {plan.seeds[0]}"
    if options.json:
        fields = {"result": results[0].fields() if results else None, "searches": len(searches)}
        report.show_json(fields | {"search": search, "diagnosis": findings}, progress.stopped)
    else:
        report.show(plan.heading)
        for result in results:
            report.show_result(label, result)
        if search:
            _show(search, len(searches), findings, problem.objective == "max")
        else:
            report.show(f"  no annealing step was seen. {_HINT}")
    if options.plot or options.draw:
        _save_pictures(search, trace.answer, report.printable(f"{plan.name}: {label}"), options)
    return progress.stopped or report.exit_status(results)
