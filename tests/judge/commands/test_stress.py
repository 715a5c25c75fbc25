"""`stress`."""

import pytest

from tests.judge.conftest import script

TOOLS = "--generator", "gen", "--exact", "exact", "--time-limit", 30


@pytest.fixture
def bench(empty):
    return empty.write({"gen": "#!/bin/sh\necho $(($1 + ${2:-0}))", "exact": script("echo $n")})


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_first_disagreement_becomes_a_case(bench, jobs):
    bench.write({"main": script("echo $((n > 104 ? 0 : n))"), "cases/stress-5.in": "1\n"})
    found = bench.json("stress", "main", *TOOLS, "--argument", 100, "--jobs", jobs)
    assert (bench.status, found["agreed"], found["failure"]["seed"]) == (1, 5, 5)
    saved = {path.name: path.read_text() for path in (bench.path / "cases").iterdir()}
    assert saved == {"stress-5.in": "1\n", "stress-5-2.in": "105\n", "stress-5-2.ans": "105\n"}
    [again] = bench.follow(found["failure"]["rerun"])
    assert (again["verdict"], again["seed"]) == ("WA", 5)


def test_tools_are_found_by_name_and_a_stuck_generator_is_noticed(empty):
    empty.write({"main.py": "print(input())", "Gen.py": "print(1)", "brute.py": "print(1)"})
    shown = empty.run("stress", ".", "--runs", 2, "--time-limit", 30)
    assert "agreed with brute.py on 2 inputs (1 different)" in shown
    assert (empty.status, "must seed" in empty.stderr) == (0, True)


@pytest.mark.parametrize(("slip", "verdict"), [(-1, "WA"), (1, "JE")])
def test_a_score_must_equal_the_exact_one_and_its_rerun_fails_too(contest, bench, slip, verdict):
    contest.write({"main": script(f"echo $((n == 1002 ? n + {slip} : n))")})
    failure = contest.json("stress", "main", *TOOLS, "--argument", 1000)["failure"]
    assert (failure["seed"], failure["verdict"]) == (2, verdict)
    [again] = contest.follow(failure["rerun"])
    assert (again["verdict"], again["message"]) == (verdict, failure["message"])


def test_a_score_above_an_exact_zero_does_not_agree(contest, bench):
    contest.write({"main": script("echo 5"), "exact": script("echo 0")})
    assert contest.json("stress", "main", *TOOLS)["failure"]["verdict"] == "JE"


def test_a_checker_that_needs_an_answer_needs_an_exact_solver(bench):
    bench.write({"main": script("echo $n"), "wcmp": '#!/bin/sh\ncmp -s "$2" "$3"'})
    options = "--generator", "gen", "--checker", "wcmp", "--protocol", "testlib"
    assert "needs an answer file, and there is none: give --exact" in bench.refusal(
        "stress", "main", *options
    )
    assert not (bench.path / "cases").exists()


def test_the_seed_may_stand_anywhere(bench):
    bench.write({"gen": "#!/bin/sh\necho $*", "main": script("echo no")})
    bench.run("stress", "main", *TOOLS, "--argument=-n", "--argument", "s{seed}", "--seed", 7)
    assert (bench.path / "cases/stress-7.in").read_text() == "s7"  # to `echo`, -n is an option


def test_nothing_is_saved_inside_the_kit(bench):
    bench.write({"gen": "#!/bin/sh\necho 1 1 0 0 1", "exact": script("echo 77")})
    assert bench.json("stress", "sine-peaks", *TOOLS)["failure"]["saved"].startswith(".annealkit/")


@pytest.mark.parametrize(
    ("tool", "body", "said"),
    [
        ("gen", "echo oops >&2; exit 3", "gen failed on seed 0 (exit status 3: oops)"),
        ("gen", "true", "printed nothing"),
        ("exact", "exit 1", "exact failed on seed 0"),
    ],
)
def test_a_broken_tool_is_not_blamed_on_the_solution(bench, tool, body, said):
    bench.write({"main": script("echo $n"), tool: script(body)})
    assert said in bench.refusal("stress", "main", *TOOLS)
    assert not (bench.path / "cases").exists()


def test_missing_tools(bench):
    assert "--generator" in bench.refusal("stress", "exact", "--exact", "exact")
    assert "--exact" in bench.refusal("stress", "exact", "--generator", "gen")


def test_ctrl_c_says_how_far_it_got(bench):
    bench.write({"main": script("[ $n = 4 ] && stick; echo $n")})
    assert bench.interrupted("stress", "main", *TOOLS)["agreed"] == 4
