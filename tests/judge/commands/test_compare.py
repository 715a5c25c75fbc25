"""`compare`, end to end. test_stats.py has its statistics."""

import pytest

from tests.judge.conftest import script


def compared(contest, a, b, *options):
    return contest.write({"a": script(a), "b": script(b)}).json("compare", "a", "b", *options)


@pytest.mark.parametrize(("objective", "better"), [("max", "B"), ("min", "A")])
def test_a_steady_lead(contest, objective, better):
    found = compared(contest, "echo 100", "echo $((108 + n))", "--objective", objective)
    assert found["conclusion"] == f"{better} is better"
    assert [case["case"] for case in found["cases"][:2]] == ["8", "7"]
    assert abs(found["gain"]["value"]) == pytest.approx(11.74, abs=0.01)
    assert found["wins" if better == "B" else "losses"] == 8
    assert len(contest.json("runs")["runs"]) == 2


def test_both_get_the_same_seeds_and_take_turns_to_go_first(contest):
    contest.environment["LOG"] = str(contest.path / "log")
    a, b = (f'echo {side}$n.$SEED >> "$LOG"; echo $((SEED + n))' for side in "ab")
    found = compared(contest, a, b, "--only", "[12]", "--repeat", 2, "--seed", 5)
    order = "a1.5 b1.5 b1.6 a1.6 a2.5 b2.5 b2.6 a2.6"
    assert (contest.path / "log").read_text().split() == order.split()
    assert (found["ties"], found["conclusion"]) == (2, "cannot tell")


def test_failures_are_counted_apart_and_spoil_a_lead(contest):
    contest.write({"a": script("echo 100"), "new/b": script("echo $((n == 3 ? 0 : 110))")})
    shown = contest.run("compare", "a", "new/b")
    assert contest.status == 1
    for part in "7 won, 0 lost", "A 0, B 1, of 8 each", "+9.524%", "B failed more often (1 WA)":
        assert part in shown
    [again] = contest.follow(shown.partition("rerun: ")[2].splitlines()[0])
    assert (again["case"], again["verdict"]) == ("3", "WA")


def test_b_brings_only_its_solution_from_a_folder_of_its_own(contest):
    with open(contest.path / "problem.toml", "a") as settings:
        settings.write('solution = "a"')
    contest.write({"a": script("echo 1"), "new/b": script("echo 3")})
    contest.write({"new/problem.toml": 'solution = "b"'})
    assert contest.json("compare", ".", "new", "--objective", "min")["gain"]["value"] == -100


def test_without_scores_pass_rates_are_compared(empty):
    empty.write({f"{n}.{ending}": f"{n}\n" for n in range(6) for ending in ("in", "out")})
    found = compared(empty, "echo $((n + SEED))", "echo $n", "--repeat", 2, "--time-limit", 30)
    assert (found["gain"]["value"], found["conclusion"]) == (50, "B is better")


def test_ctrl_c_gives_the_comparison_so_far(contest):
    contest.write({"a": script("echo 1"), "b": script("[ $n = 4 ] && stick; echo 3")})
    found = contest.interrupted("compare", "a", "b")
    assert (contest.status, found["pairs"], found["gain"]["value"]) == (130, 3, 100)


@pytest.mark.parametrize(("a", "b", "sign"), [("@1", "b", 1), ("b", "@1", -1)])
def test_a_recorded_baseline_is_not_run_again(contest, a, b, sign):
    contest.write({"a": script("echo $((100 + SEED))"), "b": script("echo $((300 + 3 * SEED))")})
    contest.run("test", "a", "--seed", 5, "--repeat", 2, "--only", "[1-7]")
    (contest.path / "a").unlink()
    (contest.path / "in/1.txt").rename(contest.path / "in/renamed.txt")
    contest.write({"in/2.txt": "22\n"})
    found = contest.json("compare", a, b)
    assert (found["pairs"], found["gain"]["value"], found["interleaved"]) == (12, 100 * sign, False)
    assert {case["case"] for case in found["cases"]} == {"renamed", *"34567"}
    assert [run["finished"] for run in contest.json("runs")["runs"]] == [14, 12]
    assert "6 pairs, from 7 runs in @1; not interleaved" in contest.run(
        "compare", a, b, "--seed", 6
    )


def test_two_records_are_paired_by_task_and_seed(contest):
    contest.write({"a": script("echo 100"), "b": script("echo $((n == 3 ? 0 : 300))")})
    contest.run("test", "a", "--objective", "min", "--repeat", 2)
    contest.run("test", "b", "--objective", "min", "--seed", 1, "--repeat", 2)
    contest.run("test", "b")
    found = contest.json("compare", "@1", "@2")
    assert (found["pairs"], found["failures"], found["conclusion"]) == (8, [0, 1], "A is better")
    assert contest.json("compare", "@1", "@2", "--only", "[12]")["pairs"] == 2
    assert "A is better: @1." in contest.run("compare", "@1", "@2")
    assert "same seed and task" in contest.refusal("compare", "@1", "@3")
    assert "same seed and task" in contest.refusal("compare", "@1", "b")
    assert "no readable record" in contest.refusal("compare", "@1", "@9")
    assert "no option" in contest.refusal("compare", "@1", "@2", "--time-limit", 1)


def test_the_gain_is_split_by_a_logged_value(contest):
    a, b = "echo size = $((n * 10)) >&2; echo 200", "echo $((n < 5 ? 600 : 120))"
    ranges = compared(contest, a, b, "--by", "size")["by"]
    assert [(r["low"], r["high"], r["wins"], r["gain"]["value"]) for r in ranges] == [
        (10, 20, 2, 100),
        (30, 40, 2, 100),
        (50, 60, 0, -50),
        (70, 80, 0, -50),
    ]
    shown = contest.run("compare", "@1", "@2", "--by", "size")
    assert "50 to 60 0 2 0 -50.000% -" in " ".join(shown.split())


def test_unchecked_runs_are_not_compared_as_passes(folder):
    folder.write({"2.in": "5\n"})
    found = compared(folder, "[ $n = 5 ] || echo 3", "echo 3", "--time-limit", 30)
    assert [case["case"] for case in found["cases"]] == ["1"]


def test_refusals(contest):
    contest.write({"a": script("echo 1"), "b.py": "print(", "problem.toml": ""})
    assert "nothing to go by" in contest.refusal("compare", "a", "a")
    scorer = "--checker", "score", "--protocol", "ahc"
    assert "--objective" in contest.refusal("compare", "a", "a", *scorer)
    contest.run("compare", "a", "b.py", *scorer, "--objective", "max")
    assert (contest.status, "b.py" in contest.stderr) == (2, True)
