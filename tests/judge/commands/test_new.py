"""`list` and `new`."""

import pytest

from tests.kit import ROOT

TEMPLATES = sorted(path.stem for path in ROOT.glob("templates/*.py"))
COUNTING_CLOCK = """
    import itertools, sys, time
    if sys.orig_argv[-1].endswith("solution.py"):
        events = itertools.count()
        sys.setprofile(lambda *event: next(events))
        time.perf_counter, time.process_time = lambda: next(events) * 5e-6, lambda: 0.0
"""


def test_the_list_has_every_template_and_problem(empty):
    found = empty.json("list")
    assert [template["name"] for template in found["templates"]] == TEMPLATES
    assert len(found["problems"]) == len(list(ROOT.glob("problems/*/problem.toml")))
    assert all(problem["title"] and problem["templates"] for problem in found["problems"])
    assert "Items into k groups" in empty.run("list")


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_folder_passes_and_is_traced(empty, template):
    empty.run("new", template, "a/b")
    assert f"from templates.{template} import" in (empty.path / "a/b/solution.py").read_text()
    # Time passes with each call, so the solution does the same work on any machine.
    empty.write({"clock/sitecustomize.py": COUNTING_CLOCK})
    empty.environment["PYTHONPATH"] += f":{empty.path / 'clock'}"
    assert empty.verdicts("a/b") == ["AC"]
    run = empty.json("trace", "a/b", "--time-limit", 30)
    assert run["result"]["verdict"] != "RE"
    for cooling in run["search"]["runs"] if run["search"] else []:  # a sample may need no search
        assert cooling["samples"][1]["accepted"] is not None


def test_nothing_is_overwritten(empty):
    empty.write({"mine/Solution.py": "mine", "file": "mine"})
    assert "not empty" in empty.refusal("new", "tsp", "mine")
    assert "file" in empty.refusal("new", "tsp", "file")
    assert [path.read_text() for path in empty.path.rglob("*") if path.is_file()] == ["mine"] * 2


def test_names(empty):
    assert "permutation" in empty.refusal("new", "salesman", "a")
    assert not (empty.path / "a").exists()
    assert empty.json("new", "TSP.py", ".")["problem"] == "tsp"
    assert "interact.py" in empty.json("new", "true-or-false", "b")["files"]
