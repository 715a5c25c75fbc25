"""`generate`: cases from the problem's generator."""

import re
import shutil
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from ..kit import locate
from ..problem.files import digest
from ..problem.settings import load_problem
from .shared.generator import Generator, add_generator, case_folder, find_tool, save
from .shared.options import MOST_RUNS, TARGET, Add, add_jobs, add_json
from .shared.output import say, show, show_json
from .shared.plan import start
from .shared.progress import Progress


def _seeds(text: str) -> range:
    if match := re.fullmatch(r"([0-9]{1,18})(?:-([0-9]{1,18}))?", text):
        seeds = range(int(match[1]), int(match[2] or match[1]) + 1)
        if 0 < len(seeds) <= MOST_RUNS:
            return seeds
    raise ArgumentTypeError(f"must be a seed, or a range such as 0-99 of up to {MOST_RUNS} seeds")


def add_options(add: Add) -> None:
    add("target", metavar="TARGET", help=TARGET)
    add("--seeds", type=_seeds, required=True, metavar="FIRST-LAST", help="both ends count")
    add_generator(add)
    add("--exact", metavar="FILE", help="a solver whose output is saved as each case's answer")
    add("--cases", dest="into", type=Path, metavar="DIR", help="where to write (default: cases)")
    add_jobs(add)
    add_json(add)


def main(options: Namespace) -> int:
    problem = load_problem(locate(options.target), {})
    problem = replace(problem, checker=None, interactor=None, cases=options.into or problem.cases)
    exact = find_tool(options.exact, problem.folder, "--exact")
    folder, taken = case_folder(problem, "generate")
    # Named after the arguments, so that other arguments make other cases.
    words = re.findall(r"\w+", " ".join(options.argument).replace("{seed}", "").lower())
    shape = "-".join(words)[:100] or "seed"
    written, existing, stale = [], 0, 0
    progress = Progress(len(options.seeds), "cases", 0.1)
    with progress, start(problem, options.jobs, len(options.seeds)) as runner:
        generator = Generator(runner.build, options, exact)
        cases = progress.track(runner.map(generator.case, options.seeds))
        for seed, case in zip(options.seeds, cases, strict=True):
            if (name := f"{shape}-{seed}") in taken:
                old, existing = folder / f"{name}.in", existing + 1
                stale += not old.is_file() or digest(old) != generator.digests[seed]
            else:
                written.append(str(save(case, folder, name)))
            shutil.rmtree(case.input.parent)
        generator.different(options.seeds)
    if stale:
        say(
            "note", f"{stale} of the cases there are not what the generator now prints: delete them"
        )
    if options.json:
        fields = {"folder": str(folder), "written": written, "existing": existing}
        show_json(fields, progress.stopped)
    else:
        show(f"{folder / shape}-SEED.in: {len(written)} written, {existing} there already")
    return progress.stopped
