"""Checkers, scorers and gaps."""

import pytest

from judge.problem.settings import Problem
from judge.results import Ruling, Verdict
from judge.run.verdict import against_reference


def check(folder, protocol, script, *options, settings=""):
    """The result of a right solution under a checker written in shell."""
    folder.write({"check": f"#!/bin/sh\n{script}", "problem.toml": settings})
    options = "--checker", "check", "--protocol", protocol, *options
    return folder.judge("#!/bin/sh\necho 03", *options, name="solve")


@pytest.mark.parametrize(
    ("protocol", "script"),
    [
        ("testlib", '[ "$(cat "$1" "$2" "$3" | xargs) $4" = "1 2 03 3 -x" ]'),
        ("kattis", '[ "$(cat "$1" "$2" - | xargs) $4" = "1 2 3 03 -x" -a -d "$3." ] && exit 42'),
        ("ahc", '[ "$(cat "$1" "$2" | xargs) $3" = "1 2 03 -x" ] && echo Score = 1'),
    ],
)
def test_arguments_are_in_order_and_files_are_clean(folder, protocol, script):
    folder.write({"1.in": b"\xef\xbb\xbf1 2\r\n", "1.out": b"\xef\xbb\xbf3\r\n"})
    assert check(folder, protocol, script, settings='flags = ["-x"]')["verdict"] == "AC"


WCMP = '[ "$(xargs < "$2")" = "$(xargs < "$3")" ] && exit; echo wrong answer >&2; exit 1'
READS_THE_ANSWER = '[ -s "$3" ] || { echo FAIL Unexpected end of file >&2; exit 3; }'


@pytest.mark.parametrize(
    ("checker", "solution", "verdict"),
    [
        (WCMP, "echo 3", "UNCHECKED"),
        (WCMP, "true", "UNCHECKED"),
        (READS_THE_ANSWER, "echo 3", "UNCHECKED"),
        ('grep -q 3 "$2"', "echo 3", "AC"),
        ('grep -q 3 "$2"', "echo 4", "WA"),
        ('grep -q 3 "$2"', "true", "WA"),
        ('[ -f "$3" -a ! -s "$2" ]', "true", "AC"),
    ],
)
def test_with_no_answer_only_a_checker_that_needs_none_decides(empty, checker, solution, verdict):
    empty.write({"1.in": "1 2", "check": f"#!/bin/sh\n{checker}"})
    options = "--checker", "check", "--protocol", "testlib"
    assert empty.judge(f"#!/bin/sh\n{solution}", *options, name="solve")["verdict"] == verdict


def test_a_kattis_validator_that_needs_the_missing_answer(empty):
    validator = 'cmp -s - "$2" && exit 42; echo Trailing output > "$3judgemessage.txt"; exit 43'
    assert check(empty.write({"1.in": "1"}), "kattis", validator)["verdict"] == "UNCHECKED"


@pytest.mark.parametrize(
    ("said", "status", "verdict", "exit_status"),
    [
        ("wrong answer 1st numbers differ", 1, "WA", 1),
        ("wrong output format Expected integer", 2, "WA", 1),
        ("FAIL the jury is wrong", 3, "JE", 2),
        ("partially correct (0) nothing", 0, "WA", 1),
        ("partially correct (3) some", 3, "WA", 1),
        ("something else", 9, "JE", 2),
    ],
)
def test_testlib_statuses(folder, said, status, verdict, exit_status):
    result = check(folder, "testlib", f"echo '{said}' >&2; exit {status}")
    assert (result["verdict"], folder.status) == (verdict, exit_status)
    assert said in result["message"]


@pytest.mark.parametrize(
    ("points", "verdict", "score"), [("2.5", "AC", 2.5), ("0", "WA", None), ("nan", "JE", None)]
)
def test_testlib_points_are_a_score_under_an_objective(folder, points, verdict, score):
    result = check(
        folder, "testlib", f"echo points {points} well >&2; exit 7", "--objective", "max"
    )
    assert (result["verdict"], result["score"]) == (verdict, score)


@pytest.mark.parametrize(
    ("protocol", "script", "verdict", "said"),
    [
        ("testlib", "echo points 0.5 Partially Correct >&2; exit 7", "WA", "credit of 0.5"),
        ("testlib", "echo points 1.0 well >&2; exit 7", "AC", "well"),
        ("testlib", "echo points 50.0 >&2; exit 7", "UNCHECKED", "credit of 50"),
        ("kattis", 'echo 0.5 > "$3score_multiplier.txt"; exit 42', "WA", "credit of 0.5"),
        ("kattis", 'echo 1 > "$3score_multiplier.txt"; exit 42', "AC", ""),
    ],
)
def test_with_no_objective_only_full_credit_passes(folder, protocol, script, verdict, said):
    result = check(folder, protocol, script)
    assert result["verdict"] == verdict
    assert said in result["message"]


@pytest.mark.parametrize("allowed", ["true", "false"])
@pytest.mark.parametrize("reason", ["wrong answer", "ja=3.0000 pa=3.0000"])
def test_testlib_s_zero_with_a_reason_is_never_a_score(folder, allowed, reason):
    settings = f'objective = "min"\nallow_zero = {allowed}'
    result = check(folder, "testlib", f"echo points 0.0 {reason} >&2; exit 7", settings=settings)
    assert (result["verdict"], result["score"]) == ("WA", None)
    assert reason in result["message"]
    assert "allow_zero" in result["message"]


def test_testlib_s_bare_zero_may_be_allowed(folder):
    settings = 'objective = "min"\nallow_zero = true'
    assert check(folder, "testlib", "echo points 0.0 >&2; exit 7", settings=settings)["score"] == 0


def test_a_second_pass_is_refused(folder):
    folder.write({"check": '#!/bin/sh\necho 1 > "$3nextpass.in"; exit 42', "main.py": "print(3)"})
    options = "--checker", "check", "--protocol", "kattis", "--json"
    assert "multi-pass problems are unsupported" in folder.refusal("test", "main.py", *options)


@pytest.mark.parametrize(("given", "verdict"), [("1 2", "WA"), ("one two", "JE")])
def test_a_scorer_s_panic_is_the_fault_of_what_it_could_not_read(folder, given, verdict):
    vis = """
        panic() { echo "thread 'main' ($$) panicked at src/bin/vis.rs:$1" >&2; exit 101; }
        grep -q 1 "$1" || panic 66
        [ -f "$2" ] || { echo "no such file: $2" >&2; exit 1; }
        panic 81
    """
    result = check(folder.write({"1.in": given}), "ahc", vis)
    assert result["verdict"] == verdict
    assert "panicked" in result["message"]


def test_a_checker_that_hangs_or_dies(folder):
    hung = check(folder, "testlib", "sleep 600", settings="checker_time_limit = 0.1")
    killed = check(folder, "testlib", "kill -SEGV $$")
    folder.write({"check.py": "1 / 0"})
    [raised] = folder.results("solve", "--checker", "check.py", "--protocol", "testlib")
    for result, cause in (hung, "stopped"), (killed, "SIGSEGV"), (raised, "ZeroDivisionError"):
        assert result["verdict"] == "JE"
        assert cause in result["message"]


def test_a_checker_that_does_not_build(folder):
    folder.write({"main.py": "", "check.py": "def"})
    line = folder.refusal("test", "main.py", "--checker", "check.py", "--protocol", "testlib")
    assert "check.py does not build: SyntaxError" in line


@pytest.mark.parametrize(
    "script",
    [
        "exit 0",
        'echo 1 > "$3score.txt"; exit 43',
        'echo nan > "$3score.txt"; exit 42',
        'echo 2 > "$3score_multiplier.txt"; exit 42',
        'echo 1 | tee "$3score.txt" > "$3score_multiplier.txt"; exit 42',
    ],
)
def test_a_validator_that_breaks_the_protocol(folder, script):
    result = check(folder, "kattis", script)
    assert (result["verdict"], result["score"]) == ("JE", None)


def test_a_validator_s_message(folder):
    result = check(folder, "kattis", 'echo too long > "$3judgemessage.txt"; exit 43')
    assert (result["verdict"], result["message"]) == ("WA", "too long")


def test_a_score_of_zero(folder):
    invalid, allowed = "echo Out of range; echo Score = 0", "allow_zero = true"
    for settings in "", allowed:
        result = check(folder, "ahc", invalid, "--objective", "min", settings=settings)
        assert (result["verdict"], result["score"]) == ("WA", None)
        assert result["message"] == "Out of range"
    assert "allow_zero" in check(folder, "ahc", "echo Score = 0")["message"]
    assert check(folder, "ahc", "echo Score = 0", settings=allowed)["score"] == 0


@pytest.mark.parametrize("said", ["Usage: vis <input> <output>", "Score = nan", "Score = 1e999"])
def test_no_score(folder, said):
    result = check(folder, "ahc", f"echo '{said}'")
    assert (result["verdict"], result["score"]) == ("JE", None)
    assert said in result["message"]


def test_no_score_where_one_is_due(folder):
    assert check(folder, "kattis", "exit 42", "--objective", "max")["verdict"] == "JE"


def test_a_bare_number_is_a_score(folder):
    assert check(folder, "ahc", "echo 823090")["score"] == 823090


def test_a_solution_that_logs_a_score_and_crashes(folder):
    folder.write({"vis": "#!/bin/sh\necho Score = 5"})
    code = "import sys; print('Score = 999', file=sys.stderr); 1 / 0"
    result = folder.judge(code, "--checker", "vis", "--protocol", "ahc")
    assert (result["verdict"], result["score"]) == ("RE", None)


def test_parallel_scorers_and_large_scores(empty):
    scores = [2**60 + i for i in range(8)]
    empty.write({f"{i}.in": str(score) for i, score in enumerate(scores)})
    vis = '#!/bin/sh\ncat "$2" >> vis.html; sleep 0.02; echo "Score = $(cat vis.html)"'
    empty.write({"vis": vis, "copy": "#!/bin/sh\ncat"})
    results = empty.results("copy", "--checker", "vis", "--protocol", "ahc", "--jobs", 4)
    assert [result["score"] for result in results] == scores
    assert not (empty.path / "vis.html").exists()


@pytest.mark.parametrize(
    ("objective", "score", "reference", "max_gap", "verdict", "gap"),
    [
        ("min", 107, 100, 7, "AC", 7),
        ("min", 108, 100, 7, "WA", 8),
        ("min", 90, 100, 0, "AC", -10),
        ("max", 90, 100, None, "AC", 10),
        ("max", -110, -100, 5, "WA", 10),
        ("min", 0.1 + 0.2, 0.3, 0, "AC", 0),
        ("min", 10**12 + 1, 10**12, 0, "WA", 1e-10),
        ("min", 0, 0, 0, "AC", 0),
        ("min", 1e-15, 0, 0, "AC", 0),
        ("min", 1, 0, 50, "WA", None),
        ("max", 1, 0, 50, "AC", None),
        ("min", 1, None, None, "AC", None),
        ("min", 1, None, 5, "JE", None),
    ],
)
def test_gaps(objective, score, reference, max_gap, verdict, gap):
    problem = Problem(None, objective=objective, max_gap=max_gap)
    ruling = against_reference(Ruling(Verdict.AC, score=score), problem, reference)
    assert (ruling.verdict, ruling.score, ruling.gap) == (verdict, score, pytest.approx(gap))


def test_a_gap_from_the_answer_file(folder):
    settings = 'objective = "min"\nmax_gap = 50'
    result = check(folder, "kattis", 'echo 6.0 > "$3score.txt"; exit 42', settings=settings)
    assert (result["verdict"], result["score"], result["gap"]) == ("WA", 6, 100)
