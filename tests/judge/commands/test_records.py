"""What scored runs keep, and the bests."""

import json
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from judge.commands.shared.records import Bests
from judge.results import Result, Verdict
from tests.judge.conftest import script

SAMPLE = Path(__file__).with_name("records-format-1")


def judged(contest, body, *options):
    return contest.write({"main": script(body)}).json("test", "main", *options)["results"]


def test_scores_are_relative_to_the_best_and_outputs_are_kept(contest):
    judged(contest, "echo $((n * 10))", "--note", "first \033[2J")
    results = judged(contest, "echo 40")
    assert [r["relative"] for r in results[3:5]] == [100, 80]
    assert [r["best"] for r in results] == [40, 40, 40, 40, 50, 60, 70, 80]
    assert (contest.path / ".annealkit/runs/1/outputs/3.0.txt").read_text() == "30\n"
    assert "n * 10" in (contest.path / ".annealkit/runs/1/solution").read_text()
    first, second = contest.json("runs")["runs"]
    assert (first["number"], first["relative"], second["mean_score"]) == (1, 81.25, 40)
    assert "first \\x1b[2J" in contest.run("runs")
    contest.write({"main": script("echo 50")})
    assert "new best (was 40)" in contest.run("test", "main", "--only", 1)


@pytest.mark.parametrize("failure", ["echo 0", "echo 1; exit 1", "echo 99"])
def test_a_failed_run_never_becomes_a_best(contest, failure):
    with open(contest.write({"in/1.ans": "5"}).path / "problem.toml", "a") as settings:
        settings.write("max_gap = 100")
    options = "--only", 1, "--objective", "min"
    [failed] = judged(contest, failure, *options)
    assert (failed["best"], failed["relative"]) == (None, 0)
    assert judged(contest, "echo 7", *options)[0]["best"] == 7


def test_a_best_belongs_to_an_input_and_its_scoring_and_not_to_a_name(contest):
    judged(contest, "echo 100")
    contest.write({"in/1.txt": "11\n", "in/new.txt": b"\xef\xbb\xbf1 \r\n\r\n"})
    assert [r["best"] for r in judged(contest, "echo 5", "--only", 1, "--only", "new")] == [5, 100]
    contest.write({"score": "#!/bin/sh\necho 3"})
    assert judged(contest, "echo 5", "--only", 2)[0]["best"] == 3


@pytest.mark.parametrize(
    ("objective", "best", "score", "relative"),
    [
        ("min", 8, 10, 80),
        ("max", -8, -10, 80),
        ("min", 0, 0, 100),
        ("min", 0, 3, 0),
        ("max", 2, -1, 0),
    ],
)
def test_relative_scores_of_any_sign(objective, best, score, relative, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bests = Bests()
    assert bests.offer(objective, best)
    assert not bests.offer(objective, score)
    assert bests.relative(objective, Result(Verdict.AC, score=score, case="1", seed=0)) == relative


def test_records_survive_a_kill_and_a_torn_line(contest):
    contest.write({"main": script("[ $n = 3 ] && stick; echo 9")})
    contest.interrupted("test", "main", signal_number=signal.SIGKILL)
    shutil.rmtree(next(contest.temporary.iterdir()))
    for name in "best.jsonl", "runs/1/record.jsonl":
        with open(contest.path / ".annealkit" / name, "a") as file:
            file.write('{"format": 1, "ta')
    [run] = contest.json("runs")["runs"]
    assert (run["finished"], run["planned"]) == (2, 8)
    judged(contest, "echo 10", "--only", 1)
    assert [result["best"] for result in judged(contest, "echo 1")[:3]] == [10, 9, 1]


def test_judges_at_once_lose_nothing(contest):
    contest.write({f"main{k}": script(f"echo $((100 + (n + {k}) % 3))") for k in range(3)})
    for judge in [contest.start("test", f"main{k}", "--repeat", 3) for k in range(3)]:
        judge.communicate()
    assert [run["finished"] for run in contest.json("runs")["runs"]] == [24] * 3
    assert {result["best"] for result in judged(contest, "echo 1")} == {102}


def test_format_1_is_still_read_and_a_later_one_is_passed_by(contest):
    shutil.copytree(SAMPLE, contest.path / ".annealkit")
    contest.write({".annealkit/runs/2/record.jsonl": '{"format": 2}'})
    [run] = contest.json("runs")["runs"]
    assert (run["note"], run["finished"], run["failed"], run["mean_score"]) == ("sample", 2, 1, 70)
    assert "runs/2 holds no record of format 1" in contest.stderr
    assert judged(contest, "echo 35", "--only", 1)[0]["relative"] == 50
    old = contest.json("compare", "@1", "main")["results"][::2]
    lines = (SAMPLE / "runs/1/record.jsonl").read_text().splitlines()[1:]
    for result, line in zip(old, map(json.loads, lines), strict=True):
        assert result | {"task": line["task"]} == line | {"side": "A", "values": {}}


def test_a_record_has_the_documented_keys_whatever_is_shown(contest):
    judged(contest, "echo 1", "--only", 1, "--show", "--keep")
    _, line = (contest.path / ".annealkit/runs/1/record.jsonl").read_text().splitlines()
    keys = "case gap memory_mb message score seconds seed task values verdict"
    assert " ".join(sorted(json.loads(line))) == keys


def test_a_record_keeps_the_solution_s_modules(contest):
    contest.write({"main.py": "import part", "part.py": "print(7)"}).run("test", ".", "--only", 1)
    (contest.path / "part.py").unlink()
    assert (
        contest.results(".annealkit/runs/1/bundle.py", "--problem", ".", "--only", 1)[0]["score"]
        == 7
    )


def test_git_sees_no_records(contest, need):
    need("git")
    judged(contest, "echo 1")
    subprocess.run(["git", "init", "-q"], cwd=contest.path, check=True)
    assert b"annealkit" not in subprocess.check_output(["git", "status", "-s"], cwd=contest.path)


def test_judging_goes_on_where_nothing_can_be_kept(contest):
    judged(contest, "echo 1", "--no-record")
    assert not (contest.path / ".annealkit").exists()
    assert judged(contest.write({".annealkit": "mine"}), "echo 1")[0]["verdict"] == "AC"
    assert "nothing will be kept" in contest.stderr
