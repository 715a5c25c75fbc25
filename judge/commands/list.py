"""`list`: the kit's templates and problems."""

from argparse import Namespace

from ..kit import COMMAND, kit_templates
from .shared.catalogue import examples
from .shared.options import add_json
from .shared.output import columns, show, show_json

add_options = add_json


def main(options: Namespace) -> int:
    problems = examples()
    templates = [
        {
            "name": name,
            "purpose": path.read_text("utf-8").partition("\n")[0].strip('"'),
            "problems": [problem["name"] for problem in problems if name in problem["templates"]],
        }
        for name, path in kit_templates().items()
    ]
    problems.sort(key=lambda problem: problem["name"])
    if options.json:
        show_json({"templates": templates, "problems": problems})
        return 0
    show("Templates", *columns([(t["name"], t["purpose"]) for t in templates], "<<"))
    rows = [(p["name"], p["kind"], ", ".join(p["templates"]), p["title"]) for p in problems]
    show("", "Problems, with the template that solves each", *columns(rows, "<<<<"))
    show("", f"Start from any of these with: {COMMAND} new NAME DIR")
    return 0
