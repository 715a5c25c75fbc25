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
from .languages import programs_named

# Each layout is an input and then its answers, best first. `*` is any name and `#` a number.
LAYOUTS = [
    ("test_in/*", "test_out/*"),  # yukicoder
    ("*.in", "*.ans", "*.out"),  # oj, Kattis, Luogu, Library Checker, USACO
    ("in/*.txt", "*.ans", "out/*.txt"),  # AtCoder, AHC
    ("*.in.txt", "*.ans.txt", "*.out.txt"),  # as Notepad saves them
    ("input#.txt", "output#.txt"),  # Hydro
    ("in_#.txt", "out_#.txt"),  # atcoder-tools
    ("*.inp", "*.ans", "*.out"),  # Themis, which gives each case a folder
    ("I.#", "O.#"),  # old USACO
    ("#", "#.a"),  # Polygon
    ("#.txt", "*.ans"),  # AHC inputs in a folder of another name
]
# Beside a solution, only these folders are searched: others may belong to other problems.
CASE_FOLDERS = ("cases", "test", "tests", "data", "testdata", "testcases", "sample", "samples")
_PAIRED = ("in", "out", "test_in", "test_out")
_BESIDE = {*CASE_FOLDERS, *_PAIRED, "tools"}
_CLUTTER = re.compile(
    r"[.#].*|.*~|__\w+__|__MACOSX|node_modules|site-packages|target|MANIFEST\.in|requirements\.in"
    r"|invalid_(input|answer|output)s?|valid_outputs?|(checker|validator)-tests"  # test the judge
)
_NO_PROBLEM = re.compile(r"(?i)[0-9]+|gen(erate)?|stress|test|sample|seed")  # as cases are named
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


def _is_themis(folder: os.DirEntry[str]) -> bool:
    numbered = re.fullmatch(r"(test)?[0-9]+", folder.name.lower())
    return bool(numbered) and any(name.lower().endswith(".inp") for name in os.listdir(folder))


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
        elif only is None or entry.name.lower() in only or _is_themis(entry):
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
    outputs = root.removesuffix("in") + "out"
    if os.path.basename(root) in ("in", "test_in") and os.path.isdir(outputs):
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
        name = re.sub(r"\.(txt|in|out)$", "", name) if pattern.endswith("/*") else name
        stem = os.path.join(above if folder_name.lower() in _PAIRED else folder, name)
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


def _owner(name: str, sources: Sequence[str]) -> str | None:
    """The source that a name such as A_1, A1, A/1 or A stands for. C1_2 is C1's, and not C's."""
    for ending in r"[-_./ ]|(?<![0-9])[0-9]", r"$":
        for source in sorted(sources, key=len, reverse=True):
            if re.search(f"(?i)(^|/){re.escape(source)}({ending})", name):
                return source.lower()
    return None


def own_cases(cases: Sequence[Case], solution: Path) -> list[Case]:
    """Where a folder holds several problems, the cases that are not named after another."""
    sources = [path.stem for path in programs_named(solution.parent)]
    sources = [stem for stem in sources if not _NO_PROBLEM.fullmatch(stem)]
    if len(solution.stem) == 1:  # B's cases may be there before B.py is
        sources += {case.name[0] for case in cases if re.fullmatch(r"[A-Z][-_]?[0-9]+", case.name)}
    owners = [_owner(case.name, sources) for case in cases]
    if len(found := set(filter(None, owners))) < 2:
        return list(cases)
    own = solution.stem.lower() if solution.stem.lower() in found else None
    own = own or _owner(solution.stem, list(found))
    return [case for case, owner in zip(cases, owners, strict=True) if owner in (own, None)]


def select(cases: Sequence[Case], patterns: Sequence[str]) -> list[Case]:
    """The cases whose name matches one of the shell-style patterns."""
    for pattern in patterns:
        if not any(matches(case.name, [pattern]) for case in cases):
            raise SetupError(f"--only {pattern} matches no case; the first is {cases[0].name}")
    return [case for case in cases if matches(case.name, patterns)]


def matches(name: str, patterns: Sequence[str]) -> bool:
    return not patterns or any(name == one or fnmatchcase(name, one) for one in patterns)
