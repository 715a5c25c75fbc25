"""Finding cases in the folder layouts of the usual judges and tools."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from ..kit import SetupError
from ..results import MB
from .files import require_text

# Each layout is an input and then its answers, best first. `*` is any name and `#` a number.
LAYOUTS = [
    ("*.in", "*.ans", "*.out"),  # oj, Kattis, Luogu, Library Checker, USACO
    ("in/*.txt", "*.ans", "out/*.txt"),  # AtCoder, AHC
    ("*.in.txt", "*.ans.txt", "*.out.txt"),  # as Notepad saves them
    ("input#.txt", "output#.txt"),  # Hydro
    ("I.#", "O.#"),  # old USACO
    ("#", "#.a"),  # Polygon
    ("#.txt", "*.ans"),  # AHC inputs in a folder of another name
]
# Beside a solution, only these folders are searched: others may belong to other problems.
CASE_FOLDERS = ("cases", "test", "tests", "data", "testdata", "testcases", "sample", "samples")
_BESIDE = {*CASE_FOLDERS, "in", "out", "tools"}
_CLUTTER = re.compile(
    r"[.#].*|__\w+__|__MACOSX|node_modules|site-packages|target|MANIFEST\.in|requirements\.in"
    r"|invalid_(input|answer|output)s?|valid_outputs?|(checker|validator)-tests"  # test the judge
)
_PROGRAM_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90")
LARGEST_CASE_MB = 1024


@dataclass(frozen=True)
class Case:
    name: str
    input: Path
    answer: Path | None


def _regex(pattern: str) -> re.Pattern[str]:
    """To match `folder/file`, with the case's name as its group."""
    regex = re.escape(pattern).replace(r"\*", "([^/]+)").replace(r"\#", "([0-9]+)")
    return re.compile(regex if "/" in pattern else "[^/]*/" + regex, re.IGNORECASE)


def _walk(folder: str, only: set[str] | None, seen: set[str]) -> Iterator[os.DirEntry[str]]:
    """The files below a folder, entering each real folder once however it is linked."""
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: (entry.is_symlink(), entry.name))
    for entry in entries:
        if _CLUTTER.fullmatch(entry.name):
            continue
        if not entry.is_dir():
            yield entry
        elif only is None or entry.name.lower() in only:
            yield from _walk(entry.path, only if entry.name == "tools" else None, seen)


def _check(path: Path) -> Path:
    if not path.is_file():
        raise SetupError(f"{path} is a broken link or not a regular file")
    if path.stat().st_size > LARGEST_CASE_MB * MB:
        raise SetupError(f"{path} is larger than the limit of {LARGEST_CASE_MB} MB for a case")
    require_text(path)
    return path


def _is_program(entry: os.DirEntry[str]) -> bool:
    """Compilers write files such as `a.out` and `1001`, which look like parts of a case."""
    if not entry.is_file():
        return False
    with open(entry, "rb", buffering=0) as file:
        return file.read(4).startswith(_PROGRAM_STARTS)


def _group_files(root: str, beside: bool, scored: bool) -> dict[str, dict[str, Path]]:
    """For each case's path without its ending, its files by the pattern that they match."""
    entries = list(_walk(root, _BESIDE if beside else None, set()))
    outputs = os.path.join(os.path.dirname(root), "out")
    if os.path.basename(root) == "in" and os.path.isdir(outputs):
        entries += _walk(outputs, None, set())
    regexes = {pattern: _regex(pattern) for layout in LAYOUTS for pattern in layout}
    groups: dict[str, dict[str, Path]] = {}
    for entry in entries:
        folder = os.path.dirname(entry.path)
        above, folder_name = os.path.split(folder)
        tail = f"{folder_name}/{entry.name}"
        matches = ((p, m[1]) for p, regex in regexes.items() if (m := regex.fullmatch(tail)))
        pattern, name = next(matches, ("", ""))
        if not pattern or _is_program(entry):
            continue
        if pattern == "#.txt" and (beside or folder != root):
            continue  # too common a name, unless --cases points right at it
        if pattern == "out/*.txt" and (scored or os.path.exists(f"{above}/seeds.txt")):
            continue  # an AHC kit, known by its list of seeds, keeps old outputs there
        stem = os.path.join(above if folder_name.lower() in ("in", "out") else folder, name)
        files = groups.setdefault(stem, {})
        if pattern in files:
            raise SetupError(f"{files[pattern]} and {entry.path} claim the same case: remove one")
        files[pattern] = Path(entry.path)
    return groups


def _case(name: str, files: dict[str, Path]) -> Case:
    layout = next((layout for layout in LAYOUTS if layout[0] in files), ())
    for pattern, path in files.items():
        if pattern in layout:
            continue
        if any(pattern == given for given, *_ in LAYOUTS):
            raise SetupError(f"{files[layout[0]]} and {path} claim the same case: remove one")
        raise SetupError(f"{path} is an answer with no input")
    given, *answers = (files[pattern] for pattern in layout if pattern in files)
    return Case(name, _check(given), _check(answers[0]) if answers else None)


def _natural(case: Case) -> list[str | int]:
    pieces = re.split(r"([0-9]+)", case.name.lower())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def find_cases(folder: Path, *, beside: bool, scored: bool) -> list[Case]:
    """All cases below `folder` or, if it is a solution's own, in its usual places."""
    if not folder.is_dir():
        raise SetupError(f"no folder of cases at {folder}")
    found = _group_files(os.path.abspath(folder), beside, scored)
    if not found:
        layouts = "; ".join(f"{given} with {' or '.join(rest)}" for given, *rest in LAYOUTS)
        places = f" or its {', '.join(CASE_FOLDERS)} (see --cases)" if beside else ""
        raise SetupError(f"no cases in {folder.absolute()}{places}. Layouts: {layouts}")
    shared = os.path.commonpath([os.path.dirname(stem) for stem in found])
    cases = [_case(stem[len(shared) :].lstrip("/"), files) for stem, files in found.items()]
    return sorted(cases, key=_natural)


def select(cases: Sequence[Case], patterns: Sequence[str]) -> list[Case]:
    """The cases whose name matches one of the shell-style patterns."""
    for pattern in patterns:
        if not any(_matches(case, pattern) for case in cases):
            raise SetupError(f"--only {pattern} matches no case; the first is {cases[0].name}")
    return [case for case in cases if not patterns or any(_matches(case, p) for p in patterns)]


def _matches(case: Case, pattern: str) -> bool:
    return case.name == pattern or fnmatchcase(case.name, pattern)
