"""Turning a source file into a command: solutions, checkers and interactors alike."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .bundle import Bundle, bundle
from .errors import BuildError, SetupError
from .files import excerpt, require_text
from .process import NOTHING, Job, Launcher, tool_limits


@dataclass(frozen=True)
class Language:
    build: tuple[str, ...] = ()
    run: tuple[str, ...] = ("{binary}",)


def _language(build: str, run: str = "{binary}") -> Language:
    return Language(tuple(build.split()), tuple(run.split()))


_CPP = _language("g++ -O2 -std=gnu++20 -o {binary} -x c++ {source}")
_CHECK_SYNTAX = "import sys; p = sys.argv[1]; compile(open(p, 'rb').read(), p, 'exec')"
LANGUAGES = {
    "py": Language(("{python}", "-S", "-c", _CHECK_SYNTAX, "{source}"), ("{python}", "{source}")),
    "c": _language("gcc -O2 -o {binary} -x c {source} -lm"),
    "cpp": _CPP,
    "cc": _CPP,
    "cxx": _CPP,
    "rs": _language("rustc -O --edition=2021 --crate-name=main -o {binary} {source}"),
    # A small young generation keeps garbage from counting as memory in use.
    "java": _language(
        "javac -encoding UTF-8 -d {build} {source}",
        "java -Xss256m -Xms48m -Xmn16m -XX:+UseSerialGC -XX:-UsePerfData -cp {build} {class}",
    ),
}
_PRINT_PATH = "import sys; sys.stdout.write(sys.executable)"


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    bundled: tuple[Bundle, Path] | None = None  # what is run instead of the source, and where

    def explain(self, stderr: str) -> str:
        """The program's stderr, with the user's own files and lines in it."""
        return self.bundled[0].restore_places(stderr, self.bundled[1]) if self.bundled else stderr


def fill(words: Sequence[str], values: Mapping[str, object]) -> list[str]:
    """Replace each known {name} in a command. A word stays one word, whatever it holds."""
    return [re.sub(r"\{(\w+)\}", lambda m: str(values.get(m[1], m[0])), word) for word in words]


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


class Builder:
    """Builds each program in a folder of its own, away from the user's files."""

    def __init__(self, launcher: Launcher, scratch: Path, languages: Mapping[str, Language]):
        self.launcher, self.scratch, self.languages = launcher, scratch, languages
        self.folders = 0

    def interpreter(self, python: str) -> str:
        """The interpreter behind a name, so that the time of a shim is not charged to runs."""
        folder = self._new_folder()
        if self._step([python, "-c", _PRINT_PATH], Path.cwd(), folder):
            cause = excerpt(folder / "errors").partition("\n")[0]
            raise SetupError(f"--python {python} does not start: {cause}")
        path = excerpt(folder / "output")
        return path if os.path.isfile(path) else python

    def build(self, source: Path, python: str, *, as_submitted: bool) -> Program:
        """A Python solution is run `as_submitted`; a checker may import its neighbours."""
        source = source.absolute()
        if not source.stat().st_size:
            raise SetupError(f"{source} is empty")
        suffix = source.suffix[1:].lower()
        if suffix not in self.languages:
            if not os.access(source, os.X_OK):
                known = " ".join(f".{name}" for name in self.languages)
                raise SetupError(f"{source} is not executable, nor a source file ({known})")
            return Program((str(source),))
        require_text(source)
        language, folder = self.languages[suffix], self._new_folder()
        compiled, main_class, bundled = source, "", None
        if suffix == "py" and as_submitted:
            compiled = folder / "solution.py"
            bundled = bundle(source), compiled
            compiled.write_bytes(bundled[0].code)
        elif suffix == "java":
            compiled, main_class = _java_copy(source, folder)
        values = {"source": compiled, "build": folder, "binary": folder / "program"}
        words = {**values, "folder": source.parent, "python": python, "class": main_class}
        if language.build and (failure := self._step(fill(language.build, words), folder, folder)):
            said = f"{excerpt(folder / 'output')}\n{excerpt(folder / 'errors')}".strip()
            said = re.sub(r'Traceback .*\n  File "<string>".*\n(    .*\n)*', "", said)
            said = Program((), bundled).explain(said).replace(str(compiled), str(source))
            raise BuildError(said or f"{language.build[0]}: {failure}")
        return Program(_located(fill(language.run, words)), bundled)

    def _new_folder(self) -> Path:
        self.folders += 1
        folder = self.scratch / f"build-{self.folders}"
        folder.mkdir()
        return folder

    def _step(self, command: Sequence[str], inside: Path, logs: Path) -> str:
        """Run a tool, and return how it failed, if it did."""
        streams = NOTHING, logs / "output", logs / "errors"
        job = Job(_located(command), inside, *streams, tool_limits(seconds=120), {})
        return self.launcher.run(job).failure
