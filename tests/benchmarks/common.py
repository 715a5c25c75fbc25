"""Tables, and the race between the kit and its peers on a folder of scored cases."""

import random
import time
import tomllib
from statistics import mean

from tests.kit import ROOT, judged, part

SECONDS = 2.0


def print_table(header, rows):
    """Print Markdown, a row at a time, as rows are slow to make."""
    print("| " + " | ".join(header) + " |\n|" + "---|" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def best_of_restarts(attempt, seconds=SECONDS):
    """The best (loss, answer) of as many attempts as start within the time."""
    deadline, best = time.perf_counter() + seconds, attempt()
    while time.perf_counter() < deadline:
        best = min(best, attempt(), key=lambda result: result[0])
    return best[1]


def cases_folder(problem, options, name=None):
    if not options.data:
        return ROOT / "problems" / problem / "cases"
    folder = options.data.resolve() / (name or problem)
    if not folder.is_dir():
        raise SystemExit(f"no folder at {folder}")
    return folder


def race(problem, folder, peers, options, smallest=0):
    """Print each case's mean gap, in percent, for the kit and each peer.

    A peer maps (tokens, seed) to its output, which the problem's own checker scores. One that
    sets `deterministic` runs once. Cases whose first number is below `smallest` are left out.
    """
    score = part(problem, "check").score
    settings = tomllib.loads((ROOT / "problems" / problem / "problem.toml").read_text())
    sign = 1 if settings["objective"] == "min" else -1
    gaps, runs = [], []

    def kit_gap(case, python):
        words = "--cases", folder, "--only", case, "--python", python, "--repeat", options.seeds
        results = judged(problem, *words)
        runs.extend(results)
        return mean(float("inf") if run["gap"] is None else run["gap"] for run in results)

    def peer_gap(peer, tokens, reference):
        scores = []
        for seed in range(1 if hasattr(peer, "deterministic") else options.seeds):
            random.seed(seed)
            scores.append(score(tokens, [str(word) for word in peer(tokens, seed)]))
        return 100 * sign * (mean(scores) / reference - 1)

    def rows():
        for path in sorted(folder.glob("*.in"), key=lambda path: path.stat().st_size):
            tokens, reference = path.read_text().split(), path.with_suffix(".ans").read_text()
            if int(tokens[0]) >= smallest and float(reference):
                row = [kit_gap(path.stem, python) for python in options.pythons.values()]
                row += [peer_gap(peer, tokens, float(reference)) for peer in peers.values()]
                gaps.append(row)
                yield path.stem, *(f"{gap:.3f}" for gap in row)
        yield "**Mean**", *(f"**{mean(column):.3f}**" for column in zip(*gaps, strict=True))

    print_table(["Gap, %", *(f"Kit, {name}" for name in options.pythons), *peers], rows())
    print(
        f"The kit passed {sum(run['verdict'] == 'AC' for run in runs)} of {len(runs)} runs,"
        f" in at most {max(run['seconds'] for run in runs):.2f} s"
        f" and {max(run['memory_mb'] for run in runs):.0f} MB.\n"
    )


def race_public_and_own(problem, peers, options):
    """Race on the public instances, if they are given, and on the problem's generated cases."""
    for folder in dict.fromkeys(
        [cases_folder(problem, options), ROOT / "problems" / problem / "cases"]
    ):
        race(problem, folder, peers, options, smallest=15)
