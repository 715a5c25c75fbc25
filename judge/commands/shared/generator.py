"""Making cases with a problem's generator and exact solver, and saving them."""

import shutil
from argparse import Namespace
from pathlib import Path

from ...kit import PROBLEMS, SetupError
from ...problem.cases import Case
from ...problem.files import digest, excerpt, parse_score
from ...problem.languages import fill, programs_named
from ...problem.settings import Problem
from ...results import Limits
from ...run.build import Builder
from ...run.process import NOTHING, Job
from .options import Add
from .output import say
from .records import workbench_folder


def add_generator(add: Add) -> None:
    add("--generator", metavar="FILE", help="prints an input (default: generate.* or gen.*)")
    where = "a word for the generator. The seed goes first, or where a word has {seed}"
    add("--argument", action="append", default=[], metavar="WORD", help=where)


def find_tool(given: str | None, folder: Path, option: str, *stems: str) -> Path | None:
    if given and not Path(given).is_file():
        raise SetupError(f"{option}: no file at {given}")
    found = [Path(given)] if given else programs_named(folder, *stems) if stems else []
    if len(found) > 1:
        raise SetupError(f"{' and '.join(map(str, found))} could both serve: give {option} FILE")
    return found[0] if found else None


class Generator:
    def __init__(self, build: Builder, options: Namespace, exact: Path | None) -> None:
        folder, self.words = build.problem.folder, options.argument
        source = find_tool(options.generator, folder, "--generator", "generate", "gen")
        if source is None:
            raise SetupError(f"{folder.absolute()} has no generate.*: give --generator FILE")
        if not any("{seed}" in word for word in self.words):
            self.words = ["{seed}", *self.words]
        self.build, self.source, self.exact = build, source, exact
        self.tools = {path: build.tool(path) for path in (source, exact) if path}
        self.digests: dict[int, str] = {}

    def case(self, seed: int) -> Case:
        """In a temporary folder of its own."""
        folder = self.build.scratch / f"seed-{seed}"
        folder.mkdir()
        given, answer = folder / "input", folder / "answer"
        self._run(self.source, fill(self.words, {"seed": seed}), NOTHING, given, seed)
        if not given.stat().st_size:
            raise SetupError(f"{self.source} printed nothing for seed {seed}")
        if self.exact:
            self._run(self.exact, [], given, answer, seed)
            if self.build.problem.objective and parse_score(excerpt(answer)) is None:
                raise SetupError(f"with an objective, {self.exact} must print only the best score")
        self.digests[seed] = digest(given)
        return Case(folder.name, given, answer if self.exact else None)

    def different(self, seeds: list[int] | range) -> int:
        """How many different inputs these seeds gave, with a note if they gave just one."""
        count = len({self.digests[seed] for seed in seeds})
        if count == 1 < len(seeds):
            say("note", f"every input was the same: {self.source} must seed from its argument")
        return count

    def _run(self, tool: Path, words: list[str], stdin: Path, stdout: Path, seed: int) -> None:
        program, stderr = self.tools[tool], stdout.with_suffix(".stderr")
        rules = (
            Limits(self.build.problem.checker_time_limit),
            {**program.environment, "SEED": str(seed)},
        )
        job = Job([*program.command, *words], stdout.parent, stdin, stdout, stderr, *rules)
        failure = self.build.supervisors.run(job).failure
        self.build.require_space()
        if failure:
            said = ": ".join(filter(None, [failure, excerpt(stderr).rpartition("\n")[2][:300]]))
            hint = ". For smaller inputs, give the generator an --argument" * (tool is self.exact)
            raise SetupError(f"{tool} failed on seed {seed} ({said}){hint}")


def case_folder(problem: Problem, command: str) -> tuple[Path, set[str]]:
    """Where new cases go, and the names that are taken there. The kit is not the user's to fill."""
    folder = problem.cases or problem.folder / "cases"
    if folder.resolve().is_relative_to(PROBLEMS):
        folder = workbench_folder(f"{command}/{problem.folder.resolve().name}")
    return folder, {path.name.lower().partition(".")[0] for path in folder.glob("*")}


def save(case: Case, folder: Path, name: str) -> Path:
    """Gives the input's new path."""
    folder.mkdir(parents=True, exist_ok=True)
    for source, ending in (case.input, "in"), (case.answer, "ans"):
        if source:
            with open(source, "rb") as original, open(folder / f"{name}.{ending}", "xb") as copy:
                shutil.copyfileobj(original, copy)
    return folder / f"{name}.in"
