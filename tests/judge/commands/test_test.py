"""`test`: its rows, its summary, and the files that it keeps."""

import os

import pytest

from judge.commands.test import near_misses
from judge.problem.settings import Problem
from judge.results import Result, Verdict
from judge.run.process import cores
from tests.judge.conftest import script

SUM = "print(sum(map(int, input().split())))"


def test_every_case_runs_and_the_slowest_is_shown(empty):
    empty.write({"nap": "#!/bin/sh\nread s; sleep $s", "a.in": "0.21\n", "b.in": "60\n"})
    results = empty.results("nap", "--time-limit", 0.2)
    assert [result["verdict"] for result in results] == ["TLE", "TLE"]
    *rows, summary = empty.run("test", "nap", "--time-limit", 0.2).splitlines()
    slowest = max((row.split()[2] for row in rows if " TLE " in row), key=float)
    assert f"2 TLE; slowest {slowest} s" in summary


def test_rows_keep_their_order_with_many_jobs(empty):
    empty.write(
        {"nap": "#!/bin/sh\nread s; sleep $s", "1.in": "0.2\n", "2.in": "0\n", "3.in": "0\n"}
    )
    assert [result["case"] for result in empty.results("nap", "--jobs", 3)] == list("123")
    assert ("3 jobs on" in empty.stderr) == (cores() < 3)


@pytest.mark.parametrize(("seconds", "notices"), [(1.8, 0), (1.92, 1), (2.08, 1), (3, 0)])
def test_a_notice_near_the_limit(seconds, notices):
    result = Result(Verdict.AC, case="1", seed=0, seconds=seconds, memory_mb=10)
    assert len(near_misses(Problem(None, time_limit=2), [result])) == notices


def test_a_row_appears_as_its_case_ends(empty):
    empty.write({"nap": "#!/bin/sh\nread s; sleep $s", "1.in": "0\n", "2.in": "600\n"})
    with empty.start("test", "nap", "--time-limit", 60) as judge:
        judge.stdout.readline()
        assert "UNCHECKED" in judge.stdout.readline()
        judge.terminate()
        assert "TLE" not in judge.stdout.read()


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal(folder, no_color):
    folder.write({"main.py": SUM}).environment["NO_COLOR"] = no_color
    screen, terminal = os.openpty()
    folder.start("test", "main.py", "--time-limit", 30, stdout=terminal).communicate()
    os.write(terminal, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"AC" in shown
    assert (b"\033[32m" in shown) == (not no_color)


def test_logged_values_are_columns_and_are_recorded(contest):
    log = r"n = $n\nheat=1e-3\r\nsteps = 1\nsteps = $((n * 2))\nx = 1 2\ny = nan\nbig z = 3\n"
    contest.write({"main": script(f'seq 99999 >&2; printf "{log}" >&2; seq 99999 >&2; echo 5')})
    assert "n 3 heat 0.001 steps 6 score 5" in " ".join(
        contest.run("test", "main", "--only", 3).split()
    )
    [result, _] = contest.json("compare", "@1", "@1")["results"]
    assert result["values"] == {"n": 3, "heat": 0.001, "steps": 6}


def test_a_flood_of_names_makes_twenty_columns(contest):
    contest.write({"main": script("seq -f 'x%g = 1' 9999 >&2; echo 5")})
    assert len(contest.results("main", "--only", 1)[0]["values"]) == 20


def test_the_summary_is_split_by_a_logged_value(contest):
    contest.write({"main": script("[ $n = 8 ] || echo k = $((n / 4)) >&2; echo $((n - 1))")})
    [found] = contest.json("test", "main", "--by", "k")["problems"]
    assert [(r["low"], r["passed"], r["runs"], r["mean_score"]) for r in found["by"]] == [
        (0, 2, 3, 1.5),
        (1, 4, 4, 4.5),
        (None, 1, 1, 7),
    ]
    assert "0 2/3 1.5 - 66.667%" in " ".join(contest.run("test", "main", "--by", "k").split())
    contest.run("test", "main", "--by", "K")
    assert "no run wrote a line `K = NUMBER`" in contest.stderr


def test_a_run_s_files_are_kept_in_a_new_folder_each_time(contest):
    contest.write({"score": "#!/bin/sh\necho picture > vis.html; echo Score = 5"})
    contest.write({"main": script("echo out; echo log >&2")})
    shown = contest.run("test", "main", "--only", 3, "--keep", "--no-record")
    assert "kept in .annealkit/kept/1/3.0" in shown
    kept = {path.name: path.read_text() for path in contest.path.glob(".annealkit/kept/1/3.0/*")}
    assert kept == {
        "input.txt": "3\n",
        "output.txt": "out\n",
        "stderr.txt": "log\n",
        "checker.txt": "Score = 5\n",
        "vis.html": "picture\n",
    }
    assert contest.results("main", "--only", 3, "--keep")[0]["kept"] == ".annealkit/kept/2/3.0"


def test_a_failed_build_keeps_nothing(contest):
    contest.write({"main.py": "print("}).run("test", "main.py", "--keep", "--by", "n")
    assert (contest.status, (contest.path / ".annealkit").exists()) == (1, False)
