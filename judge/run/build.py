"""Turning a source file into a command: solutions, checkers and interactors alike."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..bundle import Bundle, bundle
from ..kit import BuildError, SetupError
from ..problem.files import excerpt, require_text
from ..problem.languages import LANGUAGES, fill
from ..problem.settings import Problem
from ..results import Limits
from .process import NOTHING, Job, Supervisors

Pack = Callable[[Path], Bundle]
_PRINT_PATH = "import sys; sys.stdout.write(sys.executable)"


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    environment: Mapping[str, str]
    explain: Callable[[str], str] = str  # puts the user's own files and lines into its stderr


def _located(command: Sequence[str]) -> tuple[str, ...]:
    found = shutil.which(command[0])
    if found is None:
        cause = "is not executable" if os.path.exists(command[0]) else "was not found"
        raise SetupError(f"the command {command[0]} {cause}")
    return (os.path.abspath(found), *command[1:])


def _java_copy(source: Path, folder: Path) -> tuple[Path, str]:
    """A copy that javac accepts (no BOM, named after its public class), and its main class."""
    text = source.read_text("utf-8-sig", "surrogateescape")
    code = re.sub(r'(?s)"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|//[^\n]*|/\*.*?\*/', "", text)
    main = public = package = outer = ""
    depth = 0
    for match in re.finditer(r"[{}]|\bvoid\s+main\b|\b(public|package|class)\s+([\w.$]+)", code):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if match[1] == "package":
            package = match[2] + "."
        elif match[0].startswith("void"):
            main = main or outer
        elif match[1] and depth == 0:
            named = re.compile(r"class\s+([\w$]+)").search(code, match.start())
            outer = named[1] if named else outer
            public = outer if match[1] == "public" else public
    copy = folder / f"{public or main or source.stem}.java"
    copy.write_text(text, "utf-8", "surrogateescape")
    return copy, package + (main or copy.stem)


@dataclass(frozen=True)
class Builder:
    """Builds each program in a folder of its own, away from the user's files."""

    problem: Problem
    supervisors: Supervisors
    scratch: Path

    def solution(self, source: Path, python: str | None, pack: Pack = bundle) -> Program:
        """Raises BuildError if it does not compile. Python is run as it would be submitted."""
        return self._build(source, self._interpreter(python) if python else sys.executable, pack)

    def tool(self, source: Path) -> Program:
        """A checker, interactor, generator or exact solver, which may import its neighbours."""
        try:
            return self._build(source, sys.executable, None)
        except BuildError as error:
            lines = str(error).split("\n")
            cause = next((line for line in lines if "error" in line.lower()), lines[-1])
            raise SetupError(f"{source} does not build: {cause}") from None

    def _interpreter(self, python: str) -> str:
        """The interpreter behind a name, so that the time of a shim is not charged to runs."""
        try:
            path = self._step([python, "-c", _PRINT_PATH], Path.cwd())
        except BuildError as error:
            cause = str(error).partition("\n")[0]
            raise SetupError(f"--python {python} does not start: {cause}") from None
        return path if os.path.isfile(path) else python

    def _build(self, source: Path, python: str, pack: Pack | None) -> Program:
        source, suffix = source.absolute(), source.suffix[1:].lower()
        environment = {} if pack else {"PYTHONDONTWRITEBYTECODE": "1"}  # for a tool's neighbours
        if not source.stat().st_size:
            raise SetupError(f"{source} is empty")
        if suffix not in (known := {**LANGUAGES, **self.problem.languages}):
            if not os.access(source, os.X_OK):
                endings = " ".join(f".{name}" for name in known)
                raise SetupError(f"{source} is not executable, nor a source file ({endings})")
            return Program([str(source)], environment)
        require_text(source)
        language = {**LANGUAGES.get(suffix, {}), **known[suffix]}
        folder = Path(tempfile.mkdtemp(prefix="build-", dir=self.scratch))
        compiled, main_class = source, ""
        explain: Callable[[str], str] = str
        if suffix == "py" and pack:
            compiled, packed = folder / "solution.py", pack(source)
            compiled.write_bytes(packed.code)
            explain = partial(packed.restore_places, saved_as=compiled)
        elif suffix == "java":
            compiled, main_class = _java_copy(source, folder)
        words = {
            "source": compiled,
            "folder": source.parent,
            "build": folder,
            "binary": folder / "program",
            "python": python,
            "compile": Path(__file__).with_name("syntax.py"),
            "class": main_class,
        }
        try:
            if build := language.get("build"):
                self._step(fill(build, words), folder)
        except BuildError as error:
            raise BuildError(explain(str(error)).replace(str(compiled), str(source))) from None
        return Program(
            _located(fill(language.get("run", ["{binary}"]), words)), environment, explain
        )

    def _step(self, command: Sequence[str], folder: Path) -> str:
        """What a command prints."""
        logs = self.scratch / "build-output", self.scratch / "build-errors"
        job = Job(_located(command), folder, NOTHING, *logs, Limits(120), {})
        usage = self.supervisors.run(job)
        output, errors = map(excerpt, logs)
        if usage.failure:
            raise BuildError(f"{output}\n{errors}".strip() or f"{command[0]}: {usage.failure}")
        return output
