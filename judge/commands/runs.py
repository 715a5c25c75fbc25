"""`runs`: the records kept in this folder."""

from argparse import Namespace
from typing import Any

from .shared.options import Add, add_json, whole
from .shared.output import columns, number, percent, say, show, show_json
from .shared.records import FORMAT, RUNS, Bests, numbers_in, read_record
from .shared.statistics import mean_known


def add_options(add: Add) -> None:
    add("--last", **whole(1, 10**6, 20), help="how many (default: 20)")
    add_json(add)


def _summary(run: int, bests: Bests) -> dict[str, Any]:
    heading, results = read_record(run)
    if not heading:
        say("note", f"{RUNS / str(run)} holds no record of format {FORMAT}")
        return {}
    shares = [bests.relative(*result) for result in results if heading.get("objective")]
    return {
        "number": run,
        **{key: heading[key] for key in ("started", "solution", "note", "planned")},
        "finished": len(results),
        "failed": sum(result.failed for _, result in results),
        "mean_score": mean_known(result.score for _, result in results if not result.failed),
        "relative": mean_known(shares),
    }


def _row(run: dict[str, Any]) -> list[object]:
    started = run["started"][:16].replace("T", " ")
    count = f"{run['finished']}" + f" of {run['planned']}" * (run["finished"] < run["planned"])
    scores = number(run["mean_score"]), percent(run["relative"])
    return [run["number"], started, run["solution"], count, run["failed"], *scores, run["note"]]


def main(options: Namespace) -> int:
    bests = Bests()
    runs = [found for run in numbers_in(RUNS)[-options.last :] if (found := _summary(run, bests))]
    if options.json:
        show_json({"runs": runs})
    elif runs:
        header = "run", "started", "solution", "runs", "failed", "mean score", "of best", "note"
        show(*columns([header, *map(_row, runs)], "><<>>>><"))
    else:
        show(f"no runs in {RUNS.absolute()}")
    return 0
