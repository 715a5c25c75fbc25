"""The kit's problems, as their own files describe them."""

import re
from typing import Any

from ...kit import kit_problems
from ...problem.settings import load_problem, solution_of


def examples() -> list[dict[str, Any]]:
    """The best to start from come first: scored, then exact, then interactive; and short."""
    found = []
    for name, folder in kit_problems().items():
        problem, source = load_problem(folder, {}), solution_of(folder).read_text("utf-8")
        kind = "interactive" if problem.interactor else "scored" if problem.scored else "exact"
        used = re.findall(r"^from templates\.(\w+)", source, re.MULTILINE)
        example = {"name": name, "title": problem.title, "kind": kind, "templates": used}
        found.append(((kind == "interactive", kind == "exact", source.count("\n"), name), example))
    return [example for _, example in sorted(found)]
