"""The kit's templates and problems, as their own files describe them, and copies to start from."""

import re
from dataclasses import dataclass
from pathlib import Path

from .bundle import kit_templates
from .errors import SetupError
from .problem import Problem, kit_problems, load_problem
from .starters import STARTER_PROBLEM, STARTERS


@dataclass(frozen=True)
class Template:
    name: str
    purpose: str
    problems: list[str]  # those that use it; `new` copies the first


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    kind: str
    templates: list[str]


def _source(problem: Problem) -> str:
    return problem.solution.read_text("utf-8")


def examples() -> list[Example]:
    """The best to start from come first: not interactive, scored, and short."""
    problems = [load_problem(folder, {}) for folder in kit_problems().values()]
    problems.sort(key=lambda p: (bool(p.interactor), not p.scored, _source(p).count("\n")))
    return [
        Example(
            problem.name,
            problem.title,
            "interactive" if problem.interactor else "scored" if problem.scored else "exact",
            re.findall(r"^from templates\.(\w+)", _source(problem), re.MULTILINE),
        )
        for problem in problems
    ]


def templates() -> list[Template]:
    solved = examples()
    return [
        Template(
            name,
            path.read_text("utf-8").partition("\n")[0].strip('"'),
            [example.name for example in solved if name in example.templates],
        )
        for name, path in kit_templates().items()
    ]


def _origin(name: str) -> Path:
    """The folder of the problem to copy, for a template or a problem of that name."""
    problems = kit_problems()
    choices = {t.name: t.problems[0] for t in templates() if t.problems}
    choices |= dict.fromkeys(STARTERS, STARTER_PROBLEM)
    if (chosen := choices.get(name, name)) not in problems:
        raise SetupError(f"nothing to start from called `{name}`; try {', '.join(sorted(choices))}")
    return problems[chosen]


def create(name: str, folder: Path) -> tuple[Path, list[str]]:
    """Fill a new folder. Gives the problem that it is a copy of, and the names of its files."""
    name = name.lower().removesuffix(".py")
    origin = _origin(name)
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise SetupError(f"{folder} is not empty, and nothing is overwritten: name a new folder")
    inputs = sorted(origin.glob("cases/*.in"), key=lambda path: (path.stat().st_size, path))
    # The smallest cases are degenerate, and the largest are the hardest to pass.
    case = next((path for path in inputs if path.stem == "sample"), inputs[len(inputs) // 2])
    paths = [*sorted(origin.glob("*.py")), origin / "problem.toml", case, case.with_suffix(".ans")]
    files = {path.relative_to(origin).as_posix(): path.read_text("utf-8") for path in paths}
    files["solution.py"] = STARTERS.get(name, files["solution.py"])
    # The user's own inputs will have no reference to be held to.
    files["problem.toml"] = re.sub(r"(?m)^max_gap .*\n", "", files["problem.toml"])
    (folder / "cases").mkdir(parents=True)
    for file_name, text in files.items():
        with open(folder / file_name, "x", encoding="utf-8") as file:
            file.write(text)
    return origin, list(files)
