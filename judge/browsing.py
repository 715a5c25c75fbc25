"""The commands that run nothing: `list`, `new`, `runs` and `bundle`."""

import shlex
import sys
from argparse import Namespace
from pathlib import Path

from . import catalogue, report
from .bundle import bundle
from .plan import COMMAND
from .problem import locate, solution_of
from .records import FORMAT, RUNS, past_runs


def list_kit(options: Namespace) -> int:
    templates = catalogue.templates()
    examples = sorted(catalogue.examples(), key=lambda example: example.name)
    if options.json:
        report.show_json({"templates": templates, "problems": examples})
        return 0
    report.show("Templates", *report.columns([(t.name, t.purpose) for t in templates], "<<"))
    rows = [(e.name, e.kind, ", ".join(e.templates), e.title) for e in examples]
    report.show("", "Problems, with the template that solves each", *report.columns(rows, "<<<<"))
    report.show("", f"Start from any of these with: {COMMAND} new NAME DIR")
    return 0


def new(options: Namespace) -> int:
    origin, files = catalogue.create(options.template, Path(options.folder))
    if options.json:
        report.show_json({"folder": options.folder, "problem": origin.name, "files": files})
    else:
        report.show(
            f"{options.folder}: {', '.join(files)}",
            f"It solves {origin.name}, whose task and formats are in {origin / 'README.md'}",
            f"Judge it with: {COMMAND} test {shlex.quote(options.folder)}",
        )
    return 0


def list_runs(options: Namespace) -> int:
    found = past_runs(options.last)
    runs = [run for run in found.values() if run]
    for number in (number for number, run in found.items() if not run):
        report.say("note", f"{RUNS / str(number)} holds no record of format {FORMAT}")
    if options.json:
        report.show_json({"runs": runs})
        return 0
    rows = [("run", "started", "solution", "runs", "failed", "mean score", "of best", "note")]
    rows += [
        (
            str(run.number),
            run.started[:16].replace("T", " "),
            run.solution,
            f"{run.finished}" + f" of {run.planned}" * (run.finished < run.planned),
            str(run.failed),
            report.number(run.mean_score),
            "-" if run.relative is None else f"{run.relative:.3f}%",
            run.note,
        )
        for run in runs
    ]
    report.show(*report.columns(rows, "><<>>>><") if runs else [f"no runs in {RUNS.absolute()}"])
    return 0


def print_bundle(options: Namespace) -> int:
    code = bundle(solution_of(locate(options.file))).code
    if sys.stdout.isatty():
        print(report.printable(code.decode("utf-8-sig", "backslashreplace"), keep="\r\n\t"), end="")
    else:
        sys.stdout.buffer.write(code)
    return 0
