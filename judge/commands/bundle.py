"""`bundle`: print the one file to submit."""

import sys
from argparse import Namespace

from ..bundle import bundle
from ..kit import locate
from ..problem.settings import solution_of
from .shared.options import TARGET, Add
from .shared.output import printable


def add_options(add: Add) -> None:
    add("file", metavar="FILE", help=TARGET)


def main(options: Namespace) -> int:
    code = bundle(solution_of(locate(options.file))).code
    if sys.stdout.isatty():
        print(printable(code.decode("utf-8-sig", "backslashreplace"), keep="\r\n\t"), end="")
    else:
        sys.stdout.buffer.write(code)
    return 0
