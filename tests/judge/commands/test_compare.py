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
    for part in "7 won, 0 lost", "A 0, B 1, of 8 each", "+9.524%", "B failed more often":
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


def test_refusals(contest):
    contest.write({"a": script("echo 1"), "b.py": "print(", "problem.toml": ""})
    assert "nothing to go by" in contest.refusal("compare", "a", "a")
    scorer = "--checker", "score", "--protocol", "ahc"
    assert "--objective" in contest.refusal("compare", "a", "a", *scorer)
    contest.run("compare", "a", "b.py", *scorer, "--objective", "max")
    assert (contest.status, "b.py" in contest.stderr) == (2, True)
