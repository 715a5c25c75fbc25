"""The example problems: their cases, checkers and solutions."""

import os
import random
import subprocess
import sys
from io import StringIO

import pytest

from tests.kit import ROOT, annealkit, judged, part, with_steps

PROBLEMS = sorted(path.parent for path in ROOT.glob("problems/*/problem.toml"))


def having(name):
    folders = [folder for folder in PROBLEMS if (folder / name).exists()]
    return pytest.mark.parametrize("folder", folders, ids=lambda folder: folder.name)


def same(case, other):
    """Token by token, allowing for another maths library's last digit."""
    return all(
        a == b or float(a) == pytest.approx(float(b), rel=1e-8)
        for a, b in zip(case.split(), other.split(), strict=True)
    )


@having("generate.py")
def test_generated_cases_come_from_their_shape_and_seed(folder):
    generator = part(folder.name, "generate")
    for shape in generator.SHAPES:
        cases = list(folder.glob(f"cases/{shape}-[0-9]*.in"))
        assert cases, shape
        for case in cases:
            rng = random.Random(int(case.stem.rpartition("-")[2]))
            assert same(case.read_text(), generator.generate(rng, shape)), case.name


@having("exact.py")
def test_stored_answers_are_the_exact_ones(folder):
    solve = part(folder.name, "exact").solve
    for case in folder.glob("cases/*.in"):
        tokens = case.read_text().split()
        if not (folder / "check.py").exists() or int(tokens[0]) < 15:  # else out of its reach
            assert same(case.with_suffix(".ans").read_text(), solve(tokens)), case.name


@having("solution.py")
def test_a_bundle_is_fit_to_submit(folder):
    bundle = annealkit("bundle", folder / "solution.py").stdout
    assert len(bundle.encode()) < 48_000
    assert bundle.count("class _Budget") == 1
    assert "_bundled" not in bundle  # a clash of names would send the template as text
    assert (folder / "solution.py").read_text().splitlines()[-1] in bundle


# Steps that stand in for the clock, and cases that so few steps solve.
COUNTED = {
    "balance-point": (1200, "*"),
    "clustering": (60, "*"),
    "coloring": (400_000, "*"),
    "contest-scheduling": (150_000, "year-1"),
    "even-groups": (20_000, "*"),
    "knapsack": (20_000, "*"),
    "max-cut": (1_000_000, "*"),
    "qap": (300_000, "*"),
    "sine-peaks": (20_000, "*"),
    "true-or-false": (40_000, "*"),
    "tsp": (500, "*"),
}


@pytest.mark.parametrize("name", COUNTED)
def test_solutions_pass_with_steps_in_place_of_the_clock(name, tmp_path):
    steps, cases = COUNTED[name]
    code = (ROOT / "problems" / name / "solution.py").read_text()
    (tmp_path / "main.py").write_text(with_steps(code, steps))
    results = judged(tmp_path / "main.py", "--problem", name, "--only", cases, "--time-limit", 60)
    assert {run["verdict"] for run in results} == {"AC"}, results


# Fewer steps than the time limit allows, and the sign that makes an answer the search's target.
AIMED = {
    "bomb-attack": (15_000, 1),
    "diy-tree": (10_000, 1),
    "haywire": (50_000, 1),
    "helping-hiasat": (200_000, -1),
    "subsequence-reversal": (150_000, -1),
}
AIMED_CASES = [case for name in AIMED for case in sorted(ROOT.glob(f"problems/{name}/cases/*.in"))]


@pytest.mark.parametrize("case", AIMED_CASES, ids=lambda case: f"{case.parts[-3]}-{case.stem}")
def test_solutions_reach_each_exact_answer(case, monkeypatch, capsys):
    """They stop there, which saves time."""
    folder, answer = case.parents[1], int(case.with_suffix(".ans").read_text())
    steps, sign = AIMED[folder.name]
    code = with_steps((folder / "solution.py").read_text(), f"{steps}, target={sign * answer}")
    monkeypatch.setattr(sys, "stdin", StringIO(case.read_text()))
    monkeypatch.setenv("SEED", "0")
    exec(code, {})
    assert capsys.readouterr().out == f"{answer}\n"


@pytest.mark.parametrize(("name", "case"), [("tsp", "uniform-1"), ("even-groups", "sample")])
def test_an_example_keeps_to_its_real_time_limit(name, case):
    """A wrong budget overruns every time, and a busy machine only now and then."""
    tries = (judged(name, "--only", case)[0] for _ in range(5))
    assert any(run["verdict"] == "AC" for run in tries)


def test_a_scored_case_with_no_reference_is_scored_but_not_passed(tmp_path):
    (tmp_path / "mine.in").write_text("2  0 0  3 4")
    (run,) = judged("tsp", "--cases", tmp_path)
    assert (run["verdict"], run["score"], run["gap"]) == ("UNCHECKED", 10, None)


def check(problem, case, output, tmp_path):
    """A Kattis validator's score, or its complaint."""
    (tmp_path / "in").write_text(case)
    command = [sys.executable, ROOT / "problems" / problem / "check.py", "in", "in", "./"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "problems")}
    status = subprocess.run(
        command, input=output.encode(), cwd=tmp_path, env=environment
    ).returncode
    return status, (tmp_path / {42: "score.txt", 43: "judgemessage.txt"}[status]).read_text()


SQUARE = "4  0 0  3 4  3 0  0 4"
DAYS = "2 " + "1 " * 26 + "100 " * 26 + "7 " * 26
LINE = "4 1 2  0 1 10 12"
TRIANGLE = "3 3  1 2 5  2 3 4  1 3 1"
OFFICES = "2  0 3 1 0  0 5 2 0"
PATH = "3 2  1 2  2 3"
SACK = "3 1  10 7 7  6 5 5  10"


@pytest.mark.parametrize(
    ("problem", "case", "output", "score"),
    [
        ("tsp", SQUARE, "0 2 1 3", 14),
        ("tsp", SQUARE, "0 1 2 3", 18),
        ("clustering", LINE, "0 0 1 1", 2.5),
        ("max-cut", TRIANGLE, "0 1 0", 9),
        ("qap", OFFICES, "1 0", 11),
        ("qap", OFFICES, "0 1", 17),
        ("coloring", PATH, "7 0 7", 2),
        ("knapsack", SACK, "0 1 1", 14),
        ("contest-scheduling", DAYS, "1 2", 10**6 + 107 - 25 - 49),
    ],
)
def test_checkers_score_right_answers(problem, case, output, score, tmp_path):
    status, text = check(problem, case, output, tmp_path)
    assert (status, float(text)) == (42, score)


@pytest.mark.parametrize(
    ("problem", "case", "output", "complaint"),
    [
        ("contest-scheduling", DAYS, "1", "expected 2 days, found 1"),
        ("contest-scheduling", DAYS, "1 0", "day 2 has type 0, not one from 1 to 26"),
        ("clustering", LINE, "0 0 1", "expected 4 labels, found 3"),
        ("clustering", LINE, "0 0 1 2", "row 4 has label 2, not one from 0 to 1"),
        ("max-cut", TRIANGLE, "0 1", "expected 3 sides, found 2"),
        ("max-cut", TRIANGLE, "1 2 1", "vertex 2 is on side 2, not 0 or 1"),
        ("qap", OFFICES, "0", "expected 2 places, found 1"),
        ("qap", OFFICES, "1 2", "place 0 is never used"),
        ("coloring", PATH, "0 1", "expected 3 colours, found 2"),
        ("coloring", PATH, "0 -1 0", "vertex 2 has colour -1, not a whole number from 0"),
        ("coloring", PATH, "0 1 01", "neighbours 2 and 3 both have colour 1"),
        ("knapsack", SACK, "0 1", "expected 3 choices, found 2"),
        ("knapsack", SACK, "0 2 0", "item 2 has choice 2, not 0 or 1"),
        ("knapsack", SACK, "1 1 0", "row 1 weighs 11, over its capacity of 10"),
        ("tsp", SQUARE, "", "expected 4 cities, found 0"),
        ("tsp", SQUARE, "0 2 1 3 0", "expected 4 cities, found 5"),
        ("tsp", SQUARE, "0 2 2 3", "city 1 is never visited"),
        ("tsp", SQUARE, "1 2 3 4", "city 0 is never visited"),
        ("tsp", SQUARE, "0 1 2 -1", "city 3 is never visited"),
        ("tsp", SQUARE, "0 1 two 3", "city 2 is never visited"),
    ],
)
def test_checkers_reject_wrong_answers(problem, case, output, complaint, tmp_path):
    assert check(problem, case, output, tmp_path) == (43, complaint)
