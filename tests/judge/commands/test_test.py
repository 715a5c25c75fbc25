"""Options, settings and what is printed."""

import os
import subprocess
import sys

import pytest

from judge.commands.test import near_misses
from judge.problem.settings import Problem
from judge.results import Result, Verdict
from judge.run.process import cores

SUM = "print(sum(map(int, input().split())))"
BOM = b"\xef\xbb\xbf"


@pytest.mark.parametrize(
    "option",
    [
        "--tolerance=1e6",
        "--tolerance=-1e-6",
        "--tolerance=nan",
        "--time-limit=0",
        "--time-limit=2s",
        "--memory-limit=inf",
        "--repeat=0",
        "--jobs=0",
        "--seed=x",
        "--protocol=oj",
        "--cases=nowhere",
        "--checker=nowhere",
        "--colour=no",
    ],
)
def test_bad_options(folder, option):
    line = folder.write({"main.py": SUM}).refusal("test", "main.py", option)
    assert option.partition("=")[0] in line


def test_a_bom_and_crlf_everywhere(folder):
    folder.write(
        {
            "1.in": BOM + b"1 2\r\n",
            "1.out": BOM + b"3.0\r\n",
            "Problem.TOML": BOM + b"tolerance = 1e-6  \r\n",
        }
    )
    code = BOM + b"import sys\r\nassert sys.stdin.buffer.read() == b'1 2\\n'\r\nprint(3)\r\n"
    assert folder.judge(code)["verdict"] == "AC"
    assert (folder.path / "1.in").read_bytes() == BOM + b"1 2\r\n"


@pytest.mark.parametrize("name", ["1.in", "1.out", "main.py", "problem.toml"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_utf_16(folder, name, encoding):
    folder.write({"main.py": SUM}).write({name: "# 3\r\n".encode(encoding)})
    assert f"{name} is UTF-16" in folder.refusal("test", "main.py")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("timelimit = 1", "unknown key `timelimit`; the keys are format, title"),
        ('time_limit = "1"', "time_limit must be a number of seconds"),
        ("time_limit = true", "time_limit must be a number of seconds"),
        ("time_limit = 2000", "time_limit must be a number of seconds"),
        ('objective = "MIN"', 'objective must be "min" or "max"'),
        ("format = 2", "format must be 1"),
        ("time_limit = 1,5", "line 1"),
        ('[languages.cpp]\nbuild = "g++ -O2"', "lists of words"),
        ('checker = "main.py"', "needs a protocol"),
        ('objective = "min"', "needs a checker"),
        ("max_gap = 1", "needs an objective"),
        ('checker = "main.py"\nprotocol = "ahc"\ntolerance = 0', "no effect"),
    ],
)
def test_bad_settings(folder, settings, said):
    assert said in folder.write({"main.py": SUM, "problem.toml": settings}).refusal("test", ".")


def test_every_case_runs_and_the_slowest_is_shown(empty):
    empty.write({"nap": "#!/bin/sh\nread s; sleep $s", "a.in": "0.21\n", "b.in": "60\n"})
    results = empty.results("nap", "--time-limit", 0.2)
    assert [result["verdict"] for result in results] == ["TLE", "TLE"]
    *rows, summary = empty.run("test", "nap", "--time-limit", 0.2).splitlines()
    slowest = max((row.split()[2] for row in rows if " TLE " in row), key=float)
    assert f"2 TLE; slowest {slowest} s" in summary


def test_options_outrank_settings(folder):
    folder.write(
        {"main.py": SUM, "problem.toml": 'time_limit = 9\nmemory_limit = 99\ntitle = "Sum"'}
    )
    assert "main.py: Sum (30 s, 99 MB)" in folder.run("test", "main.py", "--time-limit", 30)


def test_folders_as_targets_and_as_problems(empty):
    for name, answer in ("a", "3"), ("b", "4"):
        empty.write({f"{name}/solution.py": SUM, f"{name}/cases/1.in": "1 2"})
        empty.write({f"{name}/cases/1.ans": answer})
    assert [(r["problem"], r["verdict"]) for r in empty.results("a", "b")] == [
        ("a", "AC"),
        ("b", "WA"),
    ]
    assert empty.judge("print(4)", "--problem", "b")["verdict"] == "AC"
    assert "name the file" in empty.write({"a/main.cpp": ""}).refusal("test", "a")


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


def test_a_closed_pipe_is_not_an_error_to_print(folder):
    with folder.write({"main.py": SUM}).start("test", "main.py", "--repeat", 50) as judge:
        judge.stdout.close()
        assert judge.stderr.read() == ""


def test_windows_is_told_to_use_wsl_and_can_bundle(folder):
    pretend = """if True:
        import os, signal, subprocess, sys, shutil, tempfile
        sys.platform = "win32"
        sys.modules["resource"] = None
        del os.fork, os.wait4, os.killpg, signal.SIGHUP, signal.SIGKILL
        from judge.cli import main
        print(main(["bundle", "main.py"]), main(["test", "main.py"]))
    """
    folder.write({"main.py": "from templates.engine import time_left"})
    command = [sys.executable, "-c", pretend]
    run = subprocess.run(command, cwd=folder.path, env=folder.environment, capture_output=True)
    assert b"def time_left" in run.stdout
    assert run.stdout.endswith(b"0 2\n")
    assert b"use WSL" in run.stderr
