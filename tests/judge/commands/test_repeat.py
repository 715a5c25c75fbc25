"""`test --repeat`, progress, and what is left after Ctrl-C."""

import os

import pytest

from judge.commands.shared import progress
from tests.judge.conftest import script


def test_rates_and_the_command_that_reruns_a_failure(folder):
    folder.write({"-odd [1].in": "5\n", "-odd [1].out": "3\n"})
    folder.write({"my main": script('[ "$n" = 5 -a $((SEED % 4)) = 3 ] && echo 0 || echo 3')})
    words = "my main", "--repeat", 8, "--seed", 10, "--time-limit", 30
    [found] = folder.json("test", *words)["problems"]
    rates = {case["case"]: (case["passed"], case["rate"]["low"]) for case in found["cases"]}
    assert rates == {
        "1": (8, pytest.approx(0.6306, 1e-3)),
        "-odd [1]": (6, pytest.approx(0.3491, 1e-3)),
    }
    assert found["submission"]["value"] == 0.75
    shown = folder.run("test", *words)
    assert "chance 75.0% (34.9% to 96.8%)" in shown
    [again] = folder.follow(shown.partition("rerun the WA: ")[2])
    assert (again["case"], again["seed"], again["verdict"]) == ("-odd [1]", 11, "WA")


def test_what_was_not_checked_has_no_rate(folder):
    folder.write({"main": script("echo 3"), "2.in": "1\n"})
    [found] = folder.json("test", "main", "--repeat", 2, "--time-limit", 30)["problems"]
    assert [(case["passed"], bool(case["rate"])) for case in found["cases"]] == [
        (2, True),
        (0, False),
    ]
    assert found["submission"] is None
    assert "%" not in folder.run("test", "main", "--repeat", 2, "--only", 2).replace(
        "95% bounds", ""
    )


def test_the_spread_leaves_failures_out(contest):
    contest.write({"main": script("echo $((SEED * 10))")})
    [case] = contest.json("test", "main", "--only", 1, "--repeat", 4)["problems"][0]["cases"]
    assert case["scores"] == {"least": 10, "mean": 20, "most": 30, "deviation": pytest.approx(10)}


def test_ctrl_c_keeps_what_has_finished(contest):
    contest.write({"main": script("[ $n = 2 ] && stick; echo 5")})
    found = contest.interrupted("test", "main", "--repeat", 3)
    assert (contest.status, found["stopped"], len(found["results"])) == (130, True, 3)
    assert found["problems"][0]["submission"] is None  # seven cases were never run
    assert not list(contest.temporary.iterdir())


def test_ctrl_c_keeps_parallel_runs_that_finished_out_of_turn(contest):
    contest.write({"main": script("[ $n = 1 ] && sleep 600; [ $n = 4 ] && stick; echo 5")})
    found = contest.interrupted("test", "main", "--jobs", 2)
    assert [result["case"] for result in found["results"]] == ["2", "3"]


def test_a_terminal_is_shown_progress(contest):
    screen, terminal = os.openpty()
    contest.write({"main": script("echo 5")}).start("test", "main", stderr=terminal).communicate()
    os.close(terminal)
    assert b"\r3 of 8 runs, about " in os.read(screen, 4096)
    os.close(screen)


def test_a_log_is_told_the_time_left_now_and_then(monkeypatch, clock, capsys):
    monkeypatch.setattr(progress.time, "monotonic", clock)
    runs = (clock.spend(4) for _ in range(7))
    list(progress.Progress(7, "runs", seconds_each=1).track(runs))
    assert capsys.readouterr().err.splitlines() == [
        "annealkit: progress: 3 of 7 runs, about 16 s left",
        "annealkit: progress: 6 of 7 runs, about 4 s left",
    ]
