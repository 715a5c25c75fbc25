"""`list`: the kit's templates and problems."""

from argparse import Namespace

from ..kit import COMMAND, kit_templates
from .shared.catalogue import examples
from .shared.options import add_json
from .shared.output import columns, show, show_json

TIERS = {
    "to read and edit": "classic minimal",
    "for your own problem": "anneal incremental permutation partition continuous engine blocks",
    "that solve a known problem": "tsp qubo qap coloring knapsack clustering",
}
add_options = add_json


def main(options: Namespace) -> int:
    problems, paths = examples(), kit_templates()
    templates = [
        {
            "name": name,
            "tier": tier,
            "purpose": paths[name].read_text("utf-8").partition("\n")[0].strip('"'),
            "problems": [problem["name"] for problem in problems if name in problem["templates"]],
        }
        for tier, names in TIERS.items()
        for name in filter(paths.get, names.split())
    ]
    problems.sort(key=lambda problem: problem["name"])
    if options.json:
        show_json({"templates": templates, "problems": problems})
        return 0
    for tier in TIERS:
        lines = [f"  {t['name']:12} {t['purpose']}" for t in templates if t["tier"] == tier]
        show(f"Templates {tier}", *lines, "")
    rows = [(p["name"], p["kind"], ", ".join(p["templates"]), p["title"]) for p in problems]
    show("Problems, with the template that solves each", *columns(rows, "<<<<"), "")
    show(f"Start with: {COMMAND} new NAME DIR. For a problem of your own, NAME is `blank`")
    return 0
