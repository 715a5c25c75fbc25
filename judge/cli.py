"""The list of commands, and the way from an error to an exit status."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from . import __version__
from .commands.shared.output import indented, say
from .kit import BuildError, SetupError

COMMANDS = {
    "list": "show the templates and problems, with their uses",
    "new": "make a folder with a solution that already passes",
    "generate": "write cases with the problem's generator",
    "run": "run a solution once, on this terminal and with no limits",
    "test": "judge solutions; with no target, all the kit's problems",
    "runs": "list the scored runs kept in this folder",
    "compare": "say which of two solutions, or records, is better on the same cases and seeds",
    "stress": "generate inputs until the solution and an exact solver disagree",
    "trace": "show one run's temperature, energy and acceptance, and diagnose it",
    "tune": "search for the best values of environment variables, with Optuna",
    "bundle": "print a solution with its templates and modules: the one file to submit",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message} (see {self.prog} --help)")


def parse(words: Sequence[str]) -> argparse.Namespace:
    """The options, with the command's function as `main`."""
    parser = _Parser(prog="annealkit", description="Start, judge, study and bundle solutions.")
    parser.add_argument("--version", action="version", version=f"annealkit {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, about in COMMANDS.items():
        command = commands.add_parser(name, help=about, description=about)
        if name in words[:1]:  # only this one is imported, as start-up time counts
            module = importlib.import_module(f".commands.{name}", __package__)
            module.add_options(command.add_argument)
            command.set_defaults(main=module.main)
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # spares a last collection, which takes a tenth of a short command
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(sys.argv[1:] if words is None else words)
        status: int = options.main(options)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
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
