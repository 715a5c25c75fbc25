"""The command line: options in, an exit status out."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from .errors import BuildError, SetupError
from .plan import MOST_RUNS
from .process import cores, exit_on_signals
from .protocols import PROTOCOLS
from .report import indented, say


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message} (see {self.prog} --help)")


def _whole(low: int, high: int, default: int) -> dict[str, Any]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return {"type": parse, "default": default, "metavar": "N"}


_Add = Callable[..., object]
_TARGET = "a solution file, a folder or a kit problem"


def _rules(add: _Add) -> None:
    add("--cases", metavar="DIR", help="where the cases are (default: beside the solution)")
    add("--problem", metavar="NAME", help="judge by the rules and cases of this problem or folder")
    add("--time-limit", type=float, metavar="SECONDS", help="default: 2")
    add("--memory-limit", type=float, metavar="MB", help="default: 256")
    add("--python", metavar="EXE", help="the solution's interpreter (default: the judge's own)")
    add("--tolerance", type=float, metavar="E", help="the absolute or relative error allowed")
    add("--checker", metavar="FILE", help="a program that checks or scores the output")
    add("--interactor", metavar="FILE", help="a program that talks with the solution")
    add("--protocol", metavar="|".join(PROTOCOLS), help="how those two are called")
    add("--objective", metavar="min|max", help="which way scores are better")
    add("--seed", **_whole(0, 2**63, 0), help="the first SEED (default: 0)")


def _only(add: _Add) -> None:
    add("--only", action="append", default=[], metavar="CASE", help="a name, or a pattern with *")


def _repeat(add: _Add) -> None:
    add("--repeat", **_whole(1, MOST_RUNS, 1), help="runs of each case, each with its own SEED")


def _jobs(add: _Add) -> None:
    add("--jobs", **_whole(1, 256, 1), help="runs at once (default: 1)")


def _record(add: _Add) -> None:
    add("--note", default="", metavar="TEXT", help="words to keep with a scored run's record")
    add("--no-record", action="store_true", help="keep no record and no outputs")


def _json(add: _Add) -> None:
    add("--json", action="store_true", help="print one JSON object instead")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="annealkit", description="Start, judge, study and bundle solutions.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, function: str, about: str, *shared: Callable[[_Add], None]) -> _Add:
        one = commands.add_parser(name, help=about, description=about)
        one.set_defaults(function=function, jobs=1, repeat=1)
        for add_options in shared:
            add_options(one.add_argument)
        return one.add_argument

    command("list", "browsing.list_kit", "show the templates and problems, with their uses", _json)

    add = command("new", "browsing.new", "make a folder with a solution that already passes", _json)
    add("template", metavar="TEMPLATE", help="a template, or a kit problem")
    add("folder", metavar="DIR", help="a new or empty folder")

    on_cases = _rules, _only, _repeat, _jobs, _json
    about = "judge solutions; with no target, all the kit's problems"
    add = command("test", "testing.main", about, *on_cases, _record)
    add("targets", nargs="*", metavar="TARGET", help=_TARGET)
    add("--show", action="store_true", help="show each run's output and stderr")

    add = command("runs", "browsing.list_runs", "list the scored runs kept in this folder", _json)
    add("--last", **_whole(1, 10**6, 20), help="how many (default: 20)")

    about = "run two solutions on the same cases and seeds, and say which is better"
    add = command("compare", "comparing.main", about, *on_cases, _record)
    add("a", metavar="A", help=f"{_TARGET}; it gives the rules and cases")
    add("b", metavar="B", help="the other solution")

    about = "generate inputs until the solution and an exact solver disagree"
    add = command("stress", "stressing.main", about, _rules, _jobs, _json)
    add("target", metavar="TARGET", help=_TARGET)
    add("--generator", metavar="FILE", help="called with a seed (default: generate.* or gen.*)")
    add("--argument", action="append", default=[], metavar="WORD", help="passed after the seed")
    add("--exact", metavar="FILE", help="prints the answer (default: exact.* or brute.*)")
    add("--runs", **_whole(1, MOST_RUNS, 1000), help="inputs to try at most (default: 1000)")

    about = "show one run's temperature, energy and acceptance, and diagnose it"
    add = command("trace", "tracing.main", about, _rules, _only, _json)
    add("target", metavar="TARGET", help=f"{_TARGET}; its largest case is run")
    add("--search", **_whole(1, 10**6, 0), help="which, if it anneals often (default: the longest)")
    add("--plot", type=Path, metavar="FILE", help="save the trace as a .png, .svg or .pdf")
    add("--draw", type=Path, metavar="FILE", help="save a picture of the tour or the clusters")

    about = "search for the best values of environment variables, with Optuna"
    add = command("tune", "tuning.main", about, *on_cases)
    add("target", metavar="TARGET", help=_TARGET)
    forms = "NAME=LOW:HIGH, NAME=LOW:HIGH:log or NAME=A,B,C; may be repeated"
    add("--param", action="append", required=True, metavar="NAME=RANGE", help=forms)
    add("--trials", **_whole(0, 10**5, 30), help="settings to try this time (default: 30)")
    add("--storage", metavar="URL", help="Optuna's storage (default: a file in .annealkit)")

    about = "print a solution with its templates pasted in: the one file to submit"
    add = command("bundle", "browsing.print_bundle", about)
    add("file", metavar="FILE", help=_TARGET)
    return parser


def _run(options: argparse.Namespace) -> int:
    if options.jobs > cores():
        say("note", f"{options.jobs} jobs on {cores()} cores: times and scores will suffer")
    module, function = options.function.split(".")  # only now imported, as start-up time counts
    status: int = getattr(importlib.import_module(f".{module}", __package__), function)(options)
    sys.stdout.flush()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    exit_on_signals()
    atexit.register(gc.freeze)  # spares a last collection, which takes a tenth of a short command
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(_parser().parse_args(arguments))
    except BrokenPipeError:  # as under `| head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except SetupError as error:
        say("error", str(error))
    except BuildError as error:
        first, _, rest = str(error).partition("\n")
        say("error", f"the build failed: {first.strip()}")
        sys.stderr.write(rest and indented(rest) + "\n")
    except OSError as error:
        say("error", f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 2
