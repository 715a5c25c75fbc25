"""The command line: options in, an exit status out."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from .bundle import bundle
from .errors import BuildError, SetupError
from .problem import load_problem, locate
from .process import exit_on_signals
from .protocols import PROTOCOLS
from .report import printable, say
from .testing import MOST_RUNS, test


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message} (see {self.prog} --help)")


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return parse


def _add_test_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("targets", nargs="*", metavar="TARGET", help="a solution file, a folder or a kit problem")
    add("--cases", metavar="DIR", help="where the cases are (default: beside the solution)")
    add("--problem", metavar="NAME", help="judge by the rules and cases of this problem or folder")
    add("--only", action="append", default=[], metavar="CASE", help="a name, or a pattern with *")
    add("--time-limit", type=float, metavar="SECONDS", help="default: 2")
    add("--memory-limit", type=float, metavar="MB", help="default: 256")
    add("--python", metavar="EXE", help="the solution's interpreter (default: the judge's own)")
    add("--tolerance", type=float, metavar="E", help="the absolute or relative error allowed")
    add("--checker", metavar="FILE", help="a program that checks or scores the output")
    add("--interactor", metavar="FILE", help="a program that talks with the solution")
    add("--protocol", metavar="|".join(PROTOCOLS), help="how those two are called")
    add("--objective", metavar="min|max", help="which way scores are better")
    add("--repeat", type=_whole(1, MOST_RUNS), default=1, metavar="N", help="runs of each case")
    add("--seed", type=_whole(0, 2**63), default=0, metavar="N", help="the first SEED (default: 0)")
    add("--jobs", type=_whole(1, 256), default=1, metavar="N", help="runs at once (default: 1)")
    add("--show", action="store_true", help="show each run's output and stderr")
    add("--json", action="store_true", help="print one JSON object instead of rows")


def _print_bundle(options: argparse.Namespace) -> int:
    target = locate(options.file)
    code = bundle(target if target.is_file() else load_problem(target, {}).solution).code
    if sys.stdout.isatty():
        print(printable(code.decode("utf-8-sig", "backslashreplace"), keep="\r\n\t"), end="")
    else:
        sys.stdout.buffer.write(code)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="annealkit", description="Bundle and judge contest solutions.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    about = "judge solutions; with no target, all the kit's problems"
    command = commands.add_parser("test", help=about, description=about)
    command.set_defaults(command=test)
    _add_test_options(command)
    about = "print a solution with its templates pasted in: the one file to submit"
    command = commands.add_parser("bundle", help=about, description=about)
    command.set_defaults(command=_print_bundle)
    command.add_argument("file", metavar="FILE", help="a solution file, a folder or a kit problem")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    exit_on_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        status: int = options.command(options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as under `| head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (SetupError, BuildError) as error:
        say("error", str(error))
    except OSError as error:
        say("error", f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 2
