"""`new`: a folder to start from."""

import re
import shlex
from argparse import Namespace
from pathlib import Path

from ..kit import COMMAND, PROBLEMS, SetupError
from .shared.catalogue import examples
from .shared.options import Add, add_json
from .shared.output import show, show_json

STARTERS = PROBLEMS / "starters"  # solutions to haywire, for templates that no problem uses


def add_options(add: Add) -> None:
    add("template", metavar="TEMPLATE", help="`blank`, a template, or a kit problem")
    add("folder", metavar="DIR", help="a new or empty folder")
    add_json(add)


def _origin(name: str) -> Path:
    """The folder of the problem to copy, for a template or a problem of that name."""
    choices = {path.stem: "haywire" for path in STARTERS.glob("*.py")} | {"blank": "starters/blank"}
    for example in examples():
        choices = dict.fromkeys([example["name"], *example["templates"]], example["name"]) | choices
    if name not in choices:
        raise SetupError(f"nothing to start from called `{name}`; try {', '.join(sorted(choices))}")
    return PROBLEMS / choices[name]


def main(options: Namespace) -> int:
    name, folder = options.template.lower().removesuffix(".py"), Path(options.folder)
    origin = _origin(name)
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise SetupError(f"{folder} is not empty, and nothing is overwritten: name a new folder")
    # Most shapes probe a corner. The typical one is `uniform`, or else the largest.
    inputs = sorted(origin.glob("cases/*.in"))
    case = max(inputs, key=lambda path: (path.stem.startswith("uniform"), path.stat().st_size))
    paths = [*sorted(origin.glob("*.py")), origin / "problem.toml", case]
    paths += filter(Path.exists, [case.with_suffix(".ans")])
    files = {path.relative_to(origin).as_posix(): path for path in paths}
    if any(b"from validator import" in path.read_bytes() for path in paths):
        files["validator.py"] = PROBLEMS / "validator.py"  # so that the folder stands alone
    if (starter := STARTERS / f"{name}.py").exists():
        files["solution.py"] = starter
    (folder / "cases").mkdir(parents=True)
    for file_name, path in files.items():
        with open(folder / file_name, "xb") as file:
            # The user's own inputs will have no reference to be held to.
            file.write(re.sub(rb"(?m)^max_gap = [\d.]+\s*\n", b"", path.read_bytes()))
    if options.json:
        show_json({"folder": options.folder, "problem": origin.name, "files": list(files)})
    else:
        show(f"{options.folder}: {', '.join(files)}")
        task = f"It solves {origin.name}, whose task and formats are in {origin / 'README.md'}"
        show(
            "Put in your own sample, and change the places marked EDIT" if name == "blank" else task
        )
        show(f"Judge it with: {COMMAND} test {shlex.quote(options.folder)}")
    return 0
