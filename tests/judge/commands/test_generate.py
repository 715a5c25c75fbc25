"""`generate`."""

import pytest

from tests.judge.conftest import script

GENERATE = "generate", ".", "--generator", "gen"


@pytest.fixture
def bench(empty):
    return empty.write({"gen": '#!/bin/sh\necho "[$*]"'})


def written(bench, folder="cases"):
    return {path.name: path.read_text() for path in (bench.path / folder).iterdir()}


def test_cases_are_named_by_seed_and_nothing_is_overwritten(bench):
    bench.write({"cases/seed-1.in": "mine", "cases/Seed-2.ANS": "mine"})
    found = bench.json(*GENERATE, "--seeds", "0-3", "--jobs", 2)
    assert (found["written"], found["existing"]) == (["cases/seed-0.in", "cases/seed-3.in"], 2)
    assert written(bench) == {
        "seed-0.in": "[0]\n",
        "seed-1.in": "mine",
        "Seed-2.ANS": "mine",
        "seed-3.in": "[3]\n",
    }
    assert "0 written, 4 there already" in bench.run(*GENERATE, "--seeds", "0-3")
    assert "2 of the cases there are not what the generator now prints" in bench.stderr


@pytest.mark.parametrize(
    ("words", "name", "given"),
    [
        (["small"], "small-7.in", "[7 small]\n"),
        (["-n", "10", "{seed}"], "n-10-7.in", "[-n 10 7]\n"),
        (["../$(x)", "--seed={seed}"], "x-seed-7.in", "[../$(x) --seed=7]\n"),
    ],
)
def test_the_seed_goes_first_or_where_it_is_asked_for(bench, words, name, given):
    bench.run(*GENERATE, "--seeds", 7, *(f"--argument={word}" for word in words))
    assert written(bench) == {name: given}


def test_answers_come_from_an_exact_solver_if_one_is_named(bench):
    bench.write({"exact": script("echo $n$n")})
    bench.run(*GENERATE, "--seeds", 4, "--exact", "exact", "--cases", "more/big")
    assert written(bench, "more/big") == {"seed-4.in": "[4]\n", "seed-4.ans": "[4][4]\n"}


def test_a_kit_problem_s_cases_go_to_the_working_folder(empty):
    folder = empty.json("generate", "tsp", "--seeds", 1, "--argument", "three")["folder"]
    assert written(empty, folder)["three-1.in"].startswith("3\n")


def test_a_failure_keeps_the_whole_cases_and_no_other(bench):
    bench.write({"gen": "#!/bin/sh\necho half; [ $1 != 1 ]"})
    assert "gen failed on seed 1" in bench.refusal(*GENERATE, "--seeds", "0-5")
    assert list(written(bench)) == ["seed-0.in"]


def test_ctrl_c_says_what_was_written(bench):
    bench.write({"gen": script("[ $1 = 2 ] && stick; echo $1")})
    assert len(bench.interrupted(*GENERATE, "--seeds", "0-5")["written"]) == 2


@pytest.mark.parametrize("seeds", ["9-0", "a", "1-", "0-999999", "1,2"])
def test_bad_seeds(bench, seeds):
    assert "--seeds: must be" in bench.refusal(*GENERATE, "--seeds", seeds)


def test_a_missing_or_stuck_generator(bench):
    assert "give --generator" in bench.refusal("generate", ".", "--seeds", 0)
    bench.write({"gen": "#!/bin/sh\necho 1"}).run(*GENERATE, "--seeds", "0-1")
    assert "every input was the same" in bench.stderr
