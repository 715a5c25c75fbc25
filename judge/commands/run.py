"""`run`: one run with the terminal's own streams and no limits, for debugging."""

from argparse import Namespace
from dataclasses import replace
from functools import partial

from ..bundle import bundle
from ..kit import locate
from ..problem.settings import load_problem, solution_of
from ..run.process import run_attached
from ..run.runner import open_runner
from .shared.options import TARGET, Add, add_start, settings_given
from .shared.output import say


def add_options(add: Add) -> None:
    add("file", metavar="FILE", help=TARGET)
    add_start(add)


def main(options: Namespace) -> int:
    target = locate(options.file)
    problem = load_problem(target, settings_given(options))
    problem = replace(problem, checker=None, interactor=None, memory_limit=65536)  # Java's heap
    with open_runner(problem) as runner:
        program = runner.build.solution(solution_of(target), partial(bundle, debug=True))
        status, ending = run_attached(program.command, {"SEED": str(options.seed or 0)})
    if status < 0:
        say("note", ending)
    return status if status >= 0 else 128 - status
