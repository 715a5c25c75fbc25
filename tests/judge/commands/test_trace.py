"""`trace`: true figures, an undisturbed run, and the diagnosis."""

import sys

import pytest

from judge.commands.trace.instrument import instrumented
from tests.kit import ROOT

SORTING = """
    import random
    from templates.incremental import Tally, anneal_in_place
    random.seed(1)
    def disorder(order):
        return sum(abs(item - i) for i, item in enumerate(order))
    def swap(order, threshold):
        i, j = random.sample(range(40), 2)
        a, b = order[i], order[j]
        change = abs(b - i) + abs(a - j) - abs(a - i) - abs(b - j)
        if change < threshold:
            order[i], order[j] = b, a
            return change
    def hopeless(order, threshold):
        return 0 if threshold > 1e30 else None
    tally, start = Tally(), random.sample(range(40), 40)
    anneal_in_place(start, disorder, {moves}, steps=20000, tally=tally, {heat})
    print(sum(tally.tried.values()), sum(tally.accepted.values()), random.random())
"""
HEAD = """
import random
random.seed(0)
points = [(random.random(), random.random()) for _ in range(30)]
"""
CALLS = {
    "anneal": "anneal(90, abs, lambda x: x + random.randint(-3, 3), steps=3000)",
    "classic": "SA(90, abs, lambda x: x + random.randint(-3, 3), T0=9, u=0.99, Tk=0.1).run()",
    "clustering": "best_clusters(points, 6, steps=60)",
    "continuous": "minimize(lambda v: abs(v[0] - 1), [(-9, 9)], steps=3000)",
    "partition": "best_partition([x for x, _ in points], 4, lambda t: t * t, steps=3000)",
    "permutation": "best_order(range(9), lambda order: order.index(3), steps=3000)",
    "tsp": "shortest_tour(points, steps=60)",
}


def calling(template):
    return f"from templates.{template} import *{HEAD}print({CALLS[template]}, random.random())"


def traced(folder, code, *options):
    return folder.write({"main.py": code}).json("trace", "main.py", "--time-limit", 30, *options)


def totals(search):
    samples = [sample for run in search["runs"] for sample in run["samples"] if sample["steps"]]
    return sum(s["steps"] for s in samples), sum(s["accepted"] for s in samples)


@pytest.mark.parametrize("template", CALLS)
def test_every_kind_of_loop_is_counted_and_the_run_is_unchanged(folder, template):
    plain = folder.judge(calling(template), "--show")["output"]
    found = traced(folder.write({"1.out": plain}), calling(template))
    assert found["result"]["verdict"] == "AC"
    steps, accepted = totals(found["search"])
    assert 0 < accepted < steps or (template == "tsp" and accepted == steps)


@pytest.mark.parametrize("python", [sys.executable, "pypy3"])
def test_a_pasted_template_gives_the_counts_that_the_solution_sees(folder, need, python):
    need(python)
    folder.write({"main.py": SORTING.format(moves="[swap]", heat="hot=9, cold=0.5, restarts=2")})
    pasted = b"\xef\xbb\xbf" + folder.run("bundle", "main.py").replace("\n", " \r\n").encode()
    tried, accepted, _ = folder.judge(pasted, "--show", "--python", python)["output"].split()
    search = traced(folder, pasted, "--python", python)["search"]
    assert totals(search) == (int(tried), int(accepted))
    assert search["moves"] == [{"name": "swap", "tried": int(tried), "accepted": int(accepted)}]
    assert [(run["hot"], run["cold"]) for run in search["runs"]] == [pytest.approx((9, 0.5))] * 3


@pytest.mark.parametrize(
    ("moves", "heat", "kinds"),
    [
        ("[swap]", "", []),
        ("[swap]", "hot=1e6", ["too hot"]),
        ("[swap]", "hot=30, cold=10", ["too hot"]),
        ("[swap]", "hot=0.01, cold=0.001", ["frozen early"]),
        ("[swap, hopeless]", "", ["never accepted"]),
    ],
)
def test_diagnosis(folder, moves, heat, kinds):
    found = traced(folder, SORTING.format(moves=moves, heat=heat))
    assert [finding["kind"] for finding in found["diagnosis"]] == kinds


@pytest.mark.parametrize(
    ("loop", "counted"),
    [
        ("for t in batch:\n if d() < t * 2: e += 1", True),
        ("for t in batch:\n if d() >= t: continue\n x, e = f()", True),
        ("for t, v in zip(batch, vs):\n if v: e += 1\n elif t: e -= 1", True),
        ("for t in batch:\n for v in vs:\n  if v < t: e += 1; break", True),
        ("for t in batch:\n e += 1\n if d() >= t: e -= 1", False),
        ("for t in batch:\n e += step(t)", False),
        ("for t in batch:\n if t: e += a()\n else: e += b()", False),
        ("for t in batch:\n for v in vs:\n  if v < t: e += 1", False),
        ("for t in batch[::2]:\n if d() < t: e += 1", False),
        ("for t in batch:\n step(t)", False),
    ],
)
def test_acceptance_is_counted_only_where_the_loop_shows_it(empty, loop, counted):
    body = loop.replace("\n", "\n ")
    engine = (ROOT / "templates/engine.py").read_text()
    code = f"{engine}while e and (batch := s.thresholds(-e / unit, best)):\n {body}"
    probed = instrumented(empty.write({"main.py": code.encode()}).path / "main.py", False).code
    assert (b"._accepted += 1" in probed) == counted


def test_a_search_inside_the_user_s_module_is_traced(folder):
    folder.write({"search.py": calling("anneal")})
    assert totals(traced(folder, "import search")["search"])[0] == 3000


def test_no_rate_is_invented_and_a_traceback_keeps_its_line(folder):
    code = """
        from templates.engine import Schedule
        schedule, energy = Schedule(steps=500, hot=2, cold=1), 10**400
        for _ in schedule.runs():
            while batch := schedule.thresholds(energy, energy):
                energy -= len(batch)
        1 / 0
    """
    shown = folder.write({"main.py": code}).run("trace", "main.py", "--time-limit", 30)
    assert 'main.py", line 6' in shown
    assert ("not measured" in shown, "%" in shown, folder.status) == (True, False, 1)


@pytest.mark.parametrize(
    ("energy", "kinds"), [("0", ["flat"]), ("1e999", ["forbidden"]), ("abs(x) * 10**400", [])]
)
def test_energies_that_cannot_be_followed(folder, energy, kinds):
    found = traced(folder, calling("anneal").replace("90, abs", f"9, lambda x: {energy}"))
    assert [f["kind"] for f in found["diagnosis"] if f["kind"] != "frozen early"] == kinds


def test_ctrl_c_shows_the_trace_so_far(folder):
    stick = "\nimport os, time\nopen(os.environ['SIGN'], 'w').close()\ntime.sleep(600)"
    folder.write({"main.py": calling("anneal") + stick})
    found = folder.interrupted("trace", "main.py", "--time-limit", 60)
    assert (folder.status, found["result"], totals(found["search"])[0]) == (130, None, 3000)


@pytest.mark.parametrize("template", ["tsp", "clustering"])
def test_pictures(empty, template):
    empty.write({r"$\bad{$ <b>题.in": "1\n"})
    traced(empty, calling(template), "--plot", "trace.svg", "--draw", "answer.PNG")
    assert "Warning" not in empty.stderr
    assert "temperature" in (empty.path / "trace.svg").read_text()
    assert (empty.path / "answer.PNG").read_bytes().startswith(b"\x89PNG")
    assert "nothing is overwritten" in empty.refusal("trace", "main.py", "--plot", "trace.svg")


def test_refusals(folder):
    folder.write({"plain.py": "print(3)", "main.py": calling("anneal"), "run": "#!/bin/sh"})
    assert "neither imports" in folder.refusal("trace", "plain.py")
    assert "Python solution" in folder.refusal("trace", "run")
    assert "shortest_tour" in folder.refusal("trace", "main.py", "--draw", "a.png")
    assert ".png" in folder.refusal("trace", "main.py", "--plot", "a.txt")
    assert "only 1" in folder.refusal("trace", "main.py", "--search", 2, "--time-limit", 30)
    folder.write({"typo.py": "def f(:"})
    assert "invalid syntax (typo.py, line 1)" in folder.refusal("trace", "typo.py")
