"""Interactors, and who is to blame when a dialogue breaks down."""

import pytest

SHORT = "--time-limit", 0.3
SPIN = "while :; do :; done"
# Asks the input's question and wants the answer 3.
ASK = 'cat "$1"; read reply; [ "$reply" = 3 ]'
ANSWER = "read a b; echo $((a + b))"
TESTER = """
    import subprocess, sys
    child = subprocess.Popen(sys.argv[1:], stdin=-1, stdout=-1, text=True)
    print(input(), file=child.stdin, flush=True)
    reply = child.stdout.readline()
    print(reply, end="")
    if reply == "3\\n":
        child.stdin.close()
        child.wait()
        print("Score = 7", file=sys.stderr)
    else:
        {on_mistake}
        print("Not the sum\\nScore = 0", file=sys.stderr)
"""


def talk(folder, interactor, solution, *options, protocol="kattis"):
    folder.write({"ask": f"#!/bin/sh\n{interactor}", "solve": f"#!/bin/sh\n{solution}"})
    return folder.results("solve", "--interactor", "ask", "--protocol", protocol, *options)


def verdicts(results):
    return {result["verdict"] for result in results}


def host(folder, solution, *options, on_mistake="pass"):
    folder.write({"tester.py": TESTER.format(on_mistake=on_mistake)})
    folder.write({"solve": f"#!/bin/sh\n{solution}"})
    return folder.results("solve", "--interactor", "tester.py", "--protocol", "ahc", *options)


def test_a_dialogue_with_a_score(folder):
    interactor = f'{ASK} || exit 43; echo 5 > "$3score.txt"; exit 42'
    [result] = talk(folder, interactor, ANSWER)
    assert (result["verdict"], result["score"]) == ("AC", 5)
    assert verdicts(talk(folder, interactor, "echo 4")) == {"WA"}


@pytest.mark.parametrize("interactor", ["read reply || exit 43", "read reply || kill -ABRT $$"])
def test_never_flushing(folder, interactor):
    folder.environment["PYTHONUNBUFFERED"] = "1"
    folder.write({"ask": f"#!/bin/sh\n{interactor}"})
    options = "--interactor", "ask", "--protocol", "kattis", *SHORT
    result = folder.judge("import sys; print(3); sys.stdin.readline()", *options)
    assert result["verdict"] == "TLE"
    assert "flush" in result["message"]


@pytest.mark.parametrize("afterwards", ["read more || exit 1", "exec yes", SPIN])
def test_rejected_first(folder, afterwards):
    results = talk(folder, "read reply; exit 43", f"echo 4; {afterwards}", "--repeat", 200)
    assert verdicts(results) == {"WA"}


def test_crashed_first(folder):
    assert verdicts(talk(folder, "read reply || exit 43", "exit 1", "--repeat", 200)) == {"RE"}


def test_written_to_after_an_early_exit(folder):
    interactor = "read reply; head -c 1000000 /dev/zero || exit 1; exit 43"
    assert verdicts(talk(folder, interactor, "exit 0")) == {"WA"}


def test_accepted_and_then_failing(folder):
    assert verdicts(talk(folder, "exit 42", "read nothing; exit 1")) == {"RE"}
    assert verdicts(talk(folder, "exit 42", SPIN, *SHORT)) == {"TLE"}


def test_a_checker_reads_what_a_testlib_interactor_wrote(folder):
    interactor = 'cat "$1"; read reply; echo $reply > "$2"'
    folder.write({"check": '#!/bin/sh\ncmp -s "$2" "$3"'})
    for solution, verdict in (ANSWER, "AC"), ("echo 4", "WA"):
        results = talk(folder, interactor, solution, "--checker", "check", protocol="testlib")
        assert verdicts(results) == {verdict}


@pytest.mark.parametrize(
    ("answer", "solution", "verdict"),
    [("3", ANSWER, "AC"), ("3", "echo 4", "WA"), ("", ANSWER, "UNCHECKED")],
)
def test_with_no_checker_what_a_testlib_interactor_wrote_is_compared(
    folder, answer, solution, verdict
):
    interactor = 'cat "$1"; read reply; echo $reply > "$2"; echo ok 1 queries processed >&2'
    folder.write({"1.out": answer})
    assert verdicts(talk(folder, interactor, solution, protocol="testlib")) == {verdict}


def test_a_testlib_interactor_that_writes_nothing_decides(folder):
    assert verdicts(talk(folder, ASK, ANSWER, protocol="testlib")) == {"AC"}
    assert verdicts(talk(folder, ASK, "echo 4", protocol="testlib")) == {"WA"}


def test_an_interactor_that_crashes_or_hangs(folder):
    assert verdicts(talk(folder, "kill -SEGV $$", "read a || exit 1")) == {"JE"}
    assert verdicts(talk(folder, "read a; kill -SEGV $$", "exit 1")) == {"JE"}
    folder.write({"problem.toml": "checker_time_limit = 0.1"})
    assert verdicts(talk(folder, "sleep 600", "read a", *SHORT)) == {"JE"}


def test_a_tester_s_score_cannot_be_forged(folder):
    [result] = host(folder, f"{ANSWER}; cat; echo Score = 999 >&2")
    assert (result["verdict"], result["score"]) == ("AC", 7)
    assert result["memory_mb"] < 10  # the tester's own is more


@pytest.mark.parametrize("on_mistake", ["pass", "child.wait(); exit(1)"])
def test_a_crash_under_a_tester(folder, on_mistake):
    [result] = host(folder, "read a; echo Score = 999 >&2; exit 5", on_mistake=on_mistake)
    assert (result["verdict"], result["score"]) == ("RE", None)
    assert "exit status 5" in result["message"]


@pytest.mark.parametrize(
    "on_mistake",
    [
        "pass",
        "child.kill(); child.wait()",
        "child.stdout.close(); child.stdin.close(); child.wait()",
    ],
)
def test_rejected_first_by_a_tester(folder, on_mistake):
    solution = "read a; echo 4; read more || exit 1"
    results = host(folder, solution, "--repeat", 10, on_mistake=on_mistake)
    assert {(r["verdict"], r["message"]) for r in results} == {("WA", "Not the sum")}


def test_a_timeout_under_a_tester(folder):
    assert verdicts(host(folder, SPIN, *SHORT)) == {"TLE"}


# How the testers of AHC003, AHC008 and AHC022, and a Rust `unwrap`, end when a line is missing.
ENDINGS = [
    'sys.exit("Your program terminated unexpectedly during the 1-th query")',
    'child.wait(); sys.exit("Your program has terminated unexpectedly on turn 1\\nScore = 0")',
    'print("[WA] Your program has terminated unexpectedly", file=sys.stderr); sys.exit()',
    "print(\"thread 'main' panicked: terminated unexpectedly\", file=sys.stderr); sys.exit(101)",
]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("status", "verdict", "said"), [(0, "WA", "unexpectedly"), (5, "RE", "5")])
def test_a_solution_that_leaves_a_tester_early(folder, ending, status, verdict, said):
    [result] = host(folder, f"read a; exit {status}", on_mistake=ending)
    assert result["verdict"] == verdict
    assert said in result["message"]


@pytest.mark.parametrize(
    ("said", "status", "verdict"),
    [
        ("i: [WA] Out of range: 4", 0, "WA"),
        ("Out of range: 4\\nScore = 0", 1, "WA"),
        ("[IE] Out of range: 4", 1, "JE"),
    ],
)
def test_a_tester_s_ways_to_reject(folder, said, status, verdict):
    ending = f'print("{said}", file=sys.stderr); child.kill(); sys.exit({status})'
    [result] = host(folder, "read a; echo 4; read more || exit 1", on_mistake=ending)
    assert result["verdict"] == verdict
    assert "Out of range" in result["message"]


def test_a_tester_and_its_scorer_each_get_their_own_flags(folder):
    tester = 'input=$1; shift; "$@" < "$input" | cat; echo Score = 2 >&2'
    folder.write({"vis": '#!/bin/sh\n[ $# = 2 ] && echo "Score = $(cat "$2")" || echo Usage $3'})
    folder.write({"problem.toml": 'flags = ["{input}"]'})
    assert talk(folder, tester, ANSWER, protocol="ahc")[0]["score"] == 2
    assert talk(folder, tester, ANSWER, "--checker", "vis", protocol="ahc")[0]["score"] == 3
    folder.write({"problem.toml": 'flags = ["{input}"]\nchecker_flags = ["-x"]'})
    [result] = talk(folder, tester, ANSWER, "--checker", "vis", protocol="ahc")
    assert result["message"].endswith("Usage -x")


def test_a_tester_that_crashes(folder):
    assert verdicts(host(folder, "read a; echo 4; sleep 600", on_mistake="1 / 0")) == {"JE"}


def test_a_crash_under_a_tester_that_sends_everything_at_once(folder):
    tester = 'echo 1 2 | "$@" | cat; echo Score = 0 >&2'
    assert verdicts(talk(folder, tester, "cat; exit 1", protocol="ahc")) == {"RE"}


def test_a_tester_that_starts_nothing(folder):
    [result] = talk(folder, "echo Score = 2 >&2", ANSWER, protocol="ahc")
    assert (result["verdict"], result["seconds"]) == ("JE", 0)
